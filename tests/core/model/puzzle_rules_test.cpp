#include "core/formats/map/map_writer.h"
#include "core/model/pieces.h"
#include "core/model/recorder.h"
#include "core/model/replayer.h"
#include "core/session/game_setup.h"
#include "tests/support/drawn_level.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

using Kinds = std::vector<GameEvent::Kind>;
using enum GameEvent::Kind;

const Rows kHoldTheDoor{"##########", //
                        "#.*...#..#", //
                        "#.>x..1.@#", //
                        "#.....#..#", //
                        "##########"};

Kinds kindsOf(const Game& game)
{
    Kinds kinds;
    std::ranges::transform(game.events(), std::back_inserter(kinds), &GameEvent::kind);
    return kinds;
}

/// The rows, which have `|` between them, above a wall and a food that is out of reach.
Rows overSpareFood(const QString& drawn)
{
    Rows rows;
    for (const QString& row : drawn.split(u'|')) {
        rows.push_back(row.toStdString());
    }
    const std::string wall(rows.front().size(), '#');
    rows.insert(rows.end(), {wall, "#*" + wall.substr(2), wall});
    return rows;
}

void play(Recorder& recorder, std::string_view script)
{
    for (const char symbol : script) {
        if (symbol == '.') {
            recorder.tick();
        } else {
            recorder.press(static_cast<Input>(std::string_view("URDL").find(symbol)));
        }
    }
}

} // namespace

class PuzzleRulesTest : public QObject {
    Q_OBJECT

private slots:
    void eachRuleHolds_data()
    {
        QTest::addColumn<int>("length");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("endsBlocked");
        const auto moves = [](const char* name, int length, const char* before, const char* script,
                              const char* after) {
            QTest::newRow(name) << length << before << script << after << false;
        };
        const auto stops = [](const char* name, int length, const char* before, const char* script,
                              const char* after) {
            QTest::newRow(name) << length << before << script << after << true;
        };
        stops("a wall", 2, ".>#.", ".", "+>#.");
        stops("a shut exit", 2, ".>@.", ".", "+>@.");
        stops("a shut door", 2, ".>1a", ".", "+>1a");
        moves("a key opens its door, and is no food", 2, ".>a1..", "..", "..+>..");
        stops("a door needs every key", 2, ".>a1a.", "..", ".+>1a.");
        stops("a key opens only its colour", 2, ".>b12a", "..", ".+>1/a");
        moves("a door with no key or plate is open", 2, ".>3.", ".", ".+>.");
        moves("the tail holds a plate as the head enters", 2, ".>x.1.", "...", "..x+>.");
        stops("a short snake has left the plate", 1, ".>x.1.", "...", "..x>1.");
        moves("a door shuts on the body unharmed", 3, "..>z3....", ".....", "...z3++>.");
        stops("a door needs every plate", 2, ".>x1x.", "..", ".+>1x.");
        stops("a door needs its key and its plate", 2, ".>y2b.", "..", ".+>2b.");
        moves("a box holds a plate", 1, ">ox#|.1..", ".D.", "..o#|.v..");
        moves("with an arrow", 1, ">r..", "..", ".r>.");
        moves("across an arrow", 1, ">ud.", "...", ".ud>");
        stops("into an arrow", 1, ">l..", ".", ">l..");
        stops("out of an arrow", 1, "....|>d..", ".U.", "....|.>..");
        moves("a box is pushed, and leaves floor", 1, ">o...", "..", "..>o.");
        moves("a box goes over an edge", 1, "..>o", ".", "o..>");
        moves("a box goes where a key and the start were", 1, "#>ao.|##...", ".D.R..U.L..",
              "#o<..|##...");
        stops("a box and a wall", 1, ">o#.", ".", ">o#.");
        stops("a box and a box", 1, ">oo.", ".", ">oo.");
        stops("a box and a food", 1, ">o*.", ".", ">o*.");
        stops("a box and a key", 1, ">oa.", ".", ">oa.");
        stops("a box and an open door", 1, ">o1.", ".", ">o/.");
        stops("a box and an arrow", 1, ">or.", ".", ">or.");
        stops("a box and an exit", 1, ">o@.", ".", ">o@.");
        stops("a box and a portal", 1, ">oA.A.", ".", ">oA.A.");
        stops("a box and the tail, though that would leave", 3, "..>o", ".", "++>o");
        moves("a head out of a portal pushes", 1, ">A#Ao.", ".", ".A#A>o");
        moves("the head follows the tail", 4, "...>", ".", ">+++");
        stops("but not the tail of a growing snake", 5, "...>", ".", "+++>");
        moves("the body is laid on plain floor only", 3, ".x.>.", "", ".x+>.");
        moves("food stays in a dead end", 1, "#>.*#", "", "#>.*#");
    }

    void eachRuleHolds()
    {
        QFETCH(int, length);
        QFETCH(QString, before);
        QFETCH(QString, script);
        QFETCH(QString, after);
        QFETCH(bool, endsBlocked);
        const std::string header = "foods: 0\nlength: " + std::to_string(length);
        const Tick tries = script.count(u'.');

        Game stepped(levelSetup(drawnLevel(header + "\npace: steps", overSpareFood(before))));
        play(stepped, script.toStdString());
        const QString picture = QString::fromStdString(writePosition(stepped.position()));
        QCOMPARE(QString(picture).replace(u'\n', u'|').left(after.size()), after);
        QCOMPARE(stepped.status(), Status::Running);
        QCOMPARE(stepped.ticks(), tries - (endsBlocked ? 1 : 0));

        Game inRealTime(levelSetup(drawnLevel(header, overSpareFood(before))));
        play(inRealTime, script.toStdString());
        QCOMPARE(inRealTime.status(), endsBlocked ? Status::Dead : Status::Running);
        QCOMPARE(inRealTime.ticks(), tries);
    }

    void theSnakeMustGrowToHoldTheDoor()
    {
        const GameSetup setup = levelSetup(drawnLevel("length: 2\npace: steps", kHoldTheDoor));
        Game straightOn(setup);
        play(straightOn, "......");
        QCOMPARE(straightOn.ticks(), 3);

        Game game(setup);
        play(game, "U.");
        QCOMPARE(kindsOf(game), Kinds({Ate, ExitOpened}));
        QVERIFY(game.position().changes().contains({8, 2}));
        play(game, "R.D.");
        QCOMPARE(kindsOf(game), Kinds({PlateDown, DoorOpened}));
        QVERIFY(game.position().changes().contains({6, 2}));
        QVERIFY(isActive(game.position(), {6, 2}));
        play(game, "R...");
        QCOMPARE(kindsOf(game), Kinds({PlateUp, DoorShut}));
        play(game, ".");
        QCOMPARE(game.status(), Status::Running);
        play(game, ".");
        QCOMPARE(game.status(), Status::Won);
        QCOMPARE(game.ticks(), 8);
    }

    void keysAndBoxesAreReported()
    {
        Game game(levelSetup(drawnLevel("length: 1", overSpareFood(">aoy.|12..."))));
        play(game, ".");
        QCOMPARE(kindsOf(game), Kinds({TookKey, DoorOpened}));
        play(game, ".");
        QCOMPARE(kindsOf(game), Kinds({PushedBox, PlateDown, DoorOpened}));
        QCOMPARE(game.events().front().cell, Cell(3, 0));
        play(game, "."); // The head takes the box's place on the plate.
        QCOMPARE(kindsOf(game), Kinds({PushedBox}));
    }

    void theGoalIsAllTheFoodUnlessItSaysLess()
    {
        const Rows rows{"######", ">*.*.*", "######", "######"};
        for (const auto& [header, moves] : {std::pair{"", 5}, {"goal: 2", 3}, {"goal: 9", 5}}) {
            Game game(levelSetup(drawnLevel(header + std::string("\nfoods: 0\nlength: 1"), rows)));
            play(game, ".....");
            QCOMPARE(game.status(), Status::Won);
            QCOMPARE(game.ticks(), moves);
        }
    }

    void withNoFoodTheExitIsOpenAtOnce()
    {
        Game game(levelSetup(drawnLevel("foods: 0", {"####", ">.@#", "####", "####"})));
        QVERIFY(game.position().isExitOpen());
        play(game, "..");
        QCOMPARE(game.status(), Status::Won);
    }

    void aBlockedStepDropsItsTurnAndLeavesNoTrace()
    {
        const GameSetup setup = levelSetup(drawnLevel("length: 2\npace: steps", kHoldTheDoor));
        Recorder bumped(setup);
        play(bumped, ".D.R.D.");
        QCOMPARE(kindsOf(bumped.game()), Kinds({Blocked}));
        QCOMPARE(bumped.game().events().front().cell, Cell(4, 4));
        play(bumped, "DRU..");
        Recorder clean(setup);
        play(clean, ".D.R.U.");
        QVERIFY(bumped.recording() == clean.recording());
        QVERIFY(outcomeOf(replayed(bumped.recording())) == clean.recording().outcome);
    }

    void oneDirectionIsOneStepAndTheWayBackIsBlocked()
    {
        Recorder recorder(levelSetup(drawnLevel("length: 1\npace: steps", kHoldTheDoor)));
        QVERIFY(recorder.step(Heading::Right));
        QVERIFY(!recorder.step(Heading::Left));
        QCOMPARE(kindsOf(recorder.game()), Kinds({Blocked}));
        QVERIFY(recorder.step(Heading::Up));
        QCOMPARE(recorder.game().ticks(), 2);
    }

    void aStuckSnakeCanGoBackAndItsHintsStay()
    {
        Recorder recorder(levelSetup(drawnLevel("pace: steps", overSpareFood("#>.#"))));
        const Outcome opening = recorder.recording().outcome;
        recorder.step(Heading::Right);
        QVERIFY(recorder.game().isStuck());
        recorder.noteHint();
        recorder.undo();
        recorder.undo();
        QVERIFY(!recorder.game().isStuck());
        QVERIFY(recorder.recording().outcome == opening);
        QCOMPARE(recorder.recording().hints, 1);
    }

    void aRecordingThatRunsIntoAWallStopsThere()
    {
        Recording forged{.setup = levelSetup(drawnLevel("pace: steps", overSpareFood("#>.#"))),
                         .outcome = {.ticks = 9}};
        QCOMPARE(replayed(forged).ticks(), 1);
        QCOMPARE(Recorder(forged).game().ticks(), 1);
    }

    void aPuzzleIsForNoOtherModeAndTakesNoTwistButTheDark()
    {
        const Map map = drawnLevel("", kHoldTheDoor);
        QVERIFY(!setupOn(map, {.mode = Mode::Classic}));
        QVERIFY(!setupOn(map, {.mode = Mode::Campaign, .twists = {Twist::Walls}}));
        QVERIFY(setupOn(map, {.mode = Mode::Campaign, .twists = {Twist::Dark}}));
    }

    void anExitWorksInALevelWithRandomFood()
    {
        const Rows rows{"..>*.@", "......", "......", "......"};
        Game game(levelSetup(drawnLevel("goal: 1\nseed: 1\nlength: 2", rows)));
        play(game, ".");
        QCOMPARE(game.status(), Status::Running);
        QCOMPARE(game.position().food().count(), 1);
        play(game, "..");
        QCOMPARE(game.status(), Status::Won);

        Game hungry(levelSetup(drawnLevel("goal: 3\nseed: 1\nlength: 2", rows)));
        play(hungry, "...");
        QCOMPARE(hungry.status(), Status::Dead);

        Game sprint(setupOn(drawnLevel("", rows), {.mode = Mode::Sprint, .goal = 1}).value());
        play(sprint, ".");
        QCOMPARE(sprint.status(), Status::Won);
    }

    void anOpenExitIsAWallToRivals()
    {
        Game game(levelSetup(drawnLevel("goal: 1\nseed: 1\nlength: 1\nrivals: 1",
                                        {">*....", "......", ">.@...", "......"})));
        play(game, "..");
        QVERIFY(game.position().isExitOpen());
        QCOMPARE(game.snake(SnakeId{1}).death().value().cause, Cause::Wall);
        QCOMPARE(game.status(), Status::Running);
    }

    void aRaceIsLostOnlyToARivalWhoIsFirst_data()
    {
        QTest::addColumn<QString>("race");
        QTest::addColumn<QString>("lane");
        QTest::addColumn<Status>("status");
        QTest::newRow("behind") << "yes" << ">..*.." << Status::Beaten;
        QTest::newRow("level") << "yes" << ">.*..." << Status::Won;
        QTest::newRow("ahead, on the way out") << "yes" << ">*.@.." << Status::Won;
        QTest::newRow("no race") << "no" << ">..*.." << Status::Won;
    }

    void aRaceIsLostOnlyToARivalWhoIsFirst()
    {
        QFETCH(QString, race);
        QFETCH(QString, lane);
        QFETCH(Status, status);
        Game game(levelSetup(
            drawnLevel("goal: 1\nseed: 1\nlength: 1\nrivals: 1\nrivals-race: " + race.toStdString(),
                       {lane.toStdString(), "......", ">.*...", "......"})));
        play(game, "...");
        QCOMPARE(game.status(), status);
    }
};

QTEST_APPLESS_MAIN(PuzzleRulesTest)
#include "puzzle_rules_test.moc"
