#include "core/editor/info_forms.h"

#include "core/formats/map/map_writer.h"
#include "core/model/enum_table.h"
#include "core/model/mode.h"
#include "core/platform/system.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/maps.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <ranges>

namespace snake::editor {
namespace {

using Width = screens::Field::Width;

constexpr std::size_t kLongestLine = 32'767;
constexpr Message kNoNumber = message("None");

/// Zero is an empty field, which `placeholder` explains.
screens::Number optionalNumber(std::int64_t value, int most, const Text& placeholder,
                               std::function<void(int)> set)
{
    return {.value = static_cast<int>(std::min<std::int64_t>(value, most)),
            .limits = {0, most},
            .set = std::move(set),
            .placeholder = placeholder};
}

/// A file needs both numbers, so either stands in for the other.
std::optional<StarMoves> completed(StarMoves typed)
{
    const auto [three, two] = typed;
    if (three == 0 && two == 0) {
        return std::nullopt;
    }
    return StarMoves{three == 0 ? two : three, two == 0 ? three : two};
}

std::optional<Seed> seedIn(const std::string& text)
{
    const auto number = parseNumber<std::uint64_t>(text);
    return number ? std::optional(Seed{*number}) : std::nullopt;
}

} // namespace

auto InfoForms::setter(MergeId mergeId, auto change) const
{
    return [this, mergeId, change](const auto& value) {
        MapInfo edited = info();
        change(edited, value);
        m_store(std::move(edited), mergeId);
    };
}

screens::Form InfoForms::mapForm() const
{
    using msg::editor::kOptional;
    return {{msg::editor::kMapName, line(&MapInfo::name, msg::maps::kUntitled, MergeId::Name)},
            {message("In Chinese"),
             chineseLine(&MapInfo::nameTranslations, kOptional, MergeId::ChineseName)},
            {message("Author"), line(&MapInfo::author, kOptional, MergeId::Author)}};
}

screens::Form InfoForms::levelForm()
{
    if (completed(m_typedStars) != info().stars) {
        m_typedStars = info().stars.value_or(StarMoves());
    }
    // What a puzzle cannot have steps aside, unless it is set and so has to be taken back.
    const bool isDealt = !isPuzzle(m_editor->map());
    const bool isTimed = info().pace != Pace::Steps;
    const Rules& usual = presetOf(Mode::Campaign).rules;
    screens::Form form{
        {message("Foods to eat"),
         count(&MapInfo::goal, kMapSide.max * kMapSide.max,
               isDealt ? kNoNumber : message("foods", "All"), MergeId::Goal)},
        {.label = message("of a level", "Hint"),
         .control = line(&MapInfo::hint, message("Hint, shown at the start"), MergeId::Hint),
         .width = Width::Whole}};

    for (const Twist twist : kEnumerators<Twist>) {
        const auto set = setter(MergeId::None, [twist](MapInfo& level, bool isOn) {
            level.twists = isOn ? level.twists.with(twist) : level.twists.without(twist);
        });
        form.push_back(
            {.label = nameOf(twist),
             .control = screens::Toggle{info().twists.has(twist), set},
             .isShown = isDealt || kPuzzleTwists.has(twist) || info().twists.has(twist),
             .help = descriptionOf(twist),
             .heading = twist == kEnumerators<Twist>.front() ? Text(msg::kTwists) : Text(),
             .width = Width::Half});
    }

    // What most levels leave as it is comes last, where it may be out of sight.
    constexpr Message kChineseHint = message("The hint in Chinese");
    const auto setSteps = setter(MergeId::None, [](MapInfo& level, bool isOn) {
        level.pace = isOn ? Pace::Steps : Pace::Gears;
    });
    const auto setRivals =
        setter(MergeId::Rivals, [](MapInfo& level, int rivals) { level.rivals = rivals; });
    const auto setRace =
        setter(MergeId::None, [](MapInfo& level, bool isOn) { level.rivalsRace = isOn; });
    const screens::Choice starts = playerStart();
    const screens::Form rest{
        {.label = message("A puzzle in steps"),
         .control = screens::Toggle{!isTimed, setSteps},
         .heading = message("Rules"),
         .width = Width::Whole},
        {message("Moves, 3 stars"), starMoves(&StarMoves::threeStars), isDealt},
        {message("Moves, 2 stars"), starMoves(&StarMoves::twoStars), isDealt},
        {msg::editor::kSeed, seed(), isDealt},
        {msg::kStartingGear, gear(), isTimed},
        {msg::kLength,
         count(&MapInfo::length, kStartLength.max, Text(usual.length), MergeId::Length)},
        {message("Foods at once"),
         count(&MapInfo::foods, kFoodCount.max, Text(usual.foods), MergeId::Foods),
         isDealt || info().foods > 0},
        {message("Seconds allowed"), timeLimit(), isTimed || info().timeLimit},
        {.label = message("Rivals"),
         .control = optionalNumber(info().rivals, kMaxSnakes - 1, kNoNumber, setRivals),
         .isShown = isDealt || info().rivals > 0,
         .heading = message("Snakes")},
        {message("Their strength"), rivalStrength(), isDealt},
        {.label = message("They race for the goal"),
         .control = screens::Toggle{info().rivalsRace, setRace},
         .isShown = isDealt,
         .isEnabled = info().rivals > 0,
         .width = Width::Whole},
        {message("Player's start"), starts, starts.options.size() > 1},
        {.label = kChineseHint,
         .control =
             chineseLine(&MapInfo::hintTranslations, msg::editor::kOptional, MergeId::ChineseHint),
         .heading = kChineseHint,
         .width = Width::Whole}};
    form.insert(form.end(), rest.begin(), rest.end());
    return form;
}

screens::Line InfoForms::line(std::string MapInfo::* member, const Text& placeholder,
                              MergeId mergeId) const
{
    const auto change = [member](MapInfo& map, const std::string& text) {
        map.*member = safeLine(trimmed(text));
    };
    return {info().*member, kLongestLine, placeholder, setter(mergeId, change)};
}

screens::Line InfoForms::chineseLine(Translations MapInfo::* member, const Text& placeholder,
                                     MergeId mergeId) const
{
    const auto change = [member](MapInfo& map, const std::string& text) {
        (map.*member).set("zh", safeLine(trimmed(text)));
    };
    return {(info().*member).in("zh"), kLongestLine, placeholder, setter(mergeId, change)};
}

screens::Number InfoForms::count(std::optional<int> MapInfo::* member, int most,
                                 const Text& placeholder, MergeId mergeId) const
{
    const auto change = [member](MapInfo& level, int number) {
        level.*member = number > 0 ? std::optional(number) : std::nullopt;
    };
    return optionalNumber((info().*member).value_or(0), most, placeholder, setter(mergeId, change));
}

screens::Number InfoForms::starMoves(Tick StarMoves::* member)
{
    constexpr int kMostMoves = 99'999'999;
    const auto change = [this, member](MapInfo& level, int moves) {
        m_typedStars.*member = moves;
        // A level's first stars bring it a seed, so that they are no matter of luck.
        if (moves > 0 && !level.stars && !level.seed) {
            level.seed = Seed{randomNumber() % 100'000};
        }
        level.stars = completed(m_typedStars);
    };
    return optionalNumber(m_typedStars.*member, kMostMoves, kNoNumber,
                          setter(MergeId::Stars, change));
}

screens::Line InfoForms::seed() const
{
    return {.value = info().seed ? std::to_string(std::to_underlying(*info().seed)) : "",
            .placeholder = message("Random"),
            .set =
                setter(MergeId::Seed,
                       [](MapInfo& level, const std::string& text) { level.seed = seedIn(text); }),
            .accepts = [](const std::string& text) { return text.empty() || seedIn(text); }};
}

screens::Choice InfoForms::gear() const
{
    std::vector<Text> gears{message("a level's speed", "Any")};
    for (int number = kGearNumber.min; number <= kGearNumber.max; ++number) {
        gears.push_back(message("Gear %1")(number));
    }
    const auto change = [](MapInfo& level, std::size_t index) {
        level.gear = index > 0 ? std::optional(Gear(static_cast<int>(index))) : std::nullopt;
    };
    return {gears, static_cast<std::size_t>(info().gear ? info().gear->number() : 0),
            setter(MergeId::None, change)};
}

screens::Number InfoForms::timeLimit() const
{
    using std::chrono::seconds;
    const auto change = [](MapInfo& level, int allowed) {
        level.timeLimit = allowed > 0 ? std::optional(seconds(allowed)) : std::nullopt;
    };
    return optionalNumber(
        std::chrono::ceil<seconds>(info().timeLimit.value_or(Milliseconds())).count(),
        kLevelSeconds.max, message("No limit"), setter(MergeId::TimeLimit, change));
}

screens::Choice InfoForms::rivalStrength() const
{
    screens::Choice choice;
    for (const ControllerKind strength : kBotStrengths) {
        choice.current = strength == info().rivalStrength ? choice.options.size() : choice.current;
        choice.options.push_back(nameOf(strength));
    }
    // The weakest is what a file means by saying nothing, so it is not written.
    choice.set = setter(MergeId::None, [](MapInfo& level, std::size_t index) {
        level.rivalStrength = index > 0 ? std::optional(kBotStrengths.at(index)) : std::nullopt;
    });
    return choice;
}

screens::Choice InfoForms::playerStart() const
{
    std::vector<Text> places;
    for (const Start start : startsOf(m_editor->map().tiles) | std::views::take(kMaxSnakes)) {
        places.push_back(message("a start's cell", "At %1, %2")(start.cell.x, start.cell.y));
    }
    const auto change = [](MapInfo& level, std::size_t index) {
        level.playerStart = static_cast<int>(index) + 1;
    };
    return {places, static_cast<std::size_t>(info().playerStart - 1),
            setter(MergeId::None, change)};
}

} // namespace snake::editor
