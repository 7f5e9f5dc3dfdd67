#include "core/ai/solver/trial.h"
#include "core/library/map_library.h"
#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

GameSetup fieldSetup(Size floor, Rules rules = {})
{
    return {.map = emptyField(floor),
            .rules = rules,
            .seed = Seed{1},
            .controllers = {ControllerKind::Autopilot}};
}

TrialReport trialOf(const GameSetup& setup, int games)
{
    return runTrial(setup, {.games = games, .threads = 1});
}

/// A field of odd by odd cells may be left with one free.
bool fillsField(GameSetup setup, Size floor)
{
    return std::ranges::all_of(std::array{Seed{1}, Seed{2}, Seed{3}}, [&](Seed seed) {
        setup.seed = seed;
        const TrialReport report = trialOf(setup, 1);
        return report.won == 1
               || (floor.area() % 2 == 1 && report.cellsCovered == floor.area() - 1);
    });
}

void addFields(int smallest, int largest, int step)
{
    for (int width = smallest; width <= largest; width += step) {
        for (int height = smallest; height <= largest; height += step) {
            QTest::addRow("%dx%d", width, height) << width << height;
        }
    }
}

void addFieldColumns()
{
    QTest::addColumn<int>("width");
    QTest::addColumn<int>("height");
}

Size fetchField()
{
    QFETCH(int, width);
    QFETCH(int, height);
    return {width, height};
}

void playOn(Recorder& recorder, BotControllers& bots, int ticks)
{
    for (int tick = 0; tick < ticks && !recorder.game().isOver(); ++tick) {
        bots.steer(recorder);
        recorder.tick();
    }
}

} // namespace

class AutopilotTest : public QObject {
    Q_OBJECT

private slots:
    void winsOnEveryField_data()
    {
        addFieldColumns();
        addFields(4, 12, 1);
        QTest::newRow("4x31") << 4 << 31;
        QTest::newRow("30x5") << 30 << 5;
        QTest::newRow("25x5") << 25 << 5;
    }

    void winsOnEveryField()
    {
        const Size floor = fetchField();
        for (const int length : {1, 4, 5}) {
            QCOMPARE(trialOf(fieldSetup(floor, {.length = length}), 1).won, 1);
        }
    }

    void fillsAFieldUnderAnyRules_data()
    {
        addFieldColumns();
        addFields(4, 7, 1);
    }

    void fillsAFieldUnderAnyRules()
    {
        const Size floor = fetchField();
        for (const Rules& rules :
             {Rules{.length = 2}, Rules{.foods = 2}, Rules{.foods = 7}, Rules{.foods = 99},
              presetOf(Mode::Dash).rules, presetOf(Mode::Arcade).rules}) {
            GameSetup setup = fieldSetup(floor, rules);
            QVERIFY(fillsField(setup, floor));
            setup.map.tiles = withoutBorder(setup.map.tiles);
            QVERIFY(fillsField(setup, floor));
        }
    }

    void fillsAFieldFromAnyLength_data()
    {
        addFieldColumns();
        addFields(4, 7, 1);
    }

    void fillsAFieldFromAnyLength()
    {
        const Size floor = fetchField();
        for (const int length : {8, floor.area() - 3, kStartLength.max}) {
            GameSetup setup = fieldSetup(floor, {.length = length, .foods = 3});
            QVERIFY(fillsField(setup, floor));
            setup.map.tiles = withoutBorder(setup.map.tiles);
            QVERIFY(fillsField(setup, floor));
        }
    }

    void winsAnOddFieldWhereItsTailNeverMoves()
    {
        QCOMPARE(trialOf(fieldSetup({5, 5}, {.foods = 20}), 50).won, 50);
        QCOMPARE(trialOf(fieldSetup({15, 13}, {.length = kStartLength.max}), 1).won, 1);
    }

    void endsOneShortWhereItsTailIsStuckOnTheRarerColour()
    {
        const TrialReport report = trialOf(fieldSetup({7, 7}, {.foods = 99}), 1);
        QCOMPARE(report.cellsCovered, 48);
    }

    void winsFromAStartAnywhereOnAField()
    {
        const Size floor{6, 5};
        for (const Cell cell : CellRange(floor)) {
            for (const Heading heading : kHeadings) {
                GameSetup setup = fieldSetup(floor);
                setup.map.tiles[startsOf(setup.map.tiles).front().cell] = Tile::floor();
                setup.map.tiles[{cell.x + 1, cell.y + 1}] = Tile::start(heading);
                const bool facesWall = !floor.contains(shifted(cell, heading));
                QVERIFY2(facesWall || trialOf(setup, 1).won == 1,
                         qPrintable(QString("%1,%2").arg(cell.x).arg(cell.y)));
            }
        }
    }

    void winsWhereWallsAndPortalsLeaveWholeBlocks()
    {
        const GameSetup setup = drawnSetup({"############", //
                                            "#....##....A", //
                                            "#.>..##....B", //
                                            "A....#######", //
                                            "B....#######", //
                                            "############"});
        QCOMPARE(trialOf(setup, 10).won, 10);
    }

    void winsWhenItTakesOverInMidGame_data()
    {
        addFieldColumns();
        addFields(6, 7, 1);
    }

    void winsWhenItTakesOverInMidGame()
    {
        const GameSetup setup = fieldSetup(fetchField(), {.length = 9});
        Recorder recorder(setup);
        for (int stint = 0; stint < 2000 && !recorder.game().isOver(); ++stint) {
            BotControllers newBots(setup);
            playOn(recorder, newBots, 7);
        }
        QCOMPARE(recorder.game().status(), Status::Won);
    }

    void needsFewerMovesThanTheBestPublishedAgent()
    {
        QVERIFY(trialOf(fieldSetup({10, 10}, {.length = 1}), 30).meanMoves().value() < 967);
        QVERIFY(trialOf(fieldSetup({20, 20}, {.length = 1}), 2).meanMoves().value() < 11'196);
    }

    void goesWhereItsPlanSays()
    {
        const GameSetup setup = fieldSetup({12, 12});
        Recorder recorder(setup);
        BotControllers bots(setup);
        for (int meal = 1; meal <= 40; ++meal) {
            playOn(recorder, bots, 1);
            const std::span<const Cell> plan = bots.planOf(kFirstSnake);
            for (const Cell cell : std::vector(plan.begin(), plan.end())) {
                playOn(recorder, bots, 1);
                QCOMPARE(recorder.game().snake().head(), cell);
            }
            QCOMPARE(recorder.game().tally().eaten, meal);
        }
    }

    /// autopilot_bench plays every built-in map.
    void fillsMostOfAMapWithoutLanesAndNeverStalls()
    {
        GameSetup setup = drawnSetup({"####...####", //
                                      "#.........#", //
                                      "#.A...#...#", //
                                      "......#....", //
                                      "...>..#..A.", //
                                      "#.#.......#", //
                                      "#.........#", //
                                      "####...####"});
        for (const int foods : {1, 5}) {
            setup.rules.foods = foods;
            const TrialReport report = trialOf(setup, 10);
            QCOMPARE(report.stalled, 0);
            QVERIFY2(report.meanFill() > 0.9, qPrintable(QString::number(report.meanFill())));
        }
    }

    void winsABuiltInMapWithPortals()
    {
        const TrialReport report = trialOf({.map = *builtInMap("wormholes"), .seed = Seed{1}}, 1);
        QCOMPARE(report.won, 1);
    }

    void goesStraightForFoodJustBeyondADoor()
    {
        // The body will be in the door, so the tail is out of reach for a while after the meal.
        AutopilotGame play(drawnSetup({"##############", //
                                       "#......#.....#", //
                                       "#....>...*...#", //
                                       "#......#.....#", //
                                       "#......#.....#", //
                                       "##############"}));
        for (int move = 0; move < 4; ++move) {
            play.step();
        }
        QCOMPARE(play.game().tally().eaten, 1);
    }

    void eatsWhatItCanInACorridor()
    {
        const TrialReport report = trialOf(drawnSetup({"##########", //
                                                       "#>..*...*#", //
                                                       "##########", //
                                                       "##########"}),
                                           1);
        QCOMPARE(report.stalled, 0);
        QCOMPARE(report.meanFill(), 7.0 / 8);
    }

    void reachesAGoalBesideARival()
    {
        GameSetup setup{.mode = Mode::Campaign,
                        .map = *builtInMap(kDefaultArenaId),
                        .rules = {.snakes = 2, .goal = 10},
                        .seed = Seed{1},
                        .controllers = {ControllerKind::Person, ControllerKind::EasyBot}};
        // Nothing makes it safe from a rival, which traps it in about one game of a hundred.
        QVERIFY(trialOf(setup, 5).won >= 4);
    }
};

QTEST_APPLESS_MAIN(AutopilotTest)
#include "autopilot_test.moc"
