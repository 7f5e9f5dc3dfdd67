#include "core/analysis/solution.h"

#include "core/ai/bot_controllers.h"
#include "core/formats/recording/move_script.h"
#include "core/model/recorder.h"
#include "core/session/game_setup.h"

#include <algorithm>

namespace snake {
namespace {

/// Returns whether the script ended, or the game did, within `limit` ticks.
bool playWithin(Recorder& recorder, std::string_view script, Tick limit,
                const std::stop_token& stop)
{
    const Game& game = recorder.game();
    BotControllers rivals(game.setup());
    while (!script.empty()) {
        const auto [input, count] = takeStep(script);
        // No key does anything more once it has been pressed for every gear.
        for (int left = input ? std::min(count, kGearNumber.max) : count;
             left > 0 && !game.isOver(); --left) {
            if (input) {
                recorder.press(*input);
            } else if (game.ticks() == limit || stop.stop_requested()) {
                return false;
            } else {
                rivals.steer(recorder);
                // Straight on stays blocked, however often it is tried.
                left = game.isBlocked() && game.snake().turns().empty() ? 0 : left;
                recorder.tick();
            }
        }
    }
    return true;
}

struct PlayedSolution {
    Result<Recording> proof;
    Tick ticks = 0;
};

PlayedSolution playSolution(const Map& level, Tick limit, const std::stop_token& stop)
{
    if (level.info.solution.empty()) {
        return {failure(message("the level has no solution"))};
    }
    if (!isPuzzle(level) && (!level.info.goal || !level.info.seed)) {
        return {failure(message("a level needs a goal and a seed to have one"))};
    }
    const Result<std::string> script = readMoveScript(level.info.solution);
    Result<GameSetup> setup =
        script ? setupOn(level, {.mode = Mode::Campaign}) : failure(script.error());
    if (!setup) {
        return {failure(setup.error())};
    }
    Recorder recorder(std::move(*setup));
    const Game& game = recorder.game();
    if (!playWithin(recorder, *script, limit, stop)) {
        return {failure(message("it has more moves than the limit of %1 for this level")(limit)),
                game.ticks()};
    }
    if (game.status() != Status::Won) {
        return {failure(message("it stops at move %1, with %2 of %3 eaten")(
                    game.ticks(), game.tally().eaten, *game.rules().goal)),
                game.ticks()};
    }
    Recording proof = recorder.recording();
    proof.player = level.info.author;
    return {std::move(proof), game.ticks()};
}

} // namespace

Tick longestSolutionOf(const Map& level)
{
    constexpr Tick kMostTicks = 1'000'000;
    constexpr Tick kMostCellsSearched = 100'000'000;
    const Tick searches =
        Tick{level.info.rivals} * (level.info.rivalStrength == ControllerKind::HardBot ? 4 : 1);
    return std::min(kMostTicks,
                    kMostCellsSearched / std::max<Tick>(1, searches * level.size().area()));
}

Result<Recording> proofOf(const Map& level, const std::stop_token& stop)
{
    return playSolution(level, longestSolutionOf(level), stop).proof;
}

bool isProved(const Map& level)
{
    return proofOf(level).has_value();
}

Text droppedSolution(const Text& reason)
{
    return message("The solution does not pass the level, so it is dropped: %1.")(reason);
}

bool SolutionChecker::check(MapReading& reading)
{
    if (!reading.map || reading.map->info.solution.empty()) {
        return false;
    }
    Map& level = *reading.map;
    const Tick longest = longestSolutionOf(level);
    m_credit += level.size().area() + std::ssize(level.info.solution);
    const Tick limit = std::min(longest, longest * m_credit / kPriceOfLongest);
    const auto [proof, ticks] = playSolution(level, limit, {});
    m_credit -= kPriceOfLongest * ticks / longest;
    if (!proof) {
        level.info.solution.clear();
        reading.warnings.push_back({droppedSolution(proof.error()), reading.solutionLine});
    }
    return proof.has_value();
}

bool checkSolution(MapReading& reading)
{
    return SolutionChecker().check(reading);
}

int checkSolutions(PackReading& reading, std::optional<std::chrono::seconds> timeout)
{
    const auto start = std::chrono::steady_clock::now();
    SolutionChecker checker;
    int proved = 0;
    for (MapReading& map : reading.maps) {
        if (timeout && std::chrono::steady_clock::now() - start >= *timeout) {
            break;
        }
        proved += checker.check(map) ? 1 : 0;
    }
    return proved;
}

} // namespace snake
