#include "core/model/recording.h"
#include "core/model/twists/dark.h"
#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

using Event = GameEvent::Kind;

/// A drawn game with `items` in place of its food, and no more food to come while any is left.
Game withItems(const Rows& rows, Twists twists, std::initializer_list<Item> items)
{
    const Game drawn = drawnGame(rows, {.twists = twists});
    Position position = drawn.position();
    while (!position.items().empty()) {
        position.removeItem(position.items().front().cell);
    }
    for (const Item& item : items) {
        position.addItem(item);
    }
    return {drawn.setup(), std::move(position)};
}

Game onField(Twists twists, int foods = 1, std::uint64_t seed = 1)
{
    return Game({.map = emptyField({17, 15}),
                 .rules = {.foods = foods, .twists = twists},
                 .seed = Seed{seed}});
}

bool happened(const Game& game, Event kind)
{
    return std::ranges::count(game.events(), kind, &GameEvent::kind) == 1;
}

std::vector<Cell> cellsOf(const Game& game, Item::Kind kind)
{
    std::vector<Cell> cells;
    for (const Item& item : game.position().items()) {
        if (item.kind == kind) {
            cells.push_back(item.cell);
        }
    }
    return cells;
}

std::vector<Cell> bodyOf(const Game& game)
{
    std::vector<Cell> cells;
    std::ranges::copy(game.snake().body(), std::back_inserter(cells));
    return cells;
}

} // namespace

class TwistsTest : public QObject {
    Q_OBJECT

private slots:
    void aPeacefulHeadCrossesItsBodyAndLeavesItWhole()
    {
        // clang-format off
        Game game = drawnGame({"......*",
                               "12345..",
                               "...^6..",
                               "......."}, {.twists = {Twist::Peaceful}});
        play(game, ".");
        QVERIFY(happened(game, Event::Crossed));
        play(game, ".L...");
        QCOMPARE(pictureOf(game), (Rows{"<ooo..*",
                                        "...o...",
                                        "...oo..",
                                        "......."}));
        // clang-format on
    }

    void aPeacefulSnakeWaitsAtAWallWhileTheClockRuns()
    {
        const Rows rows{"#####", "#12>#", "#*..#", "#####"};
        Game game = drawnGame(rows, {.twists = {Twist::Peaceful}});
        play(game, ".");
        QVERIFY(happened(game, Event::Blocked));
        play(game, "..");
        QVERIFY(game.events().empty() && !game.snake().hasMoved());
        QCOMPARE(pictureOf(game), (Rows{"#####", "#oo>#", "#*..#", "#####"}));
        QCOMPARE(game.elapsed(), 3 * game.interval());
        play(game, "D.");
        QCOMPARE(pictureOf(game), (Rows{"#####", "#.oo#", "#*.v#", "#####"}));
    }

    void aPeacefulSnakeWaitsBeforePoisonAndItsTailThenKillsARival()
    {
        Game game =
            withItems({"12>..", "^....", ".....", "....."}, {Twist::Peaceful, Twist::Poison},
                      {{Item::Kind::Poison, {3, 0}}, {Item::Kind::Food, {4, 3}}});
        play(game, ".");
        QCOMPARE(game.snake().head(), (Cell{2, 0}));
        QVERIFY(game.snake().alive());
        QCOMPARE(game.snake(SnakeId{1}).death()->cause, Cause::Snake);
    }

    void aSnakeThatMayCrossFillsTheBoardByItsLength()
    {
        Game game(
            {.map = emptyField({4, 4}), .rules = {.length = 99, .twists = {Twist::Peaceful}}});
        for (int lap = 0; lap < 9; ++lap) {
            play(game, "D.L.U.R.");
        }
        QCOMPARE(game.status(), Status::Won);
        QCOMPARE(game.snake().length(), 16);
        QVERIFY(!game.position().freeCells().empty());
    }

    void theHeadCrossesAtAGapAndNowhereElse()
    {
        Game atGap =
            drawnGame({"......*", "1234...", "..^5...", "......."}, {.twists = {Twist::Gaps}});
        play(atGap, "..");
        QCOMPARE(pictureOf(atGap), (Rows{"..^...*", "..oo...", "..oo...", "......."}));

        Game solid =
            drawnGame({"......*", ".1234..", "...^5..", "......."}, {.twists = {Twist::Gaps}});
        play(solid, ".");
        QCOMPARE(solid.snake().death()->cause, Cause::Self);
    }

    void eatingFlipsTheSnakeWhichThenWaitsTwoTicks()
    {
        Game game =
            drawnGame({"......*", "..1....", "..23>*.", "......."}, {.twists = {Twist::Flip}});
        game.tick();
        QVERIFY(happened(game, Event::Flipped));
        const Rows flipped{"......*", "..^....", "..oooo.", "......."};
        QCOMPARE(pictureOf(game), flipped);
        play(game, "L..");
        QCOMPARE(pictureOf(game), flipped);
        play(game, ".");
        QCOMPARE(pictureOf(game), (Rows{"......*", ".<o....", "..ooo..", "......."}));
    }

    void aFlipDropsTheQueuedTurns()
    {
        Game game =
            drawnGame({"......*", "...*...", ".12>...", "......."}, {.twists = {Twist::Flip}});
        play(game, "UR.");
        QVERIFY(game.snake().turns().empty());
        QCOMPARE(game.snake().heading(), Heading::Left);
    }

    void aWarpTakesBothFoodsAndCountsOnce()
    {
        const Cell in{3, 0};
        const Cell out{1, 2};
        Game game = withItems({"12>...", "......", "......", "......"}, {Twist::Warp},
                              {{.kind = Item::Kind::WarpFood, .cell = in, .partner = out},
                               {.kind = Item::Kind::WarpFood, .cell = out, .partner = in},
                               {Item::Kind::Food, {5, 3}}});
        play(game, ".");
        QVERIFY(happened(game, Event::Warped));
        QCOMPARE(game.tally().eaten, 1);
        QCOMPARE(pictureOf(game), (Rows{"ooo...", "......", ".>....", ".....*"}));
    }

    void foodsComeInPairsWithMarksOfTheirOwn()
    {
        const Game game = onField({Twist::Warp}, 3);
        QCOMPARE(game.position().food().count(), 6);
        for (const Item& food : game.position().items()) {
            QCOMPARE(game.position().itemAt(*food.partner)->partner, food.cell);
            QCOMPARE(std::ranges::count(game.position().items(), food.mark, &Item::mark), 2);
        }
    }

    void poisonKills()
    {
        Game game = withItems({"12>...", "......", "......", "......"}, {Twist::Poison},
                              {{Item::Kind::Poison, {3, 0}}, {Item::Kind::Food, {5, 3}}});
        play(game, ".");
        QCOMPARE(game.snake().death()->cause, Cause::Poison);
    }

    void eachFoodHasAPoisonThatMovesAtEveryMeal()
    {
        QCOMPARE(cellsOf(onField({Twist::Poison}, 3), Item::Kind::Poison).size(), 3U);

        GameSetup setup = onField({Twist::Poison}).setup();
        setup.map.tiles[{11, 8}] = Tile::food();
        Game game(setup);
        const std::vector<Cell> before = cellsOf(game, Item::Kind::Poison);
        play(game, ".");
        QCOMPARE(cellsOf(game, Item::Kind::Poison), before);
        play(game, ".");
        QCOMPARE(cellsOf(game, Item::Kind::Poison).size(), 1U);
        QVERIFY(cellsOf(game, Item::Kind::Poison) != before);
    }

    void aFoodIsAWallUntilItsKeyIsTaken()
    {
        const Game locked =
            withItems({"12>...", "......", "......", "......"}, {Twist::Keys},
                      {{Item::Kind::LockedFood, {3, 0}},
                       {.kind = Item::Kind::Key, .cell = {2, 1}, .partner = Cell{3, 0}}});
        QCOMPARE(pictureOf(locked), (Rows{"oo>%..", "..?...", "......", "......"}));
        Game hasty = locked;
        play(hasty, ".");
        QCOMPARE(hasty.snake().death()->cause, Cause::Wall);

        Game game = locked;
        play(game, "D.");
        QVERIFY(happened(game, Event::TookKey));
        QCOMPARE(pictureOf(game), (Rows{".oo*..", "..v...", "......", "......"}));
        play(game, "R.U.");
        QCOMPARE(game.tally().eaten, 1);
    }

    void oneKeyOpensBothFoodsOfAPair()
    {
        const Game game = onField({Twist::Keys, Twist::Warp});
        QCOMPARE(cellsOf(game, Item::Kind::LockedFood).size(), 2U);
        QCOMPARE(cellsOf(game, Item::Kind::Key).size(), 1U);
    }

    void aWallRisesAfterTheFirstFoodTheThirdAndSoOn()
    {
        GameSetup setup = onField({Twist::Walls}).setup();
        for (int x = 10; x < 15; ++x) {
            setup.map.tiles[{x, 8}] = Tile::food();
        }
        Game game(setup);
        for (const std::size_t walls : {1U, 1U, 2U, 2U, 3U}) {
            game.tick();
            QCOMPARE(game.position().addedWalls().size(), walls);
        }
        QVERIFY(happened(game, Event::WallAdded));
    }

    void noWallRisesWhereNoCellHasFloorAllRound()
    {
        Game game = drawnGame({"##########", "#12>*....#", "#........#", "##########"},
                              {.twists = {Twist::Walls}});
        play(game, ".");
        QCOMPARE(game.tally().eaten, 1);
        QVERIFY(game.position().addedWalls().empty());
    }

    void theDarkShowsWhatIsNearTheHeadOrAFoodAndBeyondAnEdge()
    {
        Rows rows(9, "................");
        rows[4] = ".>.......*......";
        const std::vector<Light> lights =
            lightsOf(drawnGame(rows, {.twists = {Twist::Dark}}).position());
        for (const Cell cell : CellRange({16, 9})) {
            rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] =
                isLit(lights, cell) ? 'o' : ' ';
        }
        // clang-format off
        QCOMPARE(rows, (Rows{"                ",
                             "ooo             ",
                             "oooo            ",
                             "ooooo   ooo   oo",
                             "ooooo   ooo   oo",
                             "ooooo   ooo   oo",
                             "oooo            ",
                             "ooo             ",
                             "                "}));
        // clang-format on
    }

    void theDarkChangesNothingButTheTable()
    {
        Game dark = onField({Twist::Dark});
        Game plain = onField({});
        play(dark, "..U...L..");
        play(plain, "..U...L..");
        QCOMPARE(pictureOf(dark), pictureOf(plain));
        QVERIFY(fingerprintOf(dark.setup()) != fingerprintOf(plain.setup()));
    }

    void thePlayerTakesTheStartThatTheMapNames()
    {
        GameSetup setup = drawnSetup({"..>...", "......", "..>...", "..>..."});
        setup.rules = {.length = 1, .snakes = 3};
        const Hash first = fingerprintOf(setup);
        setup.map.info.playerStart = 3;
        const Game game(setup);
        QCOMPARE(bodyOf(game), (std::vector<Cell>{{2, 3}}));
        QCOMPARE(game.snake(SnakeId{1}).head(), (Cell{2, 0}));
        QCOMPARE(game.snake(SnakeId{2}).head(), (Cell{2, 2}));
        QVERIFY(fingerprintOf(setup) != first);
    }
};

QTEST_GUILESS_MAIN(TwistsTest)
#include "twists_test.moc"
