#include "core/ai/puzzle/bodiless_search.h"
#include "core/ai/puzzle/puzzle_solver.h"
#include "core/analysis/assessment.h"
#include "core/analysis/solution.h"
#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/formats/recording/recording_format.h"
#include "core/model/random.h"
#include "core/model/replayer.h"
#include "tests/support/drawn_level.h"
#include "tests/support/plain_puzzles.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

using Answer = PuzzleSolution::Answer;
using Hint = PuzzleHint::Kind;

const Rows kHoldTheDoor{"##########", //
                        "#.*...#..#", //
                        "#.>x..1.@#", //
                        "#.....#..#", //
                        "##########"};

/// The box can only be pushed in front of the exit, but showing that takes millions of states.
const Rows kHopeless{"############", //
                     "#.....>....#", //
                     "#..o..o..o.#", //
                     "#..*..*..*.#", //
                     "#..........#", //
                     "#####o######", //
                     "#####.######", //
                     "#####@######"};

GameSetup setupOf(const PlainPuzzle& puzzle)
{
    return levelSetup(readMap(puzzle.text(), "").map.value());
}

/// Tries so many random steps, short of passing, and returns those that were made.
std::string walk(Recorder& recorder, Random& random, int tries)
{
    std::string made;
    for (; tries > 0; --tries) {
        const auto way = static_cast<std::size_t>(random.below(4));
        if (recorder.step(kHeadings[way]) && recorder.game().isOver()) {
            recorder.undo();
        } else if (recorder.game().ticks() > std::ssize(made)) {
            made += "URDL"[way];
        }
    }
    return made;
}

} // namespace

class PuzzleSolverTest : public QObject {
    Q_OBJECT

private slots:
    void itAgreesWithAnExhaustiveSearchAndTheGamePlaysItsRoute()
    {
        constexpr int kPuzzles = 1500;
        int solved = 0;
        for (std::uint64_t seed = 0; seed < kPuzzles; ++seed) {
            const PlainPuzzle puzzle = smallPuzzle(seed);
            Recorder recorder(setupOf(puzzle));
            const PuzzleSolution found = solvePuzzle(recorder.game().position());
            const std::optional<int> moves = searchPlainly(puzzle).moves;
            const std::string text = puzzle.text();
            QVERIFY2(found.answer == (moves ? Answer::Solved : Answer::Unsolvable), text.c_str());
            QVERIFY2(std::ssize(found.route) == moves.value_or(0), text.c_str());
            for (const Segment step : found.route) {
                QVERIFY2(recorder.step(step.heading), text.c_str());
                QCOMPARE(recorder.game().snake().head(), step.cell);
            }
            QCOMPARE(recorder.game().status(), moves ? Status::Won : Status::Running);
            solved += moves ? 1 : 0;
        }
        QCOMPARE_GT(solved, 200);
        QCOMPARE_GT(kPuzzles - solved, 200);
    }

    void theSearchWithNoBodyNeverGivesUpOnASolvablePuzzle()
    {
        int hopeless = 0;
        for (std::uint64_t seed = 0; seed < 1500; ++seed) {
            const PlainPuzzle puzzle = smallPuzzle(seed);
            const Game game(setupOf(puzzle));
            PackedPuzzle packed(game.position());
            const std::vector<std::uint64_t> start = packed.pack(game.position());
            LowerBound bound(packed, start);
            if (isHopelessWithNoBody(packed, start, bound, {}, kPuzzleSearchBytes)) {
                QVERIFY2(!searchPlainly(puzzle).moves, puzzle.text().c_str());
                hopeless += bound.of(start) ? 1 : 0;
            }
        }
        QCOMPARE_GT(hopeless, 10); // That the bound alone does not see.
    }

    void itAgreesWhereAStateTakesSeveralWords()
    {
        // A long snake that eats more foods than the bound counts, with a box and a door.
        const PlainPuzzle puzzle{{"############", //
                                  "#>*********#", //
                                  "##########*#", //
                                  "##########*#", //
                                  "######.xo.*#", //
                                  "######....*#", //
                                  "#*******a**#", //
                                  "#1##########", //
                                  "#@##########"},
                                 12};
        const PuzzleSolution found = solvePuzzle(Game(setupOf(puzzle)).position());
        QCOMPARE(std::ssize(found.route), searchPlainly(puzzle).moves.value());
    }

    void undoingAnyWalkGivesBackEachPositionAndTheStart()
    {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Recorder recorder(setupOf(smallPuzzle(seed)));
            Random random(Seed{seed});
            std::vector<std::pair<Recording, std::string>> past;
            for (int tries = 0; tries < 40; ++tries) {
                std::pair before(recorder.recording(), writePosition(recorder.game().position()));
                if (recorder.step(kHeadings[static_cast<std::size_t>(random.below(4))])) {
                    past.push_back(std::move(before));
                }
            }
            QVERIFY(readRecording(writeRecording(recorder.recording())));
            for (const auto& [recording, picture] : past | std::views::reverse) {
                recorder.undo();
                QVERIFY(recorder.recording() == recording);
                QCOMPARE(writePosition(recorder.game().position()), picture);
            }
            QCOMPARE(recorder.game().ticks(), 0);
        }
    }

    void theHintIsNeverWrong()
    {
        std::map<Hint, int> given;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            const PlainPuzzle puzzle = smallPuzzle(seed);
            Recorder recorder(setupOf(puzzle));
            Random random(Seed{seed});
            const std::string made = walk(recorder, random, 12);
            const auto movesAfter = [&](Tick back) {
                return searchPlainly(puzzle,
                                     made.substr(0, made.size() - static_cast<std::size_t>(back)))
                    .moves;
            };
            const PuzzleHint hint = puzzleHintFor(recorder.recording());
            ++given[hint.kind];
            if (hint.kind == Hint::Move) {
                QCOMPARE(movesAfter(0).value_or(0), hint.moves);
                QVERIFY(recorder.step(hint.heading));
                const std::string next = made + "URDL"[std::to_underlying(hint.heading)];
                QCOMPARE(recorder.game().isOver() ? 0 : searchPlainly(puzzle, next).moves,
                         hint.moves - 1);
            } else if (hint.kind == Hint::GoBack) {
                QVERIFY(movesAfter(hint.moves));
                QVERIFY(!movesAfter(hint.moves - 1));
            } else {
                QVERIFY(!searchPlainly(puzzle).moves);
            }
        }
        QCOMPARE(given[Hint::Unknown], 0);
        QCOMPARE_GT(std::min({given[Hint::Move], given[Hint::GoBack], given[Hint::Unsolvable]}),
                    20);
    }

    void afterACrashTheHintIsToGoBack()
    {
        Recorder recorder(levelSetup(drawnLevel("length: 2", kHoldTheDoor)));
        while (!recorder.game().isOver()) {
            recorder.tick();
        }
        QVERIFY(puzzleHintFor(recorder.recording()) == PuzzleHint(Hint::GoBack, 1));
    }

    void withoutTimeOrMemoryItSaysUnknown()
    {
        const Map map = drawnLevel("pace: steps\nlength: 6", kHopeless);
        const Recorder recorder(levelSetup(map));
        const Position& start = recorder.game().position();
        const PuzzleSolution cramped = solvePuzzle(start, {}, std::size_t{1} << 20U);
        QCOMPARE(cramped.answer, Answer::Unknown);
        QCOMPARE_GT(cramped.states, 1000U);

        const Budget brief = Budget::of(std::chrono::milliseconds(20));
        QCOMPARE(puzzleHintFor(recorder.recording(), brief).kind, Hint::Unknown);
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(solvePuzzle(start, {.stop = stop.get_token()}).answer, Answer::Unknown);
        const Assessment hurried = proveMap(map, Budget::of({})).value();
        QCOMPARE(hurried.winnable, Winnable::Unknown);
        QVERIFY(hurried.needsMoreTime);
    }

    void aStoredSolutionIsAYesButNotKnownToBeShortest()
    {
        const Map map = drawnLevel("length: 2\nsolution: U.R.D.R5.", kHoldTheDoor);
        const Assessment hurried = proveMap(map, Budget::of({})).value();
        QCOMPARE(hurried.winnable, Winnable::Yes);
        QVERIFY(!hurried.isShortest);
    }

    void anAssessmentHasTheShortestWayItsStarsAndTheUnusedPieces()
    {
        Map map = drawnLevel("pace: steps\nlength: 1", {"########", //
                                                        "#>ox1.b#", //
                                                        "#.r*1@2#", //
                                                        "#..o.#z#", //
                                                        "########"});
        const Assessment found = assess(map, {}).value();
        QVERIFY(found.isShortest);
        QCOMPARE(found.solution.value().outcome.ticks, 5);
        QCOMPARE(found.stars.value().threeStars, 5);
        QCOMPARE(found.unused, std::vector<Cell>({{4, 1}, {6, 1}, {6, 2}, {3, 3}, {6, 3}}));
        map.info = withProof(map.info, *found.solution);
        QVERIFY(!map.info.seed);
        QVERIFY(isProved(map));
    }

    void aTimeLimitCountsInRealTime()
    {
        // A second is 50 moves in the top gear.
        for (const auto& [floor, answer] : {std::pair{49U, Winnable::Yes}, {50U, Winnable::No}}) {
            const std::string wall(floor + 3, '#');
            const Map map = drawnLevel("foods: 0\ntime-limit: 1",
                                       {wall, "#>" + std::string(floor, '.') + '*', wall, wall});
            QCOMPARE(proveMap(map, {}).value().winnable, answer);
            QCOMPARE(puzzleHintFor(Recorder(levelSetup(map)).recording()).kind,
                     answer == Winnable::Yes ? Hint::Move : Hint::Unsolvable);
        }
    }

    void theAutopilotPlaysTheShortestRouteOrGivesUp()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const PlainPuzzle puzzle = smallPuzzle(seed);
            AutopilotGame play(setupOf(puzzle));
            while (!play.verdict()) {
                play.step();
            }
            const std::optional<int> moves = searchPlainly(puzzle).moves;
            QCOMPARE(play.verdict(), moves ? Verdict::Won : Verdict::Stalled);
            QCOMPARE(moves ? play.game().ticks() : 0, moves.value_or(0));
        }
    }

    void aLevelWithAnExitIsSolvedAndPlayedToo()
    {
        const Map map = drawnLevel("goal: 2\nseed: 3\nlength: 3", {"##########", //
                                                                   "#...>....#", //
                                                                   "#........#", //
                                                                   "#........#", //
                                                                   "#.########", //
                                                                   "#....@####", //
                                                                   "##########"});
        const Assessment found = proveMap(map, {}).value();
        QCOMPARE(replayed(found.solution.value()).snake().head(), Cell(5, 5));
        QCOMPARE_GT(found.difficulty.value().percentPassed(), 50);
        QCOMPARE(runTrial(levelSetup(map), {.games = 10}).won, 10);
    }
};

QTEST_APPLESS_MAIN(PuzzleSolverTest)
#include "puzzle_solver_test.moc"
