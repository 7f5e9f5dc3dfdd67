#include "core/library/recording_file.h"
#include "core/platform/files.h"
#include "core/screens/hud/banners.h"
#include "core/screens/hud/panel.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "tests/core/screens/scripted_front_end.h"
#include "tests/support/languages.h"
#include "tests/support/sample_games.h"

#include <QTest>

using namespace snake;
using namespace snake::screens;
using namespace snake::test;

namespace {

/// Straight on, each tick of 0.14 s eats a food.
constexpr std::string_view kTrack = "name: Track\n\n"
                                    "########################################\n"
                                    "#....>********************************.#\n"
                                    "#......................................#\n"
                                    "#......................................#\n"
                                    "########################################\n";

void startOnTrack(ScriptedFrontEnd& ui, int goal = 12)
{
    std::filesystem::create_directories(ui.profile.maps().folder());
    overwrite(ui.profile.maps().folder() / "track.snakemap", kTrack);
    ui.navigator.start(GameChoice{.mode = Mode::Sprint, .map = "track", .goal = goal});
}

/// Comes back to the start 0.56 s later.
void dawdle(const ScriptedFrontEnd& ui)
{
    for (const Key key : {Key::Down, Key::Left, Key::Up, Key::Right}) {
        ui.step(key);
    }
}

void restart(const ScriptedFrontEnd& ui)
{
    ui.press(keyFor('R'));
}

std::string panelIn(const Session& session)
{
    std::string words;
    for (const PanelRow& row : panelOf(session)) {
        words += english(row.label) + " " + english(row.value) + "|";
    }
    return words;
}

std::string splitsIn(const Session& session)
{
    std::string words;
    for (const SplitRow& row : splitsOf(session)) {
        words +=
            std::to_string(row.foods) + " " + english(row.time) + " " + english(row.lead) + "|";
    }
    return words;
}

std::string timesIn(const Profile& profile)
{
    std::string times;
    for (const TableInfo& table : profile.scores().tables()) {
        for (const StoredGame& row : profile.scores().rows(table.id)) {
            times += english(resultOf(row)) + "|";
        }
    }
    return times;
}

} // namespace

/// Sprints, from the menus to the data folder.
class SprintTest : public QObject {
    Q_OBJECT

private slots:
    void theMenusOfferFourGoalsOnTheSprintsOwnBoard()
    {
        ScriptedFrontEnd ui;
        ui.profile.rememberChoice({.map = "maze", .gear = Gear(2)});
        ui.navigator.start();
        ui.navigator.go(Way::Sprint);
        for (const char* goal : {"25 foods", "100 foods", "All foods", "50 foods"}) {
            ui.pick(Text(goal));
        }
        ui.navigator.showDetails(Way::Sprint);
        QCOMPARE(ui.field<Number>(msg::kWidth).value, 17);
        ui.field<Number>(msg::kHeight).set(9);
        ui.start();
        QCOMPARE(english(titleOf(ui.game().session().game().setup())), "Sprint to 50 · 17×9");
    }

    void everyFifthFoodShowsTheLeadOrLagAgainstTheBest()
    {
        ScriptedFrontEnd ui;
        startOnTrack(ui);
        dawdle(ui);
        ui.play();
        QCOMPARE(english(bannerOf(ui.game().session())->title), "Finished in 0:02.24");
        QCOMPARE(splitsIn(ui.game().session()), "5 0:01.26 |10 0:01.96 |12 0:02.24 |");

        restart(ui);
        ui.play(4);
        QCOMPARE(panelIn(ui.game().session()),
                 "Time 0:00.56|Lead –|Goal 4 / 12|Best 0:02.24|Attempt 2|");
        ui.play(1);
        QVERIFY(panelIn(ui.game().session()).contains("|Ahead by 0.56|"));
        QCOMPARE(splitsIn(ui.game().session()), "5 0:00.70 -0.56|10 0:01.96 |12 0:02.24 |");
        ui.play();
        QCOMPARE(english(bannerOf(ui.game().session())->detail), "New best by 0.56 · attempt 2");
        QCOMPARE(bannerOf(ui.game().session())->feat, Feat::NewBest);

        restart(ui);
        dawdle(ui);
        dawdle(ui);
        ui.play(5);
        QVERIFY(panelIn(ui.game().session()).contains("|Behind by 1.12|"));
        ui.play();
        QCOMPARE(splitsIn(ui.game().session()),
                 "5 0:01.82 +1.12|10 0:02.52 +1.12|12 0:02.80 +1.12|");
        QCOMPARE(bannerOf(ui.game().session())->feat, std::nullopt);
        QCOMPARE(ui.game().result().rank, 3);
        QCOMPARE(timesIn(ui.profile), "0:01.68|0:02.24|0:02.80|");
        QCOMPARE(joined(ui.notices), "");
    }

    void aLongSprintEndsWithASpreadOfItsSplits()
    {
        ScriptedFrontEnd ui;
        startOnTrack(ui, 31);
        ui.play();
        QCOMPARE(splitsOf(ui.game().session()).size(), 5U);
        QCOMPARE(splitsOf(ui.game().session()).back().foods, 31);
    }

    void sameFoodAgainRacesTheRunThatHasJustEnded()
    {
        ScriptedFrontEnd ui;
        startOnTrack(ui);
        dawdle(ui);
        ui.play();
        const Seed seed = ui.game().session().game().setup().seed;
        ui.press(keyFor('G'));
        QCOMPARE(ui.game().session().game().setup().seed, seed);
        QVERIFY(panelIn(ui.game().session()).contains("|Best 0:02.24|"));
        ui.play();
        QCOMPARE(english(bannerOf(ui.game().session())->title), "You beat the ghost by 0.56 s");
        ui.press(keyFor('B'));
        const std::vector<RankedGame>& rows = ui.shown<Scoreboard>().rows;
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(rows[1].kind, RankedGame::Kind::Race);
    }

    void restartingInMidRunCountsAnAttemptAndKeepsNothingElse()
    {
        ScriptedFrontEnd ui;
        startOnTrack(ui, 30);
        for (int attempt = 0; attempt < 7; ++attempt) {
            ui.play(25); // Long enough to be saved on the way.
            QCOMPARE(ui.game().session().phase(), Phase::Running);
            restart(ui);
            QCOMPARE(ui.game().session().game().ticks(), 0);
            restart(ui); // One that never started is no attempt.
        }
        QVERIFY(panelIn(ui.game().session()).contains("|Attempt 8|"));
        QVERIFY(ui.profile.keptGames().empty());
        QVERIFY(ui.profile.scores().allGames().empty());
        QVERIFY(!ui.sayYes);

        Profile later(ui.profile.folder());
        const auto game =
            ActiveGame::start(later, {.mode = Mode::Sprint, .map = "track", .goal = 30});
        QVERIFY(panelIn(*game.value()).contains("|Attempt 8|"));
    }

    void otherGamesDoNotRestartInMidRun()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start(GameChoice());
        ui.play(2);
        restart(ui);
        QCOMPARE(ui.game().session().game().ticks(), 2);
    }

    void aCrashedSprintDoesNotRank()
    {
        ScriptedFrontEnd ui;
        startOnTrack(ui);
        ui.play(6);
        ui.step(Key::Up);
        QCOMPARE(english(bannerOf(ui.game().session())->detail), "6 foods in 0:00.98 · attempt 1");
        QCOMPARE(timesIn(ui.profile), "");
        QCOMPARE(ui.profile.statistics().games, 1);
        QVERIFY(saveRecording(ui.folder / "short.snakegame", ui.game().session().recording()));
        QVERIFY(errorOf(ui.profile.importGame(ui.folder / "short.snakegame"))
                    .contains("did not reach its goal"));
    }

    void everySprintButABriefAttemptWaitsUnderContinue()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        for (const int ticks : {430, 40, 3, 41, 42}) {
            ui.navigator.play(
                {.mode = Mode::Sprint, .foods = 99, .twists = {Twist::Peaceful}, .goal = 200});
            ui.play(ticks);
            ui.press(Key::Escape);
        }
        const std::vector<KeptGame> kept = ui.profile.keptGames();
        QCOMPARE(kept.size(), 4U);
        ui.navigator.resume(kept.front());
        QVERIFY(panelIn(ui.game().session()).contains("|Attempt 5|"));
        QCOMPARE(joined(ui.notices), "");
    }

    void aPausedSprintIsHiddenAndGoesOnAfterACountdown_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<Key>("key");
        for (const char* way : {"key", "focus", "dialog", "size", "continue"}) {
            for (const Key key : {Key::Space, Key::Enter, Key::Up}) {
                QTest::addRow("%s, then %s", way, idOf(key).c_str()) << way << key;
            }
        }
    }

    void aPausedSprintIsHiddenAndGoesOnAfterACountdown()
    {
        QFETCH(QString, way);
        QFETCH(Key, key);
        ScriptedFrontEnd ui;
        startOnTrack(ui);
        QVERIFY(!ui.game().session().hidesBoard());
        for (int lap = 0; lap < 10; ++lap) {
            dawdle(ui);
        }
        if (way == "key") {
            ui.press(keyFor('P'));
        } else if (way == "continue") {
            ui.press(Key::Escape);
            ui.row(msg::kContinue).choose();
        } else {
            using enum PauseReason;
            const std::map<QString, PauseReason> reasons{
                {"focus", Focus}, {"size", Size}, {"dialog", Dialog}};
            const PauseReason reason = reasons.at(way);
            ui.game().session().pause(reason);
            QVERIFY(ui.game().session().hidesBoard());
            ui.game().session().resume(reason);
        }
        Session& session = ui.game().session();
        QVERIFY(session.hidesBoard());

        ui.press(key);
        for (const int count : {3, 2, 1}) {
            QCOMPARE(session.countdown(), count);
            QVERIFY(!session.hidesBoard());
            session.step();
        }
        QCOMPARE(session.game().ticks(), 40);
        session.step();
        QCOMPARE(session.game().tally().eaten, 1); // A key that was pressed blind did not turn it.
    }

    void otherGamesStayInSightAndGoOnAtOnce()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start(GameChoice());
        ui.play(2);
        ui.press(keyFor('P'));
        QVERIFY(!ui.game().session().hidesBoard());
        ui.press(keyFor('P'));
        QCOMPARE(ui.game().session().phase(), Phase::Running);
    }

    void aGhostIsRacedByTimeAndAFriendsRunIsNotThePlayersBest()
    {
        ScriptedFrontEnd ui;
        startOnTrack(ui);
        Recording friends = chasedGame(ui.game().session().game().setup(), 12);
        friends.player = "Bob";
        QVERIFY(saveRecording(ui.folder / "bob.snakegame", friends));
        QVERIFY(ui.profile.importGame(ui.folder / "bob.snakegame"));
        dawdle(ui);
        ui.play();
        restart(ui);
        QVERIFY(panelIn(ui.game().session()).contains("|Best 0:02.24|"));

        ui.navigator.race(ui.folder / "bob.snakegame");
        dawdle(ui);
        ui.play(5);
        QVERIFY(panelIn(ui.game().session()).contains("|Behind by 0.56|"));
        QVERIFY(panelIn(ui.game().session()).contains("|Bob 9 / 12|"));
        ui.play();
        QCOMPARE(english(bannerOf(ui.game().session())->title), "Bob's ghost wins by 0.56 s");
    }

    void onePageHasTheBestTimesByBoardAndGoal()
    {
        ScriptedFrontEnd ui;
        startOnTrack(ui, 25);
        ui.play();
        ui.navigator.play({.mode = Mode::Sprint, .map = "track", .goal = 12});
        ui.play();
        ui.navigator.go(Way::Sprint);
        QVERIFY(pressButton(ui.shown<FormSheet>().links, keyFor('B')));
        std::string page;
        for (const auto& game : ui.shown<Scoreboard>().games) {
            page += joined(
                {game->caption.name, game->caption.detail, shortResultOf(game->best.value())});
        }
        QCOMPARE(page, joined({Text("Track"), Text("Sprint to 12"), Text("0:01.68")})
                           + joined({Text("Track"), Text("Sprint to 25"), Text("0:03.50")}));
        std::function(ui.shown<Scoreboard>().choose)(*ui.shown<Scoreboard>().games[1]);
        QCOMPARE(english(ui.shown<Scoreboard>().caption.detail), "Sprint to 25 · 1 attempt");
        QVERIFY(pressButton(ui.shown<Scoreboard>().gameButtons, keyFor('P')));
        QVERIFY(panelIn(ui.game().session()).contains("|Best 0:03.50|Attempt 2|"));
    }

    void eachCombinationGoalAndGearHasItsOwnTableAndTitle()
    {
        const ScriptedFrontEnd ui;
        std::vector<GameChoice> choices{{.mode = Mode::Sprint, .gear = Gear(8)},
                                        {.mode = Mode::Sprint, .goal = 50},
                                        {.mode = Mode::Sprint, .goal = kAllFoods}};
        for (unsigned bits = 0; bits < 256; ++bits) {
            choices.push_back({.mode = Mode::Sprint, .twists = Twists::fromBits(bits)});
        }
        std::set<std::string> tables;
        std::set<std::string> titles;
        for (const GameChoice& choice : choices) {
            const GameSetup setup = prepareGame(choice, ui.profile.maps()).value().setup;
            tables.insert(tableOf(setup).name);
            titles.insert(english(titleOf(setup)));
        }
        QCOMPARE(tables.size(), choices.size());
        QCOMPARE(titles.size(), choices.size());
        const auto goalFor = [&](int goal) {
            return prepareGame({.mode = Mode::Sprint, .goal = goal}, ui.profile.maps())
                ->setup.rules.goal;
        };
        QCOMPARE(goalFor(251), 251);
        QCOMPARE(goalFor(252), std::nullopt);
    }

    void theChoiceIsRememberedInKeysThatTheFirstReleaseIgnores()
    {
        ScriptedFrontEnd ui;
        const std::filesystem::path file = ui.profile.folder() / "settings.json";
        const auto reread = [&] { return Profile(ui.profile.folder()).settings().choice; };
        for (const GameChoice& choice : {GameChoice{.mode = Mode::Timed, .twists = {Twist::Dark}},
                                         GameChoice{.mode = Mode::Sprint}, GameChoice(),
                                         GameChoice{.mode = Mode::Sprint,
                                                    .twists = {Twist::Walls, Twist::Keys},
                                                    .goal = kAllFoods}}) {
            ui.profile.rememberChoice(choice);
            QCOMPARE(reread(), choice);
            QVERIFY(!contentOf(file).contains("\"sprint\""));
        }
        // As that release leaves the file, when its player picks another mode.
        overwrite(file, R"({"game.mode": "versus",)" + contentOf(file).substr(1));
        QCOMPARE(reread(), GameChoice{.mode = Mode::Versus});
    }
};

QTEST_APPLESS_MAIN(SprintTest)
#include "sprint_test.moc"
