#include "tests/support/drawn_game.h"

#include <QTest>

#include <map>

using namespace snake;
using namespace snake::test;

namespace {

/// The map with `f` on each food cell.
Rows foodCellsOf(Rows rows)
{
    const Game game(drawnSetup(rows));
    for (const Cell cell : game.position().foodCells()) {
        rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] = 'f';
    }
    return rows;
}

} // namespace

class FoodTest : public QObject {
    Q_OBJECT

private slots:
    void eatingScoresAndGrowsAtOnce()
    {
        Game game = drawnGame({"######", //
                               "#1>*.#", //
                               "#....#", //
                               "######"});
        play(game, ".");
        QCOMPARE(game.snake().length(), 3);
        QCOMPARE(game.snake().tail(), (Cell{1, 1}));
        QCOMPARE(game.tally().score, 10);
        QCOMPARE(game.position().food().count(), 1);
        QCOMPARE(game.events().front().kind, GameEvent::Kind::Ate);
    }

    void deadEndsAndSealedPocketsGetNoFood()
    {
        QCOMPARE(foodCellsOf({"##########", //
                              "#>....#..#", //
                              "#...###..#", //
                              "#...######", //
                              "##########"}),
                 (Rows{"##########", //
                       "#fff..#..#", //
                       "#fff###..#", //
                       "#fff######", //
                       "##########"}));
    }

    void aMapOfMostlyDeadEndsHasFoodEverywhere()
    {
        QCOMPARE(foodCellsOf({"#########", //
                              "#>......#", //
                              "#..######", //
                              "#########"}),
                 (Rows{"#########", //
                       "#fffffff#", //
                       "#ff######", //
                       "#########"}));
    }

    void exactlyHalfIsEnough()
    {
        QCOMPARE(foodCellsOf({"########", //
                              "#>.....#", //
                              "#..#####", //
                              "########"}),
                 (Rows{"########", //
                       "#ff....#", //
                       "#ff#####", //
                       "########"}));
    }

    void twoWaysToTheSameNeighbourAreStillADeadEnd()
    {
        // Right, and left through the portal, both lead from (2, 1) to (3, 1).
        const Rows cells = foodCellsOf({"######", //
                                        "#A..A#", //
                                        "###.##", //
                                        "#>...#", //
                                        "#....#", //
                                        "######"});
        QCOMPARE(cells[1], "#A..A#");
    }

    void aRoomBehindAPortalGetsFood()
    {
        const Rows cells = foodCellsOf({"#########", //
                                        "#>.A#A..#", //
                                        "#..B#B..#", //
                                        "#########"});
        QCOMPARE(cells[1], "#ffA#Aff#");
    }

    void openingFoodIsAllThereButOnlyOnFoodCells()
    {
        const Game game(drawnSetup({"########", //
                                    "#>.*..*#", //
                                    "#*..*###", //
                                    "########"}));
        QCOMPARE(pictureOf(game), (Rows{"########", //
                                        "#>.*...#", //
                                        "#*..*###", //
                                        "########"}));
    }

    void foodIsToppedUpToWhatTheRulesAskOrWhatFits()
    {
        GameSetup setup = drawnSetup({"######", //
                                      "#>...#", //
                                      "#...*#", //
                                      "######"});
        setup.rules.foods = 3;
        QCOMPARE(Game(setup).position().food().count(), 3);
        setup.rules.foods = 99;
        QCOMPARE(Game(setup).position().food().count(), 7);
    }

    void fillingTheBoardWins()
    {
        Game game = drawnGame({"####", //
                               "#2>#", //
                               "#1*#", //
                               "####"});
        play(game, "D.");
        QCOMPARE(game.status(), Status::Won);
    }

    void reachingTheGoalWins()
    {
        Game game = drawnGame({"######", //
                               "#>**.#", //
                               "#....#", //
                               "######"},
                              {.goal = 2});
        play(game, ".");
        QCOMPARE(game.status(), Status::Running);
        play(game, ".");
        QCOMPARE(game.status(), Status::Won);
    }

    void oneSeedGivesTheSameFoodByAnyRoute()
    {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            GameSetup setup{
                .map = emptyField({40, 40}), .rules = {.length = 1}, .seed = Seed{seed}};
            setup.map.tiles[{22, 20}] = Tile::food();
            Game direct(setup);
            Game roundabout(setup);
            play(direct, "..");
            play(roundabout, "U...R....D...L..");
            QCOMPARE(roundabout.tally().eaten, 1);
            QCOMPARE(direct.position().food()[0], roundabout.position().food()[0]);
        }
    }

    void aBodyMovesOnlyTheFoodThatItIsInTheWayOf()
    {
        int moved = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            GameSetup setup{.map = emptyField({20, 5}), .rules = {.length = 1}, .seed = Seed{seed}};
            const Cell food = Game(setup).position().food()[0];
            setup.rules.length = 10;
            const Game longer(setup);
            moved +=
                !longer.position().occupant(food) && longer.position().food()[0] != food ? 1 : 0;
        }
        // One first draw in a hundred is the head, and then each game draws again.
        QVERIFY2(moved <= 20, qPrintable(QString::number(moved)));
    }

    void everyFreeCellIsEquallyLikelyOnACrowdedBoard()
    {
        std::map<Cell, int> hits;
        GameSetup setup = drawnSetup({"#######", //
                                      "#....>#", //
                                      "#.....#", //
                                      "#######"});
        for (std::uint64_t seed = 0; seed < 50'000; ++seed) {
            setup.seed = Seed{seed};
            ++hits[Game(setup).position().food()[0]];
        }
        QCOMPARE(hits.size(), 5U);
        for (const auto& [cell, count] : hits) {
            QCOMPARE(cell.y, 2);
            QVERIFY2(std::abs(count - 10'000) < 313, "more than 3.5 standard deviations out");
        }
    }
};

QTEST_APPLESS_MAIN(FoodTest)
#include "food_test.moc"
