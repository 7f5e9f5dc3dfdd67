#include "core/formats/map/map_writer.h"
#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

enum class Two : std::uint8_t { A, B };
enum class Three : std::uint8_t { A, B, C };

template <typename Enum>
constexpr bool kTakesTwoRows = requires { EnumTable<Enum, int>({{Enum::A, 1}, {Enum::B, 2}}); };

/// Whether a table with these two keys is a constant.
template <Two First, Two Second>
constexpr bool kTakesKeys = requires {
    // A type requirement needs its typename, and the casts are the template arguments as printed.
    // NOLINTNEXTLINE(readability-redundant-typename,modernize-avoid-c-style-cast)
    typename std::integral_constant<int, EnumTable<Two, int>({{First, 1}, {Second, 2}})[Two::A]>;
};

static_assert(kTakesTwoRows<Two> && !kTakesTwoRows<Three>);
static_assert(kTakesKeys<Two::B, Two::A> && !kTakesKeys<Two::A, Two::A>);
static_assert(EnumTable<Two, int>({{Two::B, 2}, {Two::A, 1}})[Two::B] == 2);
static_assert(kEnumerators<Three> == std::array{Three::A, Three::B, Three::C});

/// With two portals and open edges.
Game sampleGame()
{
    return drawnGame({"....*.", "12>...", ".A....", "....A.", "......"});
}

} // namespace

class ItemsTest : public QObject {
    Q_OBJECT

private slots:
    void foodAndTheBonusAreItems()
    {
        Position position = sampleGame().position();
        position.setBonus(Item{Item::Kind::Shrink, {0, 4}, 3, 9});
        QCOMPARE(position.items().size(), 2U);
        QVERIFY(*position.itemAt({4, 0}) == (Item{Item::Kind::Food, {4, 0}}));
        QVERIFY(*position.itemAt({0, 4}) == (Item{Item::Kind::Shrink, {0, 4}, 3, 9}));
        QCOMPARE(writePosition(position), "....*.\noo>...\n.A....\n....A.\n$.....\n");

        position.addFood({0, 4});
        QVERIFY(!position.bonus());
        QCOMPARE(position.food().count(), 2);
    }

    void everyWayToFindAnItemAgrees()
    {
        Position position = sampleGame().position();
        Random random(Seed{1});
        for (int step = 0; step < 2000; ++step) {
            const Cell at = position.foodCells()[random.below(position.foodCells().count())];
            if (const int what = random.below(3); what == 0 || position.occupant(at)) {
                position.removeItem(at);
            } else if (what == 1) {
                position.addItem({.kind = Item::Kind::Food, .cell = at, .partner = Cell{1, 1}});
            } else {
                position.setBonus(Item{Item::Kind::ExtraPoints, at});
            }
            QCOMPARE(std::ssize(position.items()),
                     position.food().count() + (position.bonus() ? 1 : 0));
            for (const Cell cell : position.foodCells()) {
                const Item* item = position.itemAt(cell);
                QVERIFY(!item || item->cell == cell);
                QCOMPARE(position.food().contains(cell), item && item->kind == Item::Kind::Food);
                QCOMPARE(position.freeCells().contains(cell), !item && !position.occupant(cell));
            }
        }
    }

    void anAddedWallIsLikeOneOfTheMap()
    {
        const Position before = sampleGame().position();
        for (const Cell wall : before.freeCells()) {
            Position position = before;
            position.forgetChanges();
            position.addWall(wall);
            Tiles tiles = before.board().tiles();
            QVERIFY(tiles[wall].isWalkable());
            tiles[wall] = Tile::wall();
            const Board drawn(tiles);
            QVERIFY(position.board().tiles() == tiles);
            for (const Cell cell : tiles.cells()) {
                for (const Heading heading : kHeadings) {
                    QVERIFY(position.board().neighbour(cell, heading)
                            == drawn.neighbour(cell, heading));
                }
            }
            QVERIFY(position.changes().contains(wall));
            QVERIFY(!position.freeCells().contains(wall) && !position.foodCells().contains(wall));
            QVERIFY(before.foodCells().contains(wall));
        }
    }

    void anAddedWallKillsAndGetsNoFood()
    {
        const Game sample = sampleGame();
        Position position = sample.position();
        position.addWall({3, 1});
        GameSetup setup = sample.setup();
        setup.rules.foods = kFoodCount.max;
        Game game(setup, position);
        game.tick();
        QVERIFY(game.snake().death().value().cause == Cause::Wall);
        QCOMPARE(writePosition(game.position()), "******\noo>#**\n*A****\n****A*\n******\n");
    }
};

QTEST_APPLESS_MAIN(ItemsTest)
#include "items_test.moc"
