#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

constexpr SnakeId kSecond{1};
constexpr SnakeId kThird{2};
constexpr Rules kMatch{.pace = Pace::Steady, .length = 1, .roundsToWin = 2};

std::optional<Cause> causeOf(const Game& game, SnakeId id)
{
    return game.snake(id).death().transform([](Death death) { return death.cause; });
}

} // namespace

class RivalsTest : public QObject {
    Q_OBJECT

private slots:
    void headOnKillsBoth_data()
    {
        QTest::addColumn<QString>("row");
        QTest::newRow("into one cell") << "#1>.<a#";
        QTest::newRow("head to head") << "#1><a.#";
        QTest::newRow("lone heads that would swap") << "#.><..#";
        QTest::newRow("two heads on one food") << "#1>*<a#";
    }

    void headOnKillsBoth()
    {
        QFETCH(QString, row);
        Game game = drawnGame({"#######",         //
                               row.toStdString(), //
                               "#*....#",         //
                               "#######"},
                              kMatch);
        const Rows before = pictureOf(game);
        play(game, ".");
        QCOMPARE(causeOf(game, kFirstSnake), Cause::Snake);
        QCOMPARE(causeOf(game, kSecond), Cause::Snake);
        QCOMPARE(pictureOf(game), before);
        QCOMPARE(game.tally().score + game.tally(kSecond).score, 0);
        QVERIFY(game.isRoundOver());
        QVERIFY(!game.roundWinner());
    }

    void followingAnothersTailIsSafe()
    {
        Game game = drawnGame({"#######", //
                               "#1>a>.#", //
                               "#*....#", //
                               "#######"});
        play(game, ".");
        QCOMPARE(pictureOf(game)[1], "#.o>o>#");
    }

    void theTailOfASnakeThatEatsStays()
    {
        Game game = drawnGame({"#######", //
                               "#1>a>*#", //
                               "#.....#", //
                               "#######"});
        play(game, ".");
        QCOMPARE(causeOf(game, kFirstSnake), Cause::Snake);
        QCOMPARE(game.tally(kSecond).score, 10);
    }

    void theTailOfASnakeThatDiesStaysAndKillsInTurn()
    {
        Game game = drawnGame({"#######", //
                               "#1>a>>#", //
                               "#*....#", //
                               "#######"});
        play(game, ".");
        QCOMPARE(causeOf(game, kThird), Cause::Wall);
        QCOMPARE(causeOf(game, kSecond), Cause::Snake);
        QCOMPARE(causeOf(game, kFirstSnake), Cause::Snake);
    }

    void aDeadRivalLeavesTheBoardIfTheGameGoesOn()
    {
        Game game = drawnGame({"#######", //
                               "#1>.a>#", //
                               "#*....#", //
                               "#######"});
        play(game, ".");
        QCOMPARE(game.status(), Status::Running);
        QCOMPARE(pictureOf(game)[1], "#.o>..#");
        play(game, "..");
        QVERIFY(game.snake().alive());
    }

    void aCellThatTwoOpeningBodiesWantGoesToNeither()
    {
        const Game game(drawnSetup({"#########", //
                                    "#.<...>.#", //
                                    "#*.*.*..#", //
                                    "#########"},
                                   Mode::Versus));
        QCOMPARE(pictureOf(game)[1], "#.<o.o>.#");
    }

    void theLastOneAliveTakesTheRoundAndEnoughRoundsTakeTheMatch()
    {
        Game game = drawnGame({"######", //
                               "#...>#", //
                               "#>..*#", //
                               "######"},
                              kMatch);
        play(game, ".");
        QCOMPARE(game.roundWinner(), kSecond);
        QCOMPARE(game.status(), Status::Running);
        QVERIFY(!game.press(Input::Up, kSecond));

        play(game, ".");
        QCOMPARE(game.round(), 2);
        QCOMPARE(game.elapsed(), 200ms);
        QCOMPARE(pictureOf(game), (Rows{"######", //
                                        "#...>#", //
                                        "#>..*#", //
                                        "######"}));

        play(game, ".");
        QCOMPARE(game.tally(kSecond).roundsWon, 2);
        QCOMPARE(game.status(), Status::Dead);
    }

    void aRoundGoesOnWhileTwoAreAlive()
    {
        Game game = drawnGame({"######", //
                               "#...>#", //
                               "#>..*#", //
                               "#>...#", //
                               "######"},
                              kMatch);
        play(game, ".");
        QVERIFY(!game.isRoundOver());
        QCOMPARE(game.snake().length(), 0);
    }

    void aStandOffGoesToTheLongerSnakeOrIsDrawn()
    {
        Rules rules = kMatch;
        rules.timeLimit = 400ms;
        Game longer = drawnGame({".>....", //
                                 "a>....", //
                                 "......", //
                                 "*....."},
                                rules);
        play(longer, "..");
        QCOMPARE(longer.roundWinner(), kSecond);
        play(longer, ".");
        QCOMPARE(longer.timeLeft(), 400ms);

        Game level = drawnGame({"1>....", //
                                "a>....", //
                                "......", //
                                "*....."},
                               rules);
        play(level, "..");
        QVERIFY(level.isRoundOver());
        QVERIFY(!level.roundWinner());
    }
};

QTEST_APPLESS_MAIN(RivalsTest)
#include "rivals_test.moc"
