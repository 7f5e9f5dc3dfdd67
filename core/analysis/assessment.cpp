#include "core/analysis/assessment.h"

#include "core/ai/hamilton/fill_proof.h"
#include "core/ai/puzzle/puzzle_solver.h"
#include "core/ai/solver/level_solver.h"
#include "core/analysis/assessment_words.h"
#include "core/analysis/solution.h"
#include "core/formats/recording/move_script.h"
#include "core/session/game_setup.h"

#include <algorithm>
#include <thread>

namespace snake {
namespace {

constexpr Seed kSeedToTry{1};

Assessment assessFill(const Map& map, const Budget& budget)
{
    constexpr EnumTable<FillProof::Answer, Winnable> kAnswers({
        {FillProof::Answer::Yes, Winnable::Yes},
        {FillProof::Answer::No, Winnable::No},
        {FillProof::Answer::Unknown, Winnable::Unknown},
    });
    FillProof proof = proveFillable(map, budget);
    return {.winnable = kAnswers[proof.answer()],
            .verdict = verdictOf(proof),
            .needsMoreTime = proof.reason == FillProof::Reason::Undecided,
            .cycle = std::move(proof.cycle),
            .faults = std::move(proof.faults),
            .advice =
                proof.reason == FillProof::Reason::Colours
                    ? plural("A wall on %1 cell of that colour would even them out.",
                             "Walls on %1 cells of that colour would even them out.")(proof.count)
                    : Text()};
}

void keepShorter(std::optional<Recording>& best, const std::optional<Recording>& pass)
{
    if (pass && (!best || pass->outcome.ticks < best->outcome.ticks)) {
        best = pass;
    }
}

Assessment assessLevel(const Map& map, const GameSetup& level, const Budget& budget)
{
    Assessment found;
    if (Result<Recording> stored = proofOf(map, budget.stop)) {
        found.solution = std::move(*stored);
    }
    LevelSolution solved;
    {
        const std::jthread solver([&] { solved = solveLevel(level, budget); });
        found.difficulty = difficultyOf(level, budget);
    }
    keepShorter(found.solution, solved.game);
    keepShorter(found.solution, found.difficulty->quickest);
    if (found.solution) {
        const Tick moves = found.solution->outcome.ticks;
        found.winnable = Winnable::Yes;
        found.verdict = plural("This level can be passed in %1 move.",
                               "This level can be passed in %1 moves.")(moves);
        found.stars = suggestedStars(moves, *found.difficulty);
    } else if (solved.isImpossible) {
        found.winnable = Winnable::No;
        found.verdict = message("This level cannot be passed: every way of playing it was tried.");
    } else {
        found.verdict = message("No way to pass this level was found, though there may be one.");
        found.needsMoreTime = budget.isSpent();
    }
    // The slow player sees in the dark, so its tries say nothing of how hard a person finds it.
    if (level.rules.twists.has(Twist::Dark)) {
        found.difficulty = Difficulty();
        if (found.winnable != Winnable::No) {
            found.advice =
                message("A level in the dark gets no grade: play it to see how hard it is.");
        }
    }
    return found;
}

Assessment assessPuzzle(const Map& map, const GameSetup& puzzle, const Budget& budget)
{
    const LevelSolution solved = solveLevel(puzzle, budget);
    Assessment found{.isShortest = solved.game.has_value()};
    if (Result<Recording> stored = proofOf(map, budget.stop)) {
        found.solution = std::move(*stored);
    }
    keepShorter(found.solution, solved.game);
    found.needsMoreTime = !solved.game && !solved.isImpossible && budget.isSpent();
    if (found.solution) {
        const Tick moves = found.solution->outcome.ticks;
        found.winnable = Winnable::Yes;
        found.verdict = found.isShortest
                            ? plural("Solved in %1 move.", "Solved in %1 moves.")(moves)
                            : plural("Solved in %1 move, though fewer may do.",
                                     "Solved in %1 moves, though fewer may do.")(moves);
        found.stars =
            puzzle.rules.pace == Pace::Steps ? starsInSteps(moves) : suggestedStars(moves, {});
        found.unused = unusedPiecesIn(*found.solution);
    } else if (solved.isImpossible) {
        found.winnable = Winnable::No;
        found.verdict = message("No solution.");
    } else {
        found.verdict = found.needsMoreTime
                            ? message("No solution was found in the time, though there may be one.")
                            : message("This puzzle is too large for the solver.");
    }
    return found;
}

} // namespace

Result<Assessment> proveMap(const Map& map, const Budget& budget)
{
    if (!isLevel(map)) {
        return assessFill(map, budget);
    }
    const Result<GameSetup> level = setupOn(map, {.mode = Mode::Campaign});
    if (!level) {
        return failure(level.error());
    }
    if (isPuzzle(map)) {
        return assessPuzzle(map, *level, budget);
    }
    if (!map.info.seed) {
        return Assessment{.verdict = message(
                              "This level has no seed, so no one solution fits all of its games.")};
    }
    return assessLevel(map, *level, budget);
}

Result<Assessment> assess(Map map, const Budget& budget)
{
    if (isPuzzle(map)) {
        return proveMap(map, budget);
    }
    if (map.info.goal) {
        map.info.seed = map.info.seed.value_or(kSeedToTry);
        return proveMap(map, budget);
    }
    const auto starts = static_cast<int>(startsOf(map.tiles).size());
    if (starts < 2) {
        return proveMap(map, budget);
    }
    const Result<GameSetup> match = setupOn(map, {.mode = Mode::Versus, .bots = starts - 1});
    if (!match) {
        return failure(match.error());
    }
    Assessment found = assessFill(map, budget.half());
    found.seats = trySeats(*match, budget);
    return found;
}

Milliseconds usualTimeFor(const Map& map)
{
    return std::clamp(Milliseconds(2 * map.size().area()), Milliseconds(1600),
                      Milliseconds(20'000));
}

std::optional<int> finishableGoalOf(const GameSetup& sprint)
{
    const Rules& rules = sprint.rules;
    const bool hasWalls = rules.twists.has(Twist::Walls);
    // A peaceful snake crosses itself, and so can grow on any board until it is full.
    if (rules.twists.has(Twist::Peaceful) || (rules.goal && !hasWalls)) {
        return rules.goal;
    }
    const Game game(sprint);
    if (!hasWalls && !isPlainlyUnfillable(game.position())) {
        return rules.goal;
    }
    const int most = std::max(1, game.position().foodCells().count() * 2 / 3 - rules.length);
    return std::min(rules.goal.value_or(most), most);
}

MapInfo withProof(MapInfo level, const Recording& pass)
{
    // A player may have begun in a gear of their own, which counts against a time limit.
    const int gearsUp =
        level.timeLimit ? pass.setup.rules.gear.number() - level.gear.value_or(Gear()).number() : 0;
    level.solution =
        std::string(static_cast<std::size_t>(std::max(0, gearsUp)), '+') + scriptOf(pass);
    if (!pass.setup.rules.isPuzzle()) {
        level.seed = pass.setup.seed;
    }
    return level;
}

} // namespace snake
