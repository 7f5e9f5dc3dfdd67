#include "core/formats/ids.h"
#include "core/formats/pack/pack.h"
#include "core/input/keymap.h"
#include "core/library/map_library.h"
#include "core/library/prepare_game.h"
#include "core/options/shared_options.h"
#include "core/session/level.h"
#include "core/text/dates.h"
#include "core/text/messages/options.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

namespace snake {
namespace {

namespace words = msg::options;

constexpr Option kMode{
    "--mode", "NAME",
    message("classic (default), dash, arcade, timed, sprint, campaign, versus, daily, practice")};
constexpr Option kMap{"--map", "NAME_OR_FILE",
                      message("a built-in map, one of your own, or a file")};
constexpr Option kSize{"--size", "WxH",
                       message("an empty field with a floor of W×H, each 4 to 254")};
constexpr Option kWrap{"--wrap", "", message("leave out the outer wall, so that the edges wrap")};
constexpr Option kFoods{"--foods", "N", message("food on the board at once, 1 to 99")};
constexpr Option kLength{"--length", "N", message("length at the start, 1 to 65536")};
constexpr Option kGear{"--gear", "N", message("the starting gear, 1 (slowest) to 11; default 5")};
constexpr Option kSeed{"--seed", "N", message("0 to 18446744073709551615; random if left out")};
constexpr Option kTwist{"--twist", "NAME[,NAME...]",
                        message("peaceful, walls, warp, poison, keys, gaps, flip, dark")};
constexpr Option kGoal{"--goal", "N|all", message("the foods to eat in a sprint; default 25")};
constexpr Option kPack{"--pack", "ID_OR_FILE", message("a pack of levels; default the campaign")};
constexpr Option kLevel{"--level", "N",
                        message("the pack's level; 1 (default) to 40 in the campaign")};
constexpr Option kDate{"--date", "YYYY-MM-DD",
                       message("the day of the daily challenge; default today, in UTC")};
constexpr Option kPlayers{"--players", "N", message("people in versus, 1 (default) to 4")};
constexpr Option kBots{"--bots", "N",
                       message("bots in versus, 0 to 5; default 1 if you play alone")};
constexpr Option kStrength{"--strength", "NAME",
                           message("of the bots: easy, normal (default) or hard")};
constexpr Option kGhost{"--ghost", "FILE",
                        message("race a recording, on its own map, rules and seed")};
constexpr Option kAutopilot{"--autopilot", "", message("watch the autopilot play")};

constexpr std::array kGameOptions{kMode, kMap,     kSize,  kWrap,     kFoods, kLength,
                                  kGear, kSeed,    kTwist, kGoal,     kPack,  kLevel,
                                  kDate, kPlayers, kBots,  kStrength, kGhost, kAutopilot};

/// Options that belong to one mode, and choose it if `--mode` is left out.
constexpr auto kModeOptions = std::to_array<std::pair<Option, Mode>>({{kPack, Mode::Campaign},
                                                                      {kLevel, Mode::Campaign},
                                                                      {kGoal, Mode::Sprint},
                                                                      {kDate, Mode::Daily},
                                                                      {kPlayers, Mode::Versus},
                                                                      {kBots, Mode::Versus},
                                                                      {kStrength, Mode::Versus}});

/// Options that a level, a daily challenge or a ghost settles by itself.
constexpr std::array kFieldOptions{kSize, kWrap, kFoods, kLength, kSeed};

std::string modeIds()
{
    std::string ids;
    for (const Mode mode : kEnumerators<Mode>) {
        ids.append(ids.empty() ? "" : ", ").append(presetOf(mode).id);
    }
    return ids;
}

Result<> readMode(const CommandLine& line, GameChoice& choice)
{
    std::optional<Mode> mode;
    if (const auto id = line.value(kMode)) {
        mode = modeWithId(asciiLowered(*id));
        if (!mode) {
            return failure(words::kBadWord(kMode.name, modeIds(), quotable(*id)));
        }
    }
    for (const auto& [option, itsMode] : kModeOptions) {
        if (line.has(option)) {
            if (mode.value_or(itsMode) != itsMode) {
                return failure(
                    message("%1 is only for --mode %2")(option.name, presetOf(itsMode).id));
            }
            mode = itsMode;
        }
    }
    choice.mode = mode.value_or(Mode::Classic);
    return {};
}

/// Refuses options that contradict each other or the mode.
Result<> checkCombination(const CommandLine& line, GameChoice& choice)
{
    std::vector<std::pair<Option, Option>> rivals{{kMap, kSize},   {kMap, kPack},
                                                  {kMap, kLevel},  {kMap, kGhost},
                                                  {kMode, kGhost}, {kTwist, kGhost}};
    for (const Option& option : kFieldOptions) {
        rivals.emplace_back(option, kGhost);
    }
    for (const auto& [option, mode] : kModeOptions) {
        rivals.emplace_back(option, kGhost);
    }
    for (const auto& [one, other] : rivals) {
        if (auto apart = line.exclude(one, other); !apart) {
            return apart;
        }
    }
    if (!takesAnyMap(choice.mode)) {
        const auto given = std::ranges::find_if(
            kFieldOptions, [&](const Option& option) { return line.has(option); });
        if (given != kFieldOptions.end()) {
            return failure(words::kNotInMode(given->name, presetOf(choice.mode).id));
        }
    }
    if (!takesTwists(choice.mode) && line.has(kTwist)) {
        return failure(words::kNotInMode(kTwist.name, presetOf(choice.mode).id));
    }
    if (presetOf(choice.mode).mapOrigin == MapOrigin::Date && line.has(kMap)) {
        return failure(words::kNotInMode(kMap.name, presetOf(choice.mode).id));
    }
    return {};
}

Result<> readField(const CommandLine& line, GameChoice& choice)
{
    for (const Option& option : {kMap, kPack, kGhost}) {
        if (line.value(option) == "") {
            return failure(words::kNeedsValue(option.name));
        }
    }
    choice.map = line.value(kMap).value_or("");
    choice.pack = line.value(kPack).value_or("");
    choice.ghost = line.value(kGhost).value_or("");
    choice.wrap = line.has(kWrap);
    if (const auto size = line.value(kSize)) {
        const std::string_view text = *size;
        const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
        const auto width = parseNumber<int>(text.substr(0, cross));
        const auto height = parseNumber<int>(text.substr(std::min(cross + 1, text.size())));
        if (!kFieldSide.contains(width.value_or(0)) || !kFieldSide.contains(height.value_or(0))) {
            return failure(message("--size must be WxH, each from %1 to %2, not '%3'")(
                kFieldSide.min, kFieldSide.max, quotable(text)));
        }
        choice.field = Size{*width, *height};
    }
    return {};
}

Result<> readNumbers(const CommandLine& line, GameChoice& choice)
{
    const Limits levels = line.has(kPack) ? Limits{1, kMaxPackMaps} : kCampaignLevels;
    const std::array numbers{
        line.number(kFoods, kFoodCount),         line.number(kLength, kStartLength),
        line.number(kGear, kGearNumber),         line.number(kLevel, levels),
        line.number(kPlayers, {1, kMaxPlayers}), line.number(kBots, {0, kMaxSnakes - 1})};
    for (const auto& number : numbers) {
        if (!number) {
            return failure(number.error());
        }
    }
    const auto& [foods, length, gear, level, players, bots] = numbers;
    choice.foods = *foods;
    choice.length = *length;
    choice.gear = gear->transform([](int number) { return Gear(number); });
    choice.level = level->value_or(choice.level);
    choice.players = players->value_or(choice.players);
    choice.bots = *bots;
    return {};
}

Result<> readSeedAndDate(const CommandLine& line, GameChoice& choice)
{
    if (const auto text = line.value(kSeed)) {
        const auto seed = parseNumber<std::uint64_t>(*text);
        if (!seed) {
            return failure(words::kBadNumber(
                kSeed.name, 0, std::numeric_limits<std::uint64_t>::max(), quotable(*text)));
        }
        choice.seed = Seed{*seed};
    }
    if (const auto text = line.value(kDate)) {
        choice.date = parseIsoDate(*text);
        if (!choice.date) {
            return failure(
                message("--date must be a date such as 2026-12-25, not '%1'")(quotable(*text)));
        }
    }
    return {};
}

Result<> readTwists(const CommandLine& line, GameChoice& choice)
{
    const std::optional<std::string> names = line.value(kTwist);
    if (names == "") {
        return failure(words::kNeedsValue(kTwist.name));
    }
    for (const auto part : std::views::split(names.value_or(""), ',')) {
        const std::string_view name = trimmed(std::string_view(part));
        const std::optional<Twist> twist = twistWithId(asciiLowered(name));
        if (!twist) {
            return failure(
                words::kBadWord(kTwist.name, kTwist.help.in(Language::English), quotable(name)));
        }
        choice.twists = choice.twists.with(*twist);
    }
    return {};
}

Result<> readGoal(const CommandLine& line, GameChoice& choice)
{
    if (const auto text = line.value(kGoal)) {
        const bool isAll = asciiLowered(*text) == "all";
        const auto foods = parseNumber<std::uint64_t>(*text).value_or(0);
        if (!isAll && foods == 0) {
            return failure(
                message("--goal must be a number from 1 up, or all, not '%1'")(quotable(*text)));
        }
        // No map holds more, and a goal that the map cannot hold means all.
        choice.goal =
            isAll || std::cmp_greater(foods, kSprintGoal.max) ? kAllFoods : static_cast<int>(foods);
    }
    return {};
}

Result<> readBots(const CommandLine& line, GameChoice& choice)
{
    choice.autopilot = line.has(kAutopilot);
    const std::string word = line.value(kStrength).value_or("normal");
    for (const ControllerKind controller : kBotStrengths) {
        if (kControllerIds.write(controller) == asciiLowered(word)) {
            choice.botStrength = controller;
            return {};
        }
    }
    return failure(words::kBadWord(kStrength.name, "easy, normal, hard", quotable(word)));
}

} // namespace

std::span<const Option> gameOptions()
{
    return kGameOptions;
}

Result<std::optional<GameChoice>> gameChoiceOf(const CommandLine& line)
{
    if (std::ranges::none_of(kGameOptions,
                             [&](const Option& option) { return line.has(option); })) {
        return std::nullopt;
    }
    GameChoice choice;
    for (const auto step : {readMode, readField, readNumbers, readSeedAndDate, readTwists, readGoal,
                            readBots, checkCombination}) {
        if (const Result<> done = step(line, choice); !done) {
            return failure(done.error());
        }
    }
    return choice;
}

std::vector<Text> warningsAbout(const CommandLine& line, const GameChoice& choice,
                                const std::filesystem::path& dataFolder)
{
    std::vector<Text> warnings;
    if (line.has(kStrength) && botsIn(choice) == 0) {
        warnings.emplace_back(message("--strength has no effect, since no bots play"));
    }
    if (!line.has(kGear) && !line.has(kWrap)) {
        return warnings;
    }
    // Only the game itself can tell, since a ghost or a daily challenge brings its own pace.
    GameChoice walled = choice;
    walled.wrap = false;
    if (const auto game = prepareGame(walled, MapLibrary(dataFolder))) {
        const GameSetup& setup = game->setup;
        if (line.has(kGear) && setup.rules.pace != Pace::Gears
            && setup.rules.pace != Pace::Steady) {
            warnings.emplace_back(message("--gear has no effect, since this game has no gears"));
        }
        if (line.has(kGear) && setsItsOwnGear(setup)) {
            warnings.emplace_back(message("--gear has no effect, since this level sets its own"));
        }
        if (line.has(kWrap) && withoutBorder(setup.map.tiles) == setup.map.tiles) {
            warnings.emplace_back(
                message("--wrap has no effect, since this map has no ring of wall to leave out"));
        }
    }
    return warnings;
}

} // namespace snake
