#include "core/formats/recording/recording_format.h"
#include "core/formats/recording/recording_values.h"
#include "core/model/recorder.h"
#include "core/platform/files.h"
#include "core/screens/hud/banners.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"
#include "tests/core/screens/scripted_front_end.h"
#include "tests/support/languages.h"
#include "tests/support/sample_games.h"
#include "tests/support/sample_packs.h"
#include "tests/support/source_tree.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using screens::Place;

namespace {

Map lane()
{
    return readMap(laneLevel("Lane", 5)).map.value();
}

/// Goes straight on in lane(), apart from `turns`, which go by the moves made before them.
Recording laneGame(int gear, const std::map<Tick, Input>& turns = {})
{
    Recorder recorder(setupOn(lane(), {.mode = Mode::Campaign, .gear = Gear(gear)}).value());
    while (!recorder.game().isOver()) {
        if (const auto turn = turns.find(recorder.game().ticks()); turn != turns.end()) {
            recorder.press(turn->second);
        }
        recorder.tick();
    }
    Recording game = recorder.recording();
    game.date = kSampleDay;
    return game;
}

Recording crashAfter(Tick foods, int gear)
{
    return laneGame(gear, {{foods, Input::Up}});
}

/// From the lowest score to the highest, and from the best game to the worst.
std::vector<Recording> laneGames()
{
    const std::map<Tick, Input> detour{{4, Input::Down}, {5, Input::Right}, {6, Input::Up}};
    return {laneGame(1), laneGame(2, detour), crashAfter(4, 5), crashAfter(3, 9)};
}

/// Both releases named a level's file after its score.
void storeAsReleased(const Profile& profile, const Recording& game)
{
    const std::string table = tableOf(game.setup).name;
    const std::string bytes = writeRecording(game);
    const std::string name =
        std::to_string(game.outcome.score) + "_20261225T000000Z_"
        + recording_values::HashDigits::write(Hasher().add(table).add(bytes).result());
    QVERIFY(makeFolder(profile.scores().folder() / table));
    QVERIFY(writeFile(profile.scores().folder() / table / (name + ".snakegame"), bytes));
}

/// The rank, the column after the name, and the foods.
std::string resultsShown(ScriptedFrontEnd& ui)
{
    ui.navigator.go(Place::HighScores);
    std::string results;
    for (const RankedGame& row : ui.shown<screens::Scoreboard>().rows) {
        results += english(row.textIn(ScoreColumn::Rank)) + ' '
                   + english(row.textIn(row.decidingColumn())) + ' '
                   + std::to_string(row.game.outcome.eaten) + '|';
    }
    return results;
}

/// Plays the open game straight on for `moves`, and then into the wall. Returns whether a new best
/// was ever cheered on the way.
bool crashAfter(const ScriptedFrontEnd& ui, int moves)
{
    bool wasCheered = false;
    for (int move = 0; move <= moves; ++move) {
        ui.step(move < moves ? Key::Right : Key::Up);
        wasCheered = wasCheered || isNewBest(ui.game().session());
    }
    return wasCheered;
}

std::string closingWords(const ScriptedFrontEnd& ui)
{
    const Banner banner = bannerOf(ui.game().session()).value();
    return joined({banner.title, banner.detail}) + joined(banner.facts)
           + joined(ui.game().result().notes);
}

std::string figure(const ScriptedFrontEnd& ui, std::size_t index)
{
    const Statistics::Figure shown = ui.profile.statistics().figures().at(index);
    return english(shown.label) + ' ' + english(shown.value);
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelRanksPassesByMovesAndThenFailuresByFoods()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        int rank = 0;
        for (const Recording& game : laneGames()) {
            QCOMPARE(ui.profile.importGame(game).value().rank, ++rank);
        }
        QCOMPARE(resultsShown(ui), "1 5 5|2 7 5|– Failed 4|– Failed 3|");
    }

    void aLevelsTableThatAReleaseStoredRanksSoTooAndIsNotTouched()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        const std::vector<Recording> games = laneGames();
        for (const Recording& game : games) {
            storeAsReleased(ui.profile, game);
        }
        const auto stored = snapshotOf(ui.profile.scores().folder());
        QCOMPARE(resultsShown(ui), "1 5 5|2 7 5|– Failed 4|– Failed 3|");
        QCOMPARE(ui.profile.scores().rows(tableOf(games[0].setup), 1).at(0).outcome,
                 games[0].outcome);
        QVERIFY(!ui.profile.importGame(games[1]).value().isNew);
        QCOMPARE(snapshotOf(ui.profile.scores().folder()), stored);
        QCOMPARE(ui.profile.importGame(laneGame(9)).value().rank, 2);
    }

    void theTopOfALevelsTableIsFoundWithoutOpeningTheRest()
    {
        ScriptedFrontEnd ui;
        const std::vector<Recording> games = laneGames();
        const Placing best = ui.profile.importGame(games.front()).value();
        QVERIFY(writeFile(ui.profile.importGame(games.back()).value().file, "damaged"));
        QCOMPARE(ui.profile.scores().rows(best.table, 1).at(0).file, best.file);
        QCOMPARE(joined(ui.profile.takeNotices()), "");
    }

    void aCrashInALevelIsNeverPraised()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        const std::string map = ui.profile.maps().add(lane()).value();
        QVERIFY(ui.profile.importGame(crashAfter(1, 1)));
        ui.navigator.play({.mode = Mode::Campaign, .map = map, .gear = Gear(9)});
        QVERIFY(!crashAfter(ui, 4));
        QVERIFY(!bannerOf(ui.game().session())->feat);
        QVERIFY(!closingWords(ui).contains("number"));

        ui.navigator.play({.mode = Mode::Campaign, .map = map, .gear = Gear(1)});
        ui.play();
        QVERIFY(closingWords(ui).contains("You're number 1"));
    }

    void aRaceIsPraisedOnlyIfItIsWon_data()
    {
        QTest::addColumn<int>("foods");
        QTest::addColumn<bool>("isWon");
        QTest::newRow("lost") << 4 << false;
        QTest::newRow("tied") << 6 << false;
        QTest::newRow("won") << 7 << true;
    }

    void aRaceIsPraisedOnlyIfItIsWon()
    {
        QFETCH(int, foods);
        QFETCH(bool, isWon);
        ScriptedFrontEnd ui;
        ui.navigator.start();
        ui.navigator.race(feastGame(6));
        crashAfter(ui, 2);
        ui.navigator.race(feastGame(6));
        QVERIFY(!crashAfter(ui, foods));
        QCOMPARE(bannerOf(ui.game().session())->feat.has_value(), isWon);
        QVERIFY(!closingWords(ui).contains("best")); // A race takes no rank.
        QVERIFY(!closingWords(ui).contains("number"));
    }

    void aLevelThatIsPassedBehindItsGhostHasStarsAndNoFanfare()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        ui.navigator.race(laneGame(5));
        for (const Key key :
             {Key::Right, Key::Right, Key::Right, Key::Right, Key::Down, Key::Right, Key::Up}) {
            ui.step(key);
        }
        QVERIFY(closingWords(ui).starts_with("The ghost wins by 2 moves"));
        QCOMPARE(bannerOf(ui.game().session())->stars, 2);
        QVERIFY(!bannerOf(ui.game().session())->feat);
    }

    void aPassWinsARaceAgainstACrashThatScoredMore()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        ui.navigator.race(crashAfter(4, 9));
        for (int gear = 9; gear > 1; --gear) {
            ui.game().session().perform({Action::Slower});
        }
        ui.play();
        QVERIFY(closingWords(ui).starts_with("You beat the ghost by 1 food"));
    }

    void everyPageCountsTheSameStars()
    {
        ScriptedFrontEnd ui;
        std::filesystem::create_directories(ui.profile.folder());
        std::filesystem::copy(sourcePath("tests/golden/v1-data-folder/progress"),
                              ui.profile.folder() / "progress",
                              std::filesystem::copy_options::recursive);
        const Map second = ui.profile.packs().find("campaign").value().maps.at(1);
        const std::string pack = ui.profile.packs().add({{.name = "Best of"}, {second}}).value();
        const auto copy = ActiveGame::start(ui.profile, {.mode = Mode::Campaign, .pack = pack});
        QVERIFY(ui.profile.progress().note(copy.value()->proof().value()));

        ui.navigator.start();
        QCOMPARE(english(ui.row(Text(message("Levels"))).detail), "6 / 120 stars");
        ui.navigator.go(Way::Levels);
        QCOMPARE(english(ui.library().description().tally), "6 / 120 stars");
    }

    void aKeptLevelLeadsOnInThePackAsItIsNow_data()
    {
        QTest::addColumn<int>("place");
        QTest::addColumn<bool>("isEdited");
        QTest::newRow("moved") << 2 << false;
        QTest::newRow("moved and edited") << 2 << true;
        QTest::newRow("now the last") << 3 << false;
    }

    void aKeptLevelLeadsOnInThePackAsItIsNow()
    {
        QFETCH(int, place);
        QFETCH(bool, isEdited);
        ScriptedFrontEnd ui;
        ui.navigator.start();
        Pack pack{{.name = "Trio"},
                  {lane(), readMap(laneLevel("Two", 2)).map.value(),
                   readMap(laneLevel("Three", 3)).map.value()}};
        const std::string id = ui.profile.packs().add(pack).value();
        Recorder kept(ActiveGame::start(ui.profile, {.mode = Mode::Campaign, .pack = id})
                          .value()
                          ->recording()
                          .setup);
        kept.tick();
        QVERIFY(storeRecording(ui.profile.folder() / "unfinished/1.snakegame", kept.recording()));

        pack.maps[0].info.goal = isEdited ? 4 : 5;
        std::swap(pack.maps[0], pack.maps[static_cast<std::size_t>(place - 1)]);
        QVERIFY(ui.profile.packs().replace(id, pack));
        ui.navigator.resume(ui.profile.keptGames().at(0));
        ui.play();
        QCOMPARE(closingWords(ui).contains("That was the last level"), place == 3);
        ui.press(Key::Enter);
        QCOMPARE(ui.game().session().game().setup().map.info.name, place == 3 ? "Lane" : "Three");
    }

    void theTableOfALevelThatItsPackNoLongerHasIsAnEarlierVersion()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        Pack pack{{.name = "Duo"}, {lane(), readMap(laneLevel("Two", 2)).map.value()}};
        const std::string id = ui.profile.packs().add(pack).value();
        QVERIFY(ui.navigator.play({.mode = Mode::Campaign, .pack = id}));
        ui.play();
        const auto title = [&ui] { return english(ui.profile.scores().tables().at(0).title); };

        std::swap(pack.maps[0], pack.maps[1]);
        QVERIFY(ui.profile.packs().replace(id, pack));
        QCOMPARE(title(), "Duo · Level 1 · Lane");

        pack.maps[1].info.goal = 4;
        QVERIFY(ui.profile.packs().replace(id, pack));
        QCOMPARE(title(), "Duo · Level 1 · Lane (earlier version 1)");
    }

    void statisticsNameNoBestThatWasNeverSet()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        QCOMPARE(figure(ui, 3), "Best score –");
        QCOMPARE(figure(ui, 4), "Longest snake –");
        ui.navigator.play(
            {.mode = Mode::Sprint, .map = ui.profile.maps().add(lane()).value(), .goal = 3});
        ui.play();
        QCOMPARE(figure(ui, 3), "Sprints finished 1");
        QVERIFY(ui.profile.importGame(feastGame(3)));
        QCOMPARE(figure(ui, 3), "Best score 30");
    }
};

QTEST_APPLESS_MAIN(ResultsTest)
#include "results_test.moc"
