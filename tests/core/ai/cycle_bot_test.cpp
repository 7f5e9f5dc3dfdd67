#include "core/ai/autopilot.h"
#include "core/ai/hamilton/cycle_search.h"
#include "core/ai/solver/trial.h"
#include "core/library/map_library.h"
#include "tests/support/drawn_game.h"
#include "tests/support/winnable_maps.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

/// Sizes, shares of wall, open edges and portals all vary with the number.
GameSetup winnableSetup(int number, Rules rules = {})
{
    const auto seed = static_cast<Seed>(number);
    return {.map = mapOf({.floor = {6 + number % 7, 6 + number % 5},
                          .wallPercent = 10 + number % 21,
                          .wraps = number % 3 == 0,
                          .portalPairs = number % 4,
                          .seed = seed}),
            .rules = rules,
            .seed = seed};
}

struct Ending {
    Verdict verdict = Verdict::Lost;
    Tick moves = 0;
    int covered = 0;
    int cells = 0;
};

Ending endingOf(const GameSetup& setup)
{
    AutopilotGame play(setup);
    while (!play.verdict()) {
        play.step();
    }
    return {*play.verdict(), play.game().ticks(), play.covered(),
            play.game().position().foodCells().count()};
}

void step(Game& game, Bot& bot)
{
    game.press(inputFor(bot.choose(game.position(), kFirstSnake)));
    game.tick();
}

/// The cells that the longest cycle found leaves out.
std::ptrdiff_t cellsOffCycle(const Map& map)
{
    const Game game({.map = map});
    const FloorGraph graph(game.position().board(), game.position().foodCells());
    CycleSearch search(graph);
    while (!search.isComplete() && !search.isSpent()) {
        search.advance(1'000'000);
    }
    return graph.count() - std::ssize(search.best());
}

} // namespace

class CycleBotTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheCycleOfALargeMap()
    {
        for (int number = 0; number < 4; ++number) {
            QCOMPARE(cellsOffCycle(mapOf({.floor = {41, 39},
                                          .wallPercent = 25,
                                          .wraps = number % 2 == 0,
                                          .portalPairs = number,
                                          .seed = static_cast<Seed>(number)})),
                     0);
        }
    }

    void winsWhereACycleWasBuiltIn()
    {
        for (int number = 0; number < 120; ++number) {
            QVERIFY2(endingOf(winnableSetup(number)).verdict == Verdict::Won,
                     QByteArray::number(number));
        }
    }

    void winsUnderOtherRules()
    {
        int number = 200;
        for (const Rules& rules :
             {Rules{.length = 1}, Rules{.length = 2}, Rules{.length = 9}, Rules{.foods = 5},
              presetOf(Mode::Dash).rules, presetOf(Mode::Arcade).rules}) {
            for (const int end = number + 12; number < end; ++number) {
                QVERIFY2(endingOf(winnableSetup(number, rules)).verdict == Verdict::Won,
                         QByteArray::number(number));
            }
        }
    }

    void winsWhenItTakesOverInMidGame()
    {
        for (int number = 300; number < 324; ++number) {
            Game game(winnableSetup(number));
            const int cells = game.position().foodCells().count();
            for (const int percent : {25, 50, 90, 100}) {
                Autopilot bot;
                for (int moves = cells * cells;
                     moves > 0 && !game.isOver() && 100 * game.snake().length() < percent * cells;
                     --moves) {
                    step(game, bot);
                }
            }
            QVERIFY2(game.status() == Status::Won, QByteArray::number(number));
        }
    }

    void needsFarFewerMovesThanAFixedCycle()
    {
        for (const int wallPercent : {10, 25}) {
            const Ending ending = endingOf(
                {.map = mapOf({.floor = {28, 26}, .wallPercent = wallPercent, .seed = Seed{1}}),
                 .seed = Seed{1}});
            QCOMPARE(ending.verdict, Verdict::Won);
            const Tick roundFixedCycle = Tick{ending.cells} * ending.cells / 4;
            QVERIFY2(2 * ending.moves < roundFixedCycle, QByteArray::number(ending.moves));
        }
    }

    void plansAWayOverFreeCellsToTheFood()
    {
        Game game(winnableSetup(4));
        Autopilot bot;
        int plansToFood = 0;
        while (!game.isOver()) {
            const Position before = game.position();
            step(game, bot);
            Cell from = game.snake().head();
            for (const Cell cell : bot.plan()) {
                QVERIFY(std::ranges::any_of(kHeadings, [&](Heading heading) {
                    return before.board().neighbour(from, heading) == cell;
                }));
                from = cell;
            }
            plansToFood += before.food().contains(from) ? 1 : 0;
        }
        QCOMPARE(game.status(), Status::Won);
        QVERIFY(2 * Tick{plansToFood} > game.ticks());
    }

    void eatsTheCellsThatNoCycleCanHold()
    {
        // Four walls on one colour leave four cells too many of the other.
        Map map = emptyField({12, 12});
        for (const Cell cell : {Cell{3, 3}, Cell{9, 3}, Cell{4, 10}, Cell{10, 10}}) {
            map.tiles[cell] = Tile::wall();
        }
        QCOMPARE(cellsOffCycle(map), 4);
        for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}}) {
            const Ending ending = endingOf({.map = map, .seed = seed});
            QCOMPARE(ending.verdict, Verdict::Lost);
            QVERIFY2(ending.covered >= ending.cells - 4, QByteArray::number(ending.covered));
        }
    }

    void fetchesFoodFromARoomWithOneDoor()
    {
        // No cycle has both rooms, but a snake that is shorter than either can go to and fro.
        const Ending ending = endingOf(drawnSetup({"#################", //
                                                   "#.......#.......#", //
                                                   "#.....>.#.......#", //
                                                   "#.......#.......#", //
                                                   "#...............#", //
                                                   "#.......#.......#", //
                                                   "#.......#.......#", //
                                                   "#################"}));
        QCOMPARE(ending.verdict, Verdict::Lost);
        QVERIFY2(ending.covered >= 30, QByteArray::number(ending.covered));
    }

    void winsWhereOnlyTryingEveryWayFindsTheCycle()
    {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const Rows rows{".B^.", "#.B#", "A...", ".A.."};
            QCOMPARE(endingOf(drawnSetup(rows, Mode::Classic, Seed{seed})).verdict, Verdict::Won);
        }
    }

    void neverStallsOnAMapWithScatteredWalls()
    {
        for (std::uint64_t number = 0; number < 150; ++number) {
            Random random(Seed{number});
            Map map = emptyField({6 + random.below(3), 5 + random.below(3)});
            for (int walls = 2 + random.below(6); walls > 0; --walls) {
                Tile& tile = map.tiles[{1 + random.below(6), 1 + random.below(5)}];
                tile = tile.isStart() ? tile : Tile::wall();
            }
            QVERIFY2(endingOf({.map = map, .seed = Seed{number}}).verdict != Verdict::Stalled,
                     QByteArray::number(number));
        }
    }

    void aShortSnakeDoesNotWaitOutsideASmallRoom()
    {
        Rows rows{"##############################", //
                  "#........................#...#", //
                  "#.....>....................*.#", //
                  "#........................#...#", //
                  "#........................#####"};
        rows.insert(rows.end(), 15, "#............................#");
        rows.emplace_back(30, '#');
        AutopilotGame play(drawnSetup(rows));
        while (!play.verdict() && play.game().ticks() < 300) {
            play.step();
        }
        QVERIFY(!play.verdict() && play.game().tally().eaten >= 2);
    }

    void fillsNearlyAllOfABuiltInMapWithNoCycle()
    {
        const Ending ending = endingOf({.map = *builtInMap("arena-colosseum"), .seed = Seed{1}});
        QVERIFY2(100 * ending.covered >= 97 * ending.cells, QByteArray::number(ending.covered));
    }
};

QTEST_APPLESS_MAIN(CycleBotTest)
#include "cycle_bot_test.moc"
