#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

/// A lane that wraps, with food just ahead.
Game gameOf(Mode mode)
{
    return Game(drawnSetup({"............", //
                            ".....>*.....", //
                            "............", //
                            "*.*.*......."},
                           mode));
}

} // namespace

class PaceTest : public QObject {
    Q_OBJECT

private slots:
    void classicStartsAtLengthFiveInGearFive()
    {
        const Game game = gameOf(Mode::Classic);
        QCOMPARE(game.snake().length(), 5);
        QCOMPARE(game.interval(), 200ms);
        QCOMPARE(game.foodPoints(), 10);
    }

    void elevenGearsRunFrom320To20Milliseconds()
    {
        Game game = gameOf(Mode::Classic);
        play(game, "----");
        QVERIFY(!game.press(Input::Slower));
        for (int gear = 0; gear < 11; ++gear) {
            QCOMPARE(game.interval(), 320ms - 30ms * gear);
            QCOMPARE(game.foodPoints(), 2 + 2 * gear);
            QCOMPARE(game.press(Input::Faster), gear < 10);
        }
        QCOMPARE(game.interval(), 20ms);
    }

    void aFoodIsWorthWhatTheGearGivesWhenItIsEaten()
    {
        Game game = gameOf(Mode::Classic);
        play(game, "++.--");
        QCOMPARE(game.tally().score, 14);
    }

    void gameTimeAddsUpTheIntervalsInForce()
    {
        Game game = gameOf(Mode::Classic);
        play(game, ".+.--.");
        QCOMPARE(game.elapsed(), 200ms + 170ms + 230ms);
    }

    void aRepeatedDirectionDoesNothingInClassic()
    {
        Game game = gameOf(Mode::Classic);
        QVERIFY(!game.press(Input::Right));
        QCOMPARE(game.interval(), 200ms);
    }

    void dashStartsAtLengthFourAndScoresOne()
    {
        Game game = gameOf(Mode::Dash);
        QCOMPARE(game.snake().length(), 4);
        play(game, "R.");
        QCOMPARE(game.tally().score, 1);
    }

    void theCourseStartsADashAndATurnEndsIt()
    {
        Game game = gameOf(Mode::Dash);
        QCOMPARE(game.interval(), 200ms);
        play(game, "R");
        QCOMPARE(game.interval(), 100ms);
        play(game, "U");
        QCOMPARE(game.interval(), 200ms);
        play(game, "U");
        QCOMPARE(game.interval(), 100ms);
    }

    void anIgnoredKeyDoesNotEndADash()
    {
        Game game = gameOf(Mode::Dash);
        play(game, "RL");
        QVERIFY(game.isDashing());
        play(game, "URUUL");
        QVERIFY(game.isDashing());
    }

    void gearKeysDoNothingInDashOrAtASteadyPace()
    {
        Game dash = gameOf(Mode::Dash);
        play(dash, "++");
        QCOMPARE(dash.interval(), 200ms);
        Game steady = drawnGame({">...", //
                                 "....", //
                                 "....", //
                                 "*..."},
                                {.pace = Pace::Steady});
        play(steady, "++R");
        QCOMPARE(steady.interval(), 200ms);
    }

    void aTimedGameEndsWithTheTickThatUsesUpTwoMinutes()
    {
        Game game = gameOf(Mode::Timed);
        play(game, "U.R" + std::string(598, '.'));
        QCOMPARE(game.timeLeft(), 200ms);
        QCOMPARE(game.status(), Status::Running);
        play(game, ".");
        QCOMPARE(game.status(), Status::TimeUp);
    }

    void foodOnTheLastTickCountsAndSoDoesAWall()
    {
        const Rows rows{"#####", //
                        "#>*.#", //
                        "#...#", //
                        "#####"};
        Game eats = drawnGame(rows, {.timeLimit = 150ms});
        play(eats, ".");
        QCOMPARE(eats.status(), Status::TimeUp);
        QCOMPARE(eats.tally().score, 10);
        Game crashes = drawnGame(rows, {.timeLimit = 150ms});
        play(crashes, "U.");
        QCOMPARE(crashes.status(), Status::Dead);
    }
};

QTEST_APPLESS_MAIN(PaceTest)
#include "pace_test.moc"
