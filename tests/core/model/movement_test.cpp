#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

/// A snake of three heading right, with room to turn and food out of the way.
Game openField()
{
    return drawnGame({"##########", //
                      "#........#", //
                      "#........#", //
                      "#.12>....#", //
                      "#........#", //
                      "#.......*#", //
                      "##########"});
}

} // namespace

class MovementTest : public QObject {
    Q_OBJECT

private slots:
    void theBodyIsLaidStraightBehindTheStart()
    {
        const Game game(drawnSetup({"########", //
                                    "#.....>#", //
                                    "#*.....#", //
                                    "########"}));
        QCOMPARE(pictureOf(game)[1], "#.oooo>#");
        QCOMPARE(game.snake().growth(), 0);
    }

    void theBodyStopsAtAnythingButPlainFloor_data()
    {
        QTest::addColumn<QString>("row");
        QTest::newRow("wall") << "..#.>...";
        QTest::newRow("opening food") << "..*.>...";
        QTest::newRow("portal") << "A.A.>...";
    }

    void theBodyStopsAtAnythingButPlainFloor()
    {
        QFETCH(QString, row);
        const Game game(drawnSetup({"........",        //
                                    row.toStdString(), //
                                    "........",        //
                                    "........"}));
        QCOMPARE(game.snake().length(), 2);
        QCOMPARE(game.snake().growth(), 3);
    }

    void aOnePlayerGameUsesTheFirstStartAndStopsShortOfOthers()
    {
        const Game game(drawnSetup({"......", //
                                    ".<.<..", //
                                    "......", //
                                    "*....."}));
        QCOMPARE(pictureOf(game)[1], ".<o...");
    }

    void theBodyIsLaidAcrossAnOpenEdgeUntilItMeetsItself()
    {
        const Game game(drawnSetup({"....", //
                                    ".>..", //
                                    "....", //
                                    "*..."}));
        QCOMPARE(pictureOf(game)[1], "o>oo");
        QCOMPARE(game.snake().growth(), 1);
    }

    void lengthThatDidNotFitIsOwedAsGrowth()
    {
        Game game(drawnSetup({"#########", //
                              "#.>.....#", //
                              "#......*#", //
                              "#########"}));
        play(game, "....");
        QCOMPARE(pictureOf(game)[1], "#.oooo>.#");
    }

    void twoQuickTurnsBothHappenOnSuccessiveTicks()
    {
        Game game = openField();
        play(game, "UL.");
        QCOMPARE(game.snake().head(), (Cell{4, 2}));
        play(game, ".");
        QCOMPARE(game.snake().head(), (Cell{3, 2}));
        QVERIFY(game.snake().alive());
    }

    void theQueueHoldsThreeTurns()
    {
        Game game = openField();
        play(game, "URULDRUL");
        play(game, "...");
        QCOMPARE(game.snake().head(), (Cell{5, 1}));
        QVERIFY(game.snake().turns().empty());
    }

    void theCourseIsNotQueued()
    {
        Game game = openField();
        play(game, "RRRUUU");
        QCOMPARE(game.snake().turns().size(), 1U);
    }

    void theOppositeOfTheCourseIsIgnoredAtAnyLength_data()
    {
        QTest::addColumn<QString>("row");
        QTest::newRow("one") << "#..>..#";
        QTest::newRow("two") << "#.1>..#";
        QTest::newRow("three") << "#12>..#";
    }

    void theOppositeOfTheCourseIsIgnoredAtAnyLength()
    {
        QFETCH(QString, row);
        Game game = drawnGame({"#######",         //
                               row.toStdString(), //
                               "#*....#",         //
                               "#######"});
        play(game, "L.");
        QCOMPARE(game.snake().head(), (Cell{4, 1}));
        play(game, "DU.");
        QCOMPARE(game.snake().head(), (Cell{4, 2}));
        QVERIFY(game.snake().turns().empty());
    }

    void aWallKillsAndTheSnakeKeepsItsBodyAndNewHeading()
    {
        Game game = drawnGame({"#####", //
                               "#12>#", //
                               "#*..#", //
                               "#####"});
        play(game, "U.");
        QCOMPARE(game.status(), Status::Dead);
        QCOMPARE(game.snake().death()->cause, Cause::Wall);
        QCOMPARE(game.snake().death()->cell, (Cell{3, 0}));
        QCOMPARE(pictureOf(game)[1], "#oo^#");
        QCOMPARE(game.ticks(), 1);
    }

    void nothingMovesAfterTheEnd()
    {
        Game game = openField();
        play(game, "U..........");
        QCOMPARE(game.ticks(), 3);
        QVERIFY(!game.press(Input::Left));
        game.abandon();
        QCOMPARE(game.status(), Status::Dead);
    }

    void yourOwnBodyKills()
    {
        Game game = drawnGame({"######", //
                               "#12^*#", //
                               "#.34.#", //
                               "######"});
        play(game, "L.");
        QCOMPARE(game.snake().death()->cause, Cause::Self);
    }

    void followingYourOwnTailIsSafe()
    {
        Game game = drawnGame({"#####", //
                               "#1^*#", //
                               "#23.#", //
                               "#####"});
        play(game, "L.");
        QVERIFY(game.snake().alive());
        QCOMPARE(game.position().occupant({1, 1}), kFirstSnake);
    }

    void aTailThatStaysForGrowthKills()
    {
        GameSetup setup = drawnSetup({"#####", //
                                      "#>..#", //
                                      "#..*#", //
                                      "#####"});
        setup.rules.length = 6;
        Game game(setup);
        play(game, ".D.L.U.");
        QCOMPARE(game.snake().death()->cause, Cause::Self);
    }

    void anOpenEdgeLeadsToTheOpposite()
    {
        Game game = drawnGame({"..1>", //
                               "....", //
                               ".*..", //
                               "...."});
        play(game, ".");
        QCOMPARE(game.snake().head(), (Cell{0, 0}));
        play(game, "U.");
        QCOMPARE(game.snake().head(), (Cell{0, 3}));
    }

    void aPortalLeadsBeyondItsTwin()
    {
        Game game = drawnGame({"#######", //
                               "#1>A..#", //
                               "#*....#", //
                               "#.A...#", //
                               "#######"});
        play(game, ".");
        QCOMPARE(game.snake().head(), (Cell{3, 3}));
        QCOMPARE(game.snake().heading(), Heading::Right);
    }

    void portalsChain()
    {
        Game game = drawnGame({"#######", //
                               "#1>A..#", //
                               "#*..B.#", //
                               "#.AB..#", //
                               "#######"});
        play(game, ".");
        QCOMPARE(game.snake().head(), (Cell{5, 2}));
    }

    void aWallBeyondThePortalKills()
    {
        Game game = drawnGame({"######", //
                               "#1>A.#", //
                               "#*..A#", //
                               "######"});
        play(game, ".");
        QCOMPARE(game.snake().death()->cause, Cause::Wall);
    }

    void aTargetThatIsTheHeadsOwnCellIsAWall()
    {
        Game game = drawnGame({"#####", //
                               "#A>A#", //
                               "#*..#", //
                               "#####"});
        play(game, ".");
        QCOMPARE(game.snake().death()->cause, Cause::Wall);
    }

    void aTickReportsOnlyWhatChanged()
    {
        Game game = openField();
        play(game, ".");
        std::vector changes(game.position().changes().begin(), game.position().changes().end());
        std::ranges::sort(changes);
        QCOMPARE(changes, (std::vector<Cell>{{2, 3}, {4, 3}, {5, 3}}));
    }

    void wrappingTakesAwayOnlyAWholeRingThatLeavesEnough()
    {
        QCOMPARE(withoutBorder(emptyField({4, 5}).tiles).size(), (Size{4, 5}));
        const Tiles small = drawnMap({"#####", //
                                      "#>..#", //
                                      "#...#", //
                                      "#...#", //
                                      "#...#", //
                                      "#####"})
                                .tiles;
        QCOMPARE(withoutBorder(small), small);
        Tiles gap = emptyField({6, 6}).tiles;
        gap[{0, 3}] = Tile::floor();
        QCOMPARE(withoutBorder(gap), gap);
    }
};

QTEST_APPLESS_MAIN(MovementTest)
#include "movement_test.moc"
