#include "core/ai/solver/trial.h"
#include "core/model/replayer.h"
#include "tests/support/drawn_game.h"

#include <QTest>

#include <limits>

using namespace snake;
using namespace snake::test;

namespace {

/// Its floor has more cells of one colour than any path can cover, so every game is lost.
GameSetup unwinnable(Seed seed = Seed{1})
{
    return drawnSetup({"########", //
                       "#......#", //
                       "#.#.>..#", //
                       "#....#.#", //
                       "#.#....#", //
                       "#......#", //
                       "########"},
                      Mode::Classic, seed);
}

AutopilotGame played(const GameSetup& setup,
                     AutopilotGame::Presses presses = AutopilotGame::Presses::Forget)
{
    AutopilotGame game(setup, presses);
    while (!game.verdict()) {
        game.step();
    }
    return game;
}

} // namespace

class TrialTest : public QObject {
    Q_OBJECT

private slots:
    void addsUpGamesWithSeedsCountingUp()
    {
        GameSetup setup{.map = emptyField({6, 6}), .seed = Seed{7}};
        const TrialReport report = runTrial(setup, {.games = 3});

        Tick moves = 0;
        for (const Seed seed : {Seed{7}, Seed{8}, Seed{9}}) {
            setup.seed = seed;
            moves += played(setup).game().ticks();
        }
        QCOMPARE(report.games, 3);
        QCOMPARE(report.won, 3);
        QCOMPARE(report.meanMoves().value(), static_cast<double>(moves) / 3);
        QCOMPARE(report.meanFill(), 1.0);
    }

    void seedsWrapRoundAfterTheLast()
    {
        constexpr Seed kLastSeed{std::numeric_limits<std::uint64_t>::max()};
        TrialReport expected;
        expected.add(played(unwinnable(kLastSeed)));
        expected.add(played(unwinnable(Seed{0})));
        QCOMPARE(expected.lost, 2);
        QVERIFY(!expected.meanMoves());
        QVERIFY(runTrial(unwinnable(kLastSeed), {.games = 2, .threads = 2}) == expected);
    }

    void reportsTheSameOnAnyNumberOfThreads()
    {
        const TrialReport alone = runTrial(unwinnable(), {.games = 12, .threads = 1});
        for (const int threads : {0, 3, 20}) {
            QVERIFY(runTrial(unwinnable(), {.games = 12, .threads = threads}) == alone);
        }
    }

    void givesUpAGameInWhichNothingIsEaten()
    {
        // The food lies in another room, beside a rival that can only crash.
        GameSetup setup = drawnSetup({"##########", //
                                      "#>..#.*..#", //
                                      "#...#....>", //
                                      "#...#....#", //
                                      "##########"});
        setup.rules = {.length = 1, .snakes = 2};
        const AutopilotGame game = played(setup);
        QCOMPARE(game.verdict(), Verdict::Stalled);
        QCOMPARE(game.game().ticks(), 10 * setup.map.size().area());
        QCOMPARE(runTrial(setup, {}).stalled, 1);
    }

    void countsATimedGameAsNeitherWonNorLost()
    {
        const GameSetup setup{
            .mode = Mode::Timed, .map = emptyField({20, 20}), .rules = presetOf(Mode::Timed).rules};
        const TrialReport report = runTrial(setup, {});
        QCOMPARE(report.timeUp, 1);
        QCOMPARE(report.won + report.lost + report.stalled, 0);
    }

    void progressRisesToTheWhole()
    {
        std::vector<TrialProgress> seen;
        const TrialReport report =
            runTrial({.map = emptyField({18, 18})},
                     {.games = 2, .threads = 2, .onProgress = [&](TrialProgress progress) {
                          seen.push_back(progress);
                      }});
        QCOMPARE(report.won, 2);
        QCOMPARE(seen.front().finished, 0);
        QVERIFY(seen.front().share > 0);
        QVERIFY(std::ranges::is_sorted(seen, {}, &TrialProgress::share));
        QCOMPARE(seen.back().finished, 2);
        QCOMPARE(seen.back().share, 1.0);
    }

    void aKeptGameReplaysAndIsNotRanked()
    {
        const GameSetup setup{.map = emptyField({6, 6}), .seed = Seed{2}};
        const Recording recording = played(setup, AutopilotGame::Presses::Keep).recording();
        QCOMPARE(recording.outcome.status, Status::Won);
        QVERIFY(outcomeOf(replayed(recording)) == outcomeOf(played(setup).game()));
        QVERIFY(isRanked(setup));
        QVERIFY(!isRanked(recording.setup));
    }
};

QTEST_APPLESS_MAIN(TrialTest)
#include "trial_test.moc"
