#include "core/ai/solver/level_solver.h"

#include "core/ai/bot_controllers.h"
#include "core/ai/puzzle/puzzle_solver.h"
#include "core/ai/solver/game_search.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int kWidening = 4;
/// Once there is a solution, the beam widens to the usual width. It goes on to the ample one only
/// if the last widening shortened the solution.
constexpr int kUsualWidth = 64;
constexpr int kAmpleWidth = 256;

/// Gears change nothing but the clock and the score, so the top one loses no way to win.
Game openingInTopGear(const GameSetup& level)
{
    Game game(level);
    while (game.press(Input::Faster)) {
    }
    return game;
}

Recording playedWith(const GameSetup& level, int gearsUp, const KeyLine& line)
{
    Recorder recorder(level);
    BotControllers rivals(level);
    for (int shift = 0; shift < gearsUp; ++shift) {
        recorder.press(Input::Faster);
    }
    for (const std::optional<Heading> key : line) {
        if (key) {
            recorder.press(inputFor(*key));
        }
        rivals.steer(recorder);
        recorder.tick();
    }
    return recorder.recording();
}

std::optional<Recording> winInLowestGear(const GameSetup& level, const KeyLine& line)
{
    for (int gearsUp = 0; gearsUp < kGearNumber.max; ++gearsUp) {
        if (Recording game = playedWith(level, gearsUp, line); game.outcome.status == Status::Won) {
            return game;
        }
    }
    return std::nullopt;
}

/// For a goal that takes most of the map, where no beam looks far enough ahead.
std::optional<KeyLine> autopilotsWin(Game game, const Budget& budget)
{
    const std::unique_ptr<Bot> bot = makeBot(ControllerKind::Autopilot);
    const Tick timeout = Tick{10} * game.position().board().size().area();
    BotControllers rivals(game.setup());
    KeyLine line;
    for (Tick lastMeal = 0;
         !game.isOver() && game.ticks() - lastMeal < timeout && !budget.isSpent();) {
        std::optional<Heading>& key = line.emplace_back();
        if (game.snake().turns().empty()) {
            key = bot->choose(game.position(), kFirstSnake);
            game.press(inputFor(*key));
        }
        const int eaten = game.tally().eaten;
        rivals.steer(game);
        game.tick();
        lastMeal = game.tally().eaten > eaten ? game.ticks() : lastMeal;
    }
    return game.status() == Status::Won ? std::optional(std::move(line)) : std::nullopt;
}

LevelSolution solveExactly(const GameSetup& puzzle, const Position& start, const Budget& budget)
{
    const PuzzleSolution found = solvePuzzle(start, budget);
    if (found.answer != PuzzleSolution::Answer::Solved) {
        return {.isImpossible = found.answer == PuzzleSolution::Answer::Unsolvable};
    }
    KeyLine line;
    std::ranges::transform(found.route, std::back_inserter(line), &Segment::heading);
    // If the shortest route misses the time limit, so does every other.
    std::optional<Recording> game = winInLowestGear(puzzle, line);
    const bool isImpossible = !game;
    return {std::move(game), isImpossible};
}

} // namespace

LevelSolution solveLevel(const GameSetup& level, const Budget& budget)
{
    const Game start = openingInTopGear(level);
    if (start.isOver()) {
        return {.game = winInLowestGear(level, {}), .isImpossible = start.status() != Status::Won};
    }
    if (level.rules.isPuzzle()) {
        return solveExactly(level, start.position(), budget);
    }
    const int widest = widestSearch(start);
    std::optional<KeyLine> best;
    SearchLimits limits;
    while (!budget.isSpent()) {
        limits.ticks = best ? std::ssize(*best) - 1 : limits.ticks;
        SearchResult result = searchGame(start, limits, budget);
        const int enough = result.win ? kAmpleWidth : kUsualWidth;
        if (result.win) {
            best = std::move(result.win);
        } else if (!best && result.triedAll) {
            if (std::exchange(limits.stateKey, StateKey::Exact) == StateKey::Exact) {
                return {.isImpossible = true};
            }
            continue;
        } else if (!best && limits.width == kWidening) {
            best = autopilotsWin(start, budget.half());
        }
        if (limits.width >= (best ? std::min(enough, widest) : widest)) {
            break;
        }
        limits.width = std::min(limits.width * kWidening, widest);
    }
    return {.game = best ? winInLowestGear(level, *best) : std::nullopt};
}

} // namespace snake
