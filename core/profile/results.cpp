#include "core/profile/results.h"

#include "core/ai/bot_controllers.h"
#include "core/analysis/solution.h"
#include "core/session/game_setup.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"

#include <algorithm>
#include <set>

namespace snake {
namespace {

bool isRivals(const Press& press)
{
    return press.snake != kFirstSnake;
}

/// `level` is the one that `pass` names.
Result<Recording> playedOn(const Map& level, const LevelPass& pass)
{
    Result<GameSetup> setup = setupOn(level, {.mode = Mode::Campaign, .gear = pass.gear});
    if (!setup) {
        return failure(setup.error());
    }
    if (setup->seedOrigin == SeedOrigin::Random) {
        setup->seed = pass.seed;
    }
    Recorder recorder(std::move(*setup));
    const Game& game = recorder.game();
    BotControllers rivals(game.setup());
    const bool hasRivalsMoves = std::ranges::any_of(pass.presses, isRivals);
    const Tick last = std::min(pass.moves, longestSolutionOf(level));
    auto press = pass.presses.begin();
    for (Tick tick = 0; tick < last && !game.isOver(); ++tick) {
        for (; press != pass.presses.end() && press->tick == tick; ++press) {
            if (std::cmp_less(std::to_underlying(press->snake), game.rules().snakes)) {
                recorder.press(press->input, press->snake);
            }
        }
        if (!hasRivalsMoves) {
            rivals.steer(recorder);
        }
        recorder.tick();
    }
    if (game.status() != Status::Won || game.ticks() != pass.moves) {
        return failure(message("left out, since the moves do not pass it"));
    }
    Recording played = recorder.recording();
    played.hints = game.rules().isPuzzle() ? pass.hints : 0;
    return played;
}

LevelPass passOf(const Recording& game, const MapSummary& level, int number)
{
    LevelPass whole{.number = number,
                    .name = level.info.name,
                    .key = Hash{std::to_underlying(level.key)},
                    .seed = level.info.seed ? Seed{} : game.setup.seed,
                    .gear = game.setup.rules.gear,
                    .moves = game.outcome.ticks,
                    .hints = game.hints,
                    .presses = game.presses};
    // The rivals' presses are needed only if today's bots would play otherwise.
    LevelPass brief = whole;
    return std::erase_if(brief.presses, isRivals) > 0 && playedOn(game.setup.map, brief) ? brief
                                                                                         : whole;
}

/// Where the level that was passed is now.
std::optional<int> numberIn(LevelList& pack, const LevelPass& pass)
{
    const LevelKey key{std::to_underlying(pass.key)};
    if (pass.number <= pack.size() && pack.level(pass.number).key == key) {
        return pass.number;
    }
    pack.readAll();
    const auto level = std::ranges::find(pack.entries(), key, &MapSummary::key);
    return level == pack.entries().end()
               ? std::nullopt
               : std::optional(static_cast<int>(level - pack.entries().begin()) + 1);
}

/// The pack with that id, or with that name if it has none. Among several of those it is the one
/// with the most of the levels, and with none, another pack that has at least half of them.
std::optional<LevelList> packOf(const PackResults& results, const PackLibrary& packs)
{
    std::vector<PackLibrary::Entry> candidates = packs.list();
    std::erase_if(candidates, [](const PackLibrary::Entry& entry) { return !entry.pack; });
    const auto isOther = [&](const PackLibrary::Entry& entry) {
        const PackInfo& info = entry.pack->info();
        return info.lineage.id.empty() ? info.name != results.packName
                                       : info.lineage.id != results.packId;
    };
    const bool isKnown = !std::ranges::all_of(candidates, isOther);
    if (isKnown) {
        std::erase_if(candidates, isOther);
    }
    std::optional<LevelList> best;
    std::ptrdiff_t most = isKnown ? -1 : (std::ssize(results.passes) - 1) / 2;
    for (PackLibrary::Entry& entry : candidates) {
        const auto count = std::ranges::count_if(results.passes, [&](const LevelPass& pass) {
            return numberIn(*entry.pack, pass).has_value();
        });
        if (count > most) {
            most = count;
            best = std::move(*entry.pack);
        }
    }
    return best;
}

Text titleOfLevel(int number, const Text& name)
{
    constexpr std::size_t kLongestName = 40;
    return msg::kPair(msg::kLevelNumber(number), safeText(name, kLongestName));
}

} // namespace

Result<PackResults> resultsOn(LevelList& pack, const Profile& profile, std::string_view name)
{
    if (const std::optional<Text> error = profile.progress().error()) {
        return failure(*error);
    }
    const LevelRecords records = profile.progress().levels();
    PackResults results{tidyPlayerName(name), pack.info().name, pack.info().lineage.id};
    for (int number = 1; number <= pack.size(); ++number) {
        const MapSummary& level = pack.level(number);
        if (const std::optional<std::filesystem::path> file = records.bestPassOf(level.key)) {
            const Result<Recording> game = loadRecording(*file);
            if (!game) {
                return failure(game.error());
            }
            results.passes.push_back(passOf(*game, level, number));
        }
    }
    if (results.passes.empty()) {
        return failure(message("You have not passed a level of “%1” yet.")(pack.name()));
    }
    return results;
}

Result<PlayedResults> playResults(const PackResults& results, const PackLibrary& packs)
{
    std::optional<LevelList> pack = packOf(results, packs);
    if (!pack) {
        return failure(message("These are results on “%1”, and you do not have that pack.")(
            nameOf(PackInfo{.name = results.packName})));
    }
    PlayedResults played{pack->id(), pack->name()};
    for (const LevelPass& pass : results.passes) {
        const std::optional<int> number = numberIn(*pack, pass);
        if (!number) {
            played.passes.push_back({titleOfLevel(pass.number, Text(pass.name)),
                                     failure(message("left out, since the level has changed"))});
            continue;
        }
        const Result<Map> level = pack->map(*number);
        Result<Recording> game = level ? playedOn(*level, pass) : failure(level.error());
        if (game) {
            game->setup.challenge = challengeOf(pack->refTo(*number));
            // A row with no name is the player's own.
            game->player = nameOfPlayer(results.player).in(Language::English);
            game->date = currentTime();
        }
        played.passes.push_back(
            {titleOfLevel(*number, pack->level(*number).name), std::move(game)});
    }
    return played;
}

std::vector<StoredGame> friendsOn(const Map& level, const Profile& profile,
                                  const LevelRecords& records)
{
    const Result<GameSetup> setup = setupOn(level, {.mode = Mode::Campaign});
    if (!setup) {
        return {};
    }
    std::vector<StoredGame> best;
    std::set<std::string> seen{"", profile.settings().playerName};
    for (StoredGame& row : profile.scores().rows(tableOf(*setup))) {
        if (row.outcome.status == Status::Won && seen.insert(row.player).second) {
            best.push_back(std::move(row));
        }
    }
    // The player may have had another name when they passed it.
    if (const auto file = best.empty() ? std::nullopt : records.bestPassOf(levelKeyOf(level))) {
        if (const Result<Recording> own = loadRecording(*file)) {
            std::erase_if(best, [&](const StoredGame& row) { return row.player == own->player; });
        }
    }
    return best;
}

} // namespace snake
