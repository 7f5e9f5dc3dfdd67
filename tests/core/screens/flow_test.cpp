#include "core/library/recording_file.h"
#include "core/platform/files.h"
#include "core/screens/hud/banners.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/replay_page.h"
#include "core/screens/pages/settings_forms.h"
#include "core/screens/pages/shelves.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"
#include "tests/core/screens/scripted_front_end.h"
#include "tests/support/drive_game.h"

#include <QTest>

using namespace snake;
using namespace snake::screens;
using namespace snake::test;

namespace {

/// Going straight on scores 30, and then hits the wall.
constexpr std::string_view kShortMap = "######\n#>***#\n#....#\n######\n";

std::filesystem::path addMap(ScriptedFrontEnd& ui, const std::string& id,
                             const std::string& header = {})
{
    const std::filesystem::path file = ui.profile.maps().folder() / (id + ".snakemap");
    std::filesystem::create_directories(file.parent_path());
    overwrite(file, header + std::string(kShortMap));
    return file;
}

void playShortGame(ScriptedFrontEnd& ui)
{
    addMap(ui, "short");
    ui.navigator.start(GameChoice{.map = "short"});
    ui.play();
}

std::string playersIn(const Profile& profile)
{
    std::string names;
    for (const StoredGame& game : profile.scores().allGames()) {
        names += "[" + game.player + "]";
    }
    return names;
}

bool isAskedForName(const ScriptedFrontEnd& ui)
{
    return std::ranges::count(ui.game().result().notes, msg::kPressToAddName("F3")) > 0;
}

} // namespace

/// The pages, and what each choice leads to, with no edition to draw them.
class FlowTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAGameForOnePersonOffersTwists()
    {
        ScriptedFrontEnd edition;
        edition.navigator.start();
        for (const Way way : {Way::Play, Way::Sprint, Way::Versus}) {
            edition.navigator.go(way);
            const bool isOffered = std::ranges::count(edition.shown<FormSheet>().shelves,
                                                      Text(msg::kTwists), &Shelf::label)
                                   > 0;
            QCOMPARE(isOffered, way != Way::Versus);
        }
    }

    void aSurpriseIsAlwaysNewAndAnyTwistMayBeInIt()
    {
        Twists last;
        unsigned seen = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Twists next = screens::surpriseTwists(last, Random(Seed{seed / 2}));
            QVERIFY(next != last && !next.empty() && next.list().size() <= 3);
            seen |= next.bits();
            last = next;
        }
        QCOMPARE(seen, 255U);
    }
    void everyRowOfEveryMenuLeadsSomewhereAndBack()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        for (const Text& label : std::vector<Text>{
                 msg::kPlay, msg::kNewGame, nameOfWay(Way::Levels), nameOfWay(Way::Daily),
                 nameOfWay(Way::Sprint), nameOfWay(Way::Versus), msg::kHighScores,
                 message("Library"), msg::kHowToPlay}) {
            ui.row(label).choose();
            QVERIFY(ui.place() != Place::Home);
            ui.navigator.back();
            QCOMPARE(ui.place(), Place::Home);
        }
        QCOMPARE(joined(ui.warnings) + joined(ui.notices), "");
    }

    void anExactSizeIsOneStepFurther()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        ui.navigator.go(Way::Play);
        ui.pick(nameOf(Mode::Timed));
        QVERIFY(pressButton(ui.shown<FormSheet>().links, keyFor('M')));
        const auto maps = ui.field<Choice>(msg::kMap);
        maps.set(maps.options.size() - 1);
        ui.field<Number>(msg::kWidth).set(33);
        QCOMPARE(ui.shown<FormSheet>().picture->size(), (Size{35, 17}));
        ui.start();
        QVERIFY(ui.profile.settings().choice
                == (GameChoice{.mode = Mode::Timed, .field = Size{33, 15}}));
        ui.press(Key::Escape);
        QCOMPARE(ui.place(), Place::Home);
    }

    void theNewestOwnMapIsAmongTheBoardsUnlessAnotherIsChosen()
    {
        ScriptedFrontEnd ui;
        const auto now = std::filesystem::file_time_type::clock::now();
        std::filesystem::last_write_time(addMap(ui, "old"), now - std::chrono::hours(2));
        std::filesystem::last_write_time(addMap(ui, "recent"), now - std::chrono::hours(1));
        addMap(ui, "level", "goal: 2\n\n");
        const auto lastBoard = [&] {
            ui.navigator.go(Way::Play);
            while (ui.navigator.isReadingMaps()) {
                ui.navigator.readMoreMaps();
            }
            return ui.shown<FormSheet>().shelves.at(1).options.back();
        };
        ui.navigator.start();
        lastBoard().choose();
        QCOMPARE(ui.navigator.choiceFor(Way::Play).map, "recent");
        ui.navigator.change({.map = "old"});
        QVERIFY(lastBoard().isChosen);
    }

    void eachWayRemembersItsOwnChoicesThroughARestart()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        ui.navigator.go(Way::Play);
        for (const char* name : {"Timed", "Small (10×9)", "Fast", "5 foods", "Dark"}) {
            ui.pick(Text(name));
        }
        ui.navigator.go(Way::Sprint);
        ui.pick(Text("50 foods"));
        ui.pick(Text("Walls"));
        ui.navigator.go(Way::Versus);
        ui.pick(Text("3 bots"));
        ui.navigator.go(Way::Levels);
        ui.playCard(builtInPack(kCampaignPackId)->level(2).info.name);

        const Settings settings = Profile(ui.profile.folder()).settings();
        QCOMPARE(settings.choiceFor(Way::Play), (GameChoice{.mode = Mode::Timed,
                                                            .map = "field-small",
                                                            .foods = 5,
                                                            .gear = Gear(9),
                                                            .twists = {Twist::Dark}}));
        QCOMPARE(settings.choiceFor(Way::Sprint),
                 (GameChoice{.mode = Mode::Sprint, .twists = {Twist::Walls}, .goal = 50}));
        QCOMPARE(settings.choiceFor(Way::Versus), (GameChoice{.mode = Mode::Versus, .bots = 3}));
        ui.navigator.go(Place::Home);
        ui.row(msg::kPlay).choose();
        QCOMPARE(ui.game().session().game().setup().mode, Mode::Timed);
    }

    void aGearRaisedBeforeTheFirstMoveStays()
    {
        ScriptedFrontEnd ui;
        ui.profile.rememberChoice({.map = addMap(ui, "short").stem().string()});
        ui.navigator.start();
        ui.row(msg::kPlay).choose();
        ui.press(Key::F1);
        ui.play(1);
        ui.press(Key::F1); // In mid-game, so it is for this game alone.
        ui.play();
        ui.press(Key::Enter);
        QCOMPARE(ui.game().session().phase(), Phase::Ready);
        QCOMPARE(ui.game().session().game().gear(), Gear(6));
        QCOMPARE(Profile(ui.profile.folder()).settings().choiceFor(Way::Play).gear, Gear(6));
    }

    void aGearRaisedInALevelStaysForTheNext()
    {
        ScriptedFrontEnd ui;
        addMap(ui, "one", "name: One\ngoal: 2\n");
        addMap(ui, "two", "name: Two\ngoal: 3\n");
        ui.navigator.start();
        ui.navigator.choose({.mode = Mode::Campaign, .pack = std::string(kLoosePackId)});
        ui.press(Key::F1);
        ui.play();
        ui.game().obey(Request::NextLevel);
        QCOMPARE(ui.game().session().game().setup().map.info.name, "Two");
        QCOMPARE(ui.game().session().game().gear(), Gear(6));
        QCOMPARE(ui.navigator.choiceFor(Way::Levels).gear, Gear(6));
        QCOMPARE(ui.navigator.choiceFor(Way::Play).gear, std::nullopt);
    }

    void theGameJustLeftIsTheThingToDoNext()
    {
        ScriptedFrontEnd ui;
        advance(*startFeast(ui.profile), 3);
        addMap(ui, "short");
        ui.navigator.start(GameChoice{.map = "short"});
        ui.play(1);
        ui.press(Key::Escape);
        const std::vector<Row> lead = ui.shown<Menu>().sections.at(0).rows;
        QVERIFY(lead.front().label == Text(msg::kPlay)); // Nothing changes its place.
        QVERIFY(lead.back().isDefault);
        lead.back().choose();
        QCOMPARE(ui.game().session().game().ticks(), 1);
    }

    void theDailyChallengeDoesNotBecomeWhatPlayStarts()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        ui.navigator.go(Way::Daily);
        ui.start();
        QCOMPARE(ui.place(), Place::Game);
        QVERIFY(ui.navigator.choiceFor(Way::Play) == GameChoice());
    }

    void aMatchOffersOnlyMapsWithRoomAndOpensOnItsOwn()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        ui.navigator.showDetails(Way::Versus);
        const auto maps = ui.field<Choice>(msg::kMap);
        QVERIFY(maps.pictureOf(maps.current) == builtInMap(kDefaultArenaId));
        for (std::size_t index = 0; index < maps.options.size(); ++index) {
            QVERIFY(startsOf(maps.pictureOf(index)->tiles).size() > 1);
        }
    }

    void aMapWithAGoalIsPlayedAsALevelFromEveryMenu_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"maps", "levels", "file"}) {
            QTest::newRow(way) << way;
        }
    }

    void aMapWithAGoalIsPlayedAsALevelFromEveryMenu()
    {
        QFETCH(QString, way);
        ScriptedFrontEnd ui;
        const std::filesystem::path file =
            addMap(ui, "gift", "name: Gift\ngoal: 2\nstar-moves: 2 5\n");
        ui.navigator.start();
        if (way == "file") {
            ui.navigator.open(file);
        } else if (way == "levels") {
            ui.navigator.play({.mode = Mode::Campaign, .pack = std::string(kLoosePackId)});
        } else {
            ui.navigator.go(Place::Library);
            ui.playCard("Gift");
        }
        ui.play();
        QCOMPARE(bannerOf(ui.game().session())->stars, 3);
    }

    void aMakersWarningsStayOutOfPlay()
    {
        ScriptedFrontEnd ui;
        addMap(ui, "odd", "goal: many\nseed: none\n");
        ui.navigator.start(GameChoice{.map = "odd"});
        QCOMPARE(ui.game().session().phase(), Phase::Ready);
        QCOMPARE(ui.remarks.size(), 0U);
    }

    void noKeyButTheNamesOwnOpensTheName()
    {
        for (unsigned code = 1; code <= std::to_underlying(Key::F12); ++code) {
            const auto key = static_cast<Key>(code);
            if (keyWithId(idOf(key)) != key) {
                continue;
            }
            ScriptedFrontEnd ui;
            playShortGame(ui);
            QVERIFY(isAskedForName(ui));
            QVERIFY(!joined(ui.game().result().notes).contains('?')); // Nothing can be typed yet.
            ui.press(key);
            QCOMPARE(ui.type != nullptr, key == Key::F3);
            QCOMPARE(ui.profile.settings().playerName + playersIn(ui.profile), "[]");
        }
    }

    void theNameIsAskedOnceAndCanBeChanged()
    {
        ScriptedFrontEnd ui;
        playShortGame(ui);
        ui.press(Key::F3);
        ui.type("Ann");
        QCOMPARE(ui.game().result().neighbours.at(0).game.player, "Ann");

        ui.press(keyFor('R'));
        ui.play();
        QVERIFY(!isAskedForName(ui));
        QCOMPARE(playersIn(ui.profile), "[Ann][Ann]");
        ui.press(Key::F3);
        ui.type("Bo");
        const std::string players = playersIn(ui.profile);
        QVERIFY(players == "[Ann][Bo]" || players == "[Bo][Ann]");
        QCOMPARE(ui.profile.settings().playerName, "Bo");
    }

    void aQuestionThatWasPassedOverIsNotAskedAgain()
    {
        ScriptedFrontEnd ui;
        playShortGame(ui);
        ui.press(keyFor('Y'));
        ui.play();
        QVERIFY(!isAskedForName(ui));
        QVERIFY(ui.game().result().buttons.at(0).label == msg::kEnterName);
        ui.press(Key::F3);
        ui.type("Ann");
        QCOMPARE(playersIn(ui.profile), "[Ann][Ann]");
    }

    void aNameGivenInAnotherProgramHoldsForTheGameInHand()
    {
        ScriptedFrontEnd ui;
        addMap(ui, "short");
        ui.navigator.start(GameChoice{.map = "short"});
        Profile(ui.profile.folder()).changeSettings([](Settings& settings) {
            settings.playerName = "Bo";
        });
        ui.play();
        QCOMPARE(playersIn(ui.profile), "[Bo]");
    }

    void theNamesKeyGivesWayToOneThatSteers()
    {
        ScriptedFrontEnd ui;
        ui.profile.changeSettings(
            [](Settings& settings) { settings.keymap.bind("up", {Key::F3}); });
        playShortGame(ui);
        ui.press(Key::F3);
        QVERIFY(ui.type == nullptr);
        QCOMPARE(ui.game().result().buttons.at(0).key, Key::F4);
    }

    void thePlayersKeysAreUsed()
    {
        ScriptedFrontEnd ui;
        ui.profile.changeSettings(
            [](Settings& settings) { settings.keymap.bind("pause", {Key::F5}); });
        ui.navigator.start(GameChoice());
        ui.press(Key::F5);
        QCOMPARE(ui.game().session().phase(), Phase::Paused);
    }

    void actionsPlayAWholeGameWithNoKey()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start(GameChoice{.mode = Mode::Versus, .players = 2});
        PlaySession& session = ui.game().session();
        const Heading left = anticlockwise(session.game().snake(SnakeId{1}).heading());
        session.perform({Action::Accept});
        while (session.phase() != Phase::Running) {
            session.step();
        }
        session.perform(
            {static_cast<Action>(left), ui.game().keys().snakeOf(0)}); // The one on the right.
        session.step();
        QCOMPARE(session.game().snake(SnakeId{1}).heading(), left);
        ui.game().obey(session.perform({Action::Leave}));
        QCOMPARE(ui.place(), Place::Home);
    }

    void oneKeptGameGoesOnAtOnceAndTwoAreListed()
    {
        ScriptedFrontEnd ui;
        advance(*startFeast(ui.profile), 2);
        ui.navigator.start();
        ui.row(msg::kContinue).choose();
        QCOMPARE(ui.game().session().game().ticks(), 2);
        ui.press(Key::Escape);

        advance(*startFeast(ui.profile), 3);
        ui.navigator.go(Place::HowToPlay);
        ui.navigator.back();
        ui.row(msg::kContinue).choose();
        const std::vector<Row> rows = ui.shown<Menu>().sections.at(0).rows;
        QCOMPARE(rows.size(), 2U);
        QVERIFY(pressButton(rows[0].buttons, Key::Delete));
        QCOMPARE(ui.profile.keptGames().size(), 2U);
        ui.sayYes();
        QCOMPARE(ui.shown<Menu>().sections.at(0).rows.size(), 1U);
        QCOMPARE(ui.profile.statistics().games, 1);
    }

    void startingUpReadsOnlyTheLatestOfManyKeptGames()
    {
        ScriptedFrontEnd ui;
        for (int game = 0; game < 30; ++game) {
            advance(*startFeast(ui.profile), 2);
        }
        const std::filesystem::path oldest = ui.profile.keptGames().back().file;
        overwrite(oldest, "noise");
        std::filesystem::last_write_time(oldest, std::filesystem::last_write_time(oldest)
                                                     - std::chrono::hours(1));
        ui.navigator.start();
        QCOMPARE(joined(ui.notices), "");
        QCOMPARE(ui.row(msg::kContinue).detail.in(Language::English), "30 unfinished games");

        ui.row(msg::kContinue).choose();
        QCOMPARE(ui.shown<Menu>().sections.at(0).rows.size(), 29U);
        QVERIFY(joined(ui.notices).contains("damaged"));
    }

    void aRaceStartsInTheGhostsGearAndSaysWhoseItIs_data()
    {
        QTest::addColumn<QString>("header");
        QTest::newRow("a map") << "";
        QTest::newRow("a level with a gear of its own") << "goal: 9\ngear: 5\n";
    }

    void aRaceStartsInTheGhostsGearAndSaysWhoseItIs()
    {
        QFETCH(QString, header);
        ScriptedFrontEnd ui;
        ui.profile.changeSettings([](Settings& settings) { settings.playerName = "Ann"; });
        ui.navigator.start({}, addMap(ui, "short", header.toStdString()));
        for (int shift = 0; shift < 3; ++shift) {
            ui.press(Key::F1);
        }
        ui.play();
        QCOMPARE(ui.game().session().game().gear(), Gear(8));
        const StoredGame ghost = ui.profile.scores().allGames().at(0);

        ui.navigator.race(ghost.file);
        QCOMPARE(joined(ui.remarks), "");
        for (int race = 0; race < 2; ++race) {
            QCOMPARE(ui.game().session().game().gear(), Gear(8));
            QVERIFY(joined(bannerOf(ui.game().session())->facts).starts_with("Racing Ann"));
            ui.play();
            QCOMPARE(ui.game().session().game().tally().score, ghost.outcome.score);
            ui.press(Key::Enter);
        }
    }

    void aFriendsReplayCanBeEnteredAndRaced()
    {
        ScriptedFrontEnd ui;
        QVERIFY(saveRecording(ui.folder / "friend.snakegame", feastGame(4)));
        ui.navigator.start({}, ui.folder / "friend.snakegame");
        const std::vector<Button> buttons = dynamic_cast<ReplayPage&>(ui.navigator.top()).buttons();
        QVERIFY(pressButton(buttons, keyFor('I')));
        QCOMPARE(ui.shown<Scoreboard>().rows.at(0).game.outcome.score, 40);
        QVERIFY(ui.shown<Scoreboard>().highlighted == ui.shown<Scoreboard>().rows[0].game.file);
        ui.navigator.back();
        QVERIFY(pressButton(buttons, keyFor('G')));
        QVERIFY(ui.game().session().ghost() != nullptr);
    }

    void eachModeHasItsOwnPlot()
    {
        ScriptedFrontEnd ui;
        GameSetup timed = feastSetup();
        timed.mode = Mode::Timed;
        QVERIFY(ui.profile.scores().enter(feastGame(1, "Ann", 0)));
        QVERIFY(ui.profile.scores().enter(feastGame(2, "Ann", 1)));
        QVERIFY(ui.profile.scores().enter(feastGame(3, "Ann", 2, timed)));
        ui.navigator.start();
        ui.navigator.go(Place::Statistics);
        const std::vector<Report::Plot>& plots = ui.shown<Report>().plots;
        QCOMPARE(plots.size(), 2U);
        QVERIFY(plots[0].title == nameOf(Mode::Timed));
        QCOMPARE(plots[1].scores.size(), 2U);
    }

    void aFolderThatCannotBeReadIsNotCalledEmpty()
    {
        ScriptedFrontEnd ui;
        overwrite(ui.profile.scores().folder(), "a file in the folder's place");
        ui.navigator.start();
        ui.navigator.go(Place::HighScores);
        QVERIFY(ui.shown<Scoreboard>().whenEmpty.in(Language::English).contains("scores"));
        QVERIFY(ui.shown<Scoreboard>().whenEmpty != msg::kNoScoresYet);
    }

    void mapsAreReadOnlyAsTheyAreNeeded()
    {
        ScriptedFrontEnd ui;
        Map large = emptyField({253, 253});
        for (int number = 0; number < 40; ++number) {
            large.info.name = "Large " + std::to_string(number);
            QVERIFY(ui.profile.maps().add(large));
        }
        ui.navigator.start();
        QVERIFY(!ui.navigator.isReadingMaps());
        ui.navigator.showDetails(Way::Play);
        QVERIFY(ui.navigator.isReadingMaps());
        const std::size_t listed = ui.field<Choice>(msg::kMap).options.size();
        while (ui.navigator.isReadingMaps()) {
            ui.navigator.readMoreMaps();
        }
        const std::vector<Text> options = ui.field<Choice>(msg::kMap).options;
        QCOMPARE(options.size(), listed);
        QCOMPARE(options.at(kFieldMapIds.size() + 39).in(Language::English), "Large 9 · 255×255");
    }

    void theDailyPageStartsTheDayThatItShows()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        ui.navigator.show(Place::Daily, dailySheetOn(ui.navigator, kSampleDay));
        QVERIFY(ui.shown<FormSheet>().title.in(Language::English).ends_with("2026-12-25"));
        QCOMPARE(ui.shown<FormSheet>().expiry.value().time, kSampleDay + std::chrono::days(1));
        ui.start();
        QCOMPARE(ui.game().session().game().setup().challenge, "2026-12-25");
    }

    void theSettingsSaveOnlyWhatWasChangedInThem()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        SettingsForms forms(ui.navigator, {}, [] {});
        ScriptedFrontEnd::control<Line>(forms.form(SettingsForms::Tab::General), msg::kPlayerName)
            .set("Ann");
        ui.profile.changeSettings([](Settings& settings) {
            settings.noteRecentMap("maze");
            settings.choice.foods = 7;
        });
        Settings expected = ui.profile.settings();
        expected.playerName = "Ann";
        QCOMPARE(forms.appliedTo(ui.profile.settings()), expected);
    }

    void aKeyMovesFromWhereItWasAndDefaultsAreRestoredByTab()
    {
        using Tab = SettingsForms::Tab;
        ScriptedFrontEnd ui;
        ui.navigator.start();
        SettingsForms forms(
            ui.navigator,
            {Looks{Text("Look"), &Settings::consoleLook, {{"a", Text("A")}, {"b", Text("B")}}}},
            [] {});
        ScriptedFrontEnd::control<Choice>(forms.form(Tab::General), Text("Look")).set(1);
        ScriptedFrontEnd::control<Keys>(forms.form(Tab::Keys), Keymap().bindings()[0].label())
            .set(0, Key::Space);
        QCOMPARE(forms.settings().keymap.keysFor(Action::Pause).size(), 1U);
        QVERIFY(forms.keysWarning() == msg::kKeyMoved(labelOf(Key::Space), nameOf(Action::Pause)));
        forms.restoreDefaults(Tab::Keys);
        QVERIFY(forms.settings().keymap == Keymap());
        QCOMPARE(forms.settings().consoleLook, "b");
    }
};

QTEST_APPLESS_MAIN(FlowTest)
#include "flow_test.moc"
