#include "core/library/prepare_game.h"
#include "core/platform/files.h"
#include "core/screens/hud/banners.h"
#include "core/text/dates.h"
#include "tests/core/screens/scripted_front_end.h"
#include "tests/support/sample_games.h"
#include "tests/support/sample_packs.h"

#include <QTest>

using namespace snake;
using namespace snake::screens;
using namespace snake::test;

namespace {

std::string english(const Text& text)
{
    return text.in(Language::English);
}

const Scoreboard& boardOf(const ScriptedFrontEnd& ui)
{
    return ui.shown<Scoreboard>();
}

void openScores(ScriptedFrontEnd& ui)
{
    ui.navigator.go(Place::HighScores);
    while (ui.navigator.isReadingMaps()) {
        ui.navigator.readMoreMaps();
    }
}

void showWay(const ScriptedFrontEnd& ui, Way way)
{
    std::function(boardOf(ui).ways.options.at(std::to_underlying(way)).choose)();
}

std::string gamesIn(const ScriptedFrontEnd& ui)
{
    std::string games;
    for (const auto& game : boardOf(ui).games) {
        games += english(game->caption.name) + ", " + english(game->caption.detail) + '|';
    }
    return games;
}

/// The rank, the name and the result of each row. The highlighted one ends in `*`.
std::string rowsIn(const ScriptedFrontEnd& ui)
{
    std::string rows;
    for (const RankedGame& row : boardOf(ui).rows) {
        rows += english(row.textIn(ScoreColumn::Rank)) + ' '
                + english(row.textIn(ScoreColumn::Name)) + ' '
                + english(row.textIn(row.decidingColumn()))
                + (row.game.file == boardOf(ui).highlighted ? "*|" : "|");
    }
    return rows;
}

Recording feastOnSeed(int foods, const std::string& player, std::uint64_t seed,
                      SeedOrigin origin = SeedOrigin::Random)
{
    GameSetup setup = feastSetup();
    setup.seed = Seed{seed};
    setup.seedOrigin = origin;
    return feastGame(foods, player, 0, setup);
}

void raceRow(const ScriptedFrontEnd& ui, std::size_t row)
{
    const Scoreboard board = boardOf(ui);
    std::ranges::find(board.rowButtons, keyFor('G'), &Scoreboard::RowButton::key)
        ->press(board.rows.at(row).game);
}

void eatAndCrash(const ScriptedFrontEnd& ui, int foods)
{
    for (int move = 0; move <= foods; ++move) {
        ui.step(move < foods ? Key::Right : Key::Up);
    }
}

/// Enters a game of `choice` that was left after its first foods.
void score(const ScriptedFrontEnd& ui, const GameChoice& choice, int second = 0)
{
    Recording game = chasedGame(prepareGame(choice, ui.profile.maps()).value().setup, 100);
    if (game.outcome.status == Status::Running) {
        game.outcome.status = Status::Abandoned;
    }
    game.date = kSampleDay + std::chrono::seconds(second);
    QVERIFY(ui.profile.scores().enter(game));
}

} // namespace

/// The page of high scores, as both editions get it.
class HighScoresTest : public QObject {
    Q_OBJECT

private slots:
    void theUsualGameComesFirstAndThenTheLatest()
    {
        ScriptedFrontEnd ui;
        ui.profile.rememberChoice({.mode = Mode::Arcade});
        score(ui, {.mode = Mode::Arcade, .seed = Seed{1}}, 1);
        score(ui, {.seed = Seed{1}}, 2);
        score(ui, {.field = Size{9, 9}, .foods = 3, .seed = Seed{1}}, 3);
        ui.navigator.start();
        openScores(ui);
        QCOMPARE(gamesIn(ui),
                 "Classic board, Arcade|9×9, Classic · 3 foods|Classic board, Classic|");
        QCOMPARE(boardOf(ui).current, 0U);
        QCOMPARE(boardOf(ui).setupOf(*boardOf(ui).games[1])->map.size(), (Size{11, 11}));
    }

    void clearingATableShowsItsNeighbour()
    {
        ScriptedFrontEnd ui;
        for (int width = 8; width < 12; ++width) {
            score(ui, {.field = Size{width, 9}, .seed = Seed{1}}, width);
        }
        ui.navigator.start();
        openScores(ui);
        std::function(boardOf(ui).choose)(*boardOf(ui).games[2]);
        for (const char* next : {"8×9", "10×9"}) {
            QVERIFY(pressButton(boardOf(ui).buttons, keyFor('C')));
            ui.sayYes();
            QCOMPARE(english(boardOf(ui).caption.name), next);
        }
    }

    void levelsAreInTheirOrderUnderTheirOwnPacks()
    {
        ScriptedFrontEnd ui;
        Pack pack{{.name = "A pack"}, {}};
        for (int number = 1; number <= 10; ++number) {
            pack.maps.push_back(readMap(laneLevel("Lane", 1 + number % 5)).map.value());
        }
        const std::string id = ui.profile.packs().add(pack).value();
        int second = 0;
        for (const int level : {2, 10, 1}) {
            score(ui, {.mode = Mode::Campaign, .level = level, .pack = id}, ++second);
        }
        score(ui, {.mode = Mode::Campaign, .level = 1}, ++second);
        const std::string loose =
            ui.profile.maps().add(readMap(laneLevel("Alone", 4)).map.value()).value();
        score(ui, {.mode = Mode::Campaign, .map = loose}, ++second);
        ui.navigator.start();
        openScores(ui);
        QCOMPARE(english(boardOf(ui).ways.chosenName()), "Levels");
        QVERIFY(gamesIn(ui).ends_with(", Campaign|1. Lane, A pack|2. Lane, A pack|10. Lane, A "
                                      "pack|Alone, Single level|"));
        showWay(ui, Way::Play);
        QCOMPARE(gamesIn(ui), "");
        QVERIFY(boardOf(ui).rowButtons.empty());
    }

    void theLatestDayComesFirst()
    {
        ScriptedFrontEnd ui;
        for (int second = 0; const char* day : {"2026-12-25", "2026-12-27", "2026-12-26"}) {
            score(ui, {.mode = Mode::Daily, .date = parseIsoDate(day)}, ++second);
        }
        ui.navigator.start();
        openScores(ui);
        QCOMPARE(english(boardOf(ui).games.at(0)->caption.name), "2026-12-27");
        QCOMPARE(english(boardOf(ui).games.at(2)->caption.name), "2026-12-25");
    }

    void aRaceIsShownWithTheRowThatWasRaced()
    {
        ScriptedFrontEnd ui;
        QVERIFY(ui.profile.scores().enter(feastOnSeed(9, "Ann", 1)));
        QVERIFY(ui.profile.scores().enter(feastOnSeed(6, "Bo", 2)));
        QVERIFY(ui.profile.scores().enter(feastOnSeed(3, "Cy", 3)));
        ui.profile.changeSettings([](Settings& settings) { settings.playerName = "Me"; });
        ui.navigator.start();
        openScores(ui);
        raceRow(ui, 1);
        QVERIFY(!ui.game().session().targets().best);
        QVERIFY(joined(bannerOf(ui.game().session())->facts).contains("takes no rank"));
        eatAndCrash(ui, 12);
        QCOMPARE(joined(ui.game().result().notes), "");
        ui.press(keyFor('B'));
        QCOMPARE(gamesIn(ui), "Feast, Classic|");
        QCOMPARE(rowsIn(ui), "1 Ann 90|2 Bo 60|– Me · race 120*|3 Cy 30|");
        QCOMPARE(ui.profile.scores().best(tableOf(feastSetup())), 90);

        QVERIFY(pressButton(boardOf(ui).buttons, keyFor('C')));
        ui.sayYes();
        QVERIFY(ui.profile.scores().allGames().empty());
    }

    void aRowBelowTheTopTenIsShownAfterThemWithItsRace()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        for (int foods = 20; foods > 6; --foods) {
            ui.navigator.notePlacing(
                ui.profile.scores()
                    .enter(feastOnSeed(foods, "Ann", static_cast<unsigned>(foods)))
                    .value());
        }
        openScores(ui);
        QVERIFY(rowsIn(ui).ends_with("|10 Ann 110|14 Ann 70*|"));
        raceRow(ui, 10);
        eatAndCrash(ui, 2);
        ui.press(keyFor('B'));
        QCOMPARE(boardOf(ui).rows.at(10).rank, 14);
        QCOMPARE(boardOf(ui).rows.at(11).game.file, boardOf(ui).highlighted);
        QVERIFY(pressButton(boardOf(ui).gameButtons, keyFor('L')));
        QCOMPARE(boardOf(ui).rows.size(), 15U);
    }

    void manyRacesDoNotPushTheRankingOutOfSight()
    {
        ScriptedFrontEnd ui;
        QVERIFY(ui.profile.scores().enter(feastOnSeed(9, "Ann", 1)));
        for (int foods = 1; foods <= 6; ++foods) {
            QVERIFY(ui.profile.scores().enter(feastOnSeed(foods, "Bo", 1, SeedOrigin::Chosen)));
        }
        ui.navigator.start();
        openScores(ui);
        QCOMPARE(rowsIn(ui), "1 Ann 90|– Bo · race 60|– Bo · race 50|– Bo · race 40|");
        QVERIFY(pressButton(boardOf(ui).gameButtons, keyFor('L')));
        QCOMPARE(boardOf(ui).rows.size(), 7U);
    }

    void chosenSeedsShareOneTableAndNoTitleNamesThem()
    {
        ScriptedFrontEnd ui;
        QVERIFY(ui.profile.scores().enter(feastOnSeed(2, "Ann", 1)));
        QVERIFY(ui.profile.scores().enter(feastOnSeed(4, "Bo", 77, SeedOrigin::Chosen)));
        QVERIFY(ui.profile.scores().enter(feastOnSeed(5, "Cy", 78, SeedOrigin::Chosen)));
        ui.navigator.start();
        openScores(ui);
        QCOMPARE(gamesIn(ui), "Feast, Classic|");
        QCOMPARE(rowsIn(ui), "1 Ann 20|– Cy · known food 50|– Bo · known food 40|");
        QVERIFY(pressButton(boardOf(ui).gameButtons, keyFor('P')));
        QCOMPARE(ui.game().session().game().setup().seedOrigin, SeedOrigin::Random);
    }

    void theFirstFrameOpensFewTablesAndTheRestFollow()
    {
        constexpr int kSeeds = 150;
        ScriptedFrontEnd ui;
        for (unsigned seed = 0; seed < kSeeds; ++seed) {
            QVERIFY(ui.profile.scores().enter(feastOnSeed(1, "Ann", seed, SeedOrigin::Chosen)));
        }
        ui.navigator.start();
        ui.navigator.go(Place::HighScores);
        QVERIFY(boardOf(ui).games.at(0)->plays < kSeeds / 2);
        openScores(ui);
        QCOMPARE(boardOf(ui).games.at(0)->plays, kSeeds);
        QCOMPARE(boardOf(ui).rows.size(), 10U);
    }

    void theTableOfAnEditedMapSaysSo()
    {
        ScriptedFrontEnd ui;
        GameSetup edited = feastSetup();
        edited.map.tiles[{5, 2}] = Tile::wall();
        QVERIFY(ui.profile.maps().add(edited.map));
        QVERIFY(ui.profile.scores().enter(feastGame(2, "Ann", 0)));
        QVERIFY(ui.profile.scores().enter(feastGame(2, "Ann", 1, edited)));
        ui.navigator.start();
        openScores(ui);
        QCOMPARE(english(boardOf(ui).caption.detail), "Classic");
        std::function(boardOf(ui).choose)(*boardOf(ui).games.at(1));
        QCOMPARE(english(boardOf(ui).caption.detail), "Classic · earlier version");
    }

    void aGhostWithNoNameIsTheGhost()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        ui.navigator.race(feastGame(3, ""));
        QVERIFY(joined(bannerOf(ui.game().session())->facts).starts_with("Racing the ghost"));
        eatAndCrash(ui, 3);
        QCOMPARE(english(bannerOf(ui.game().session())->title), "A tie with the ghost");
    }

    void theStatisticsOfManyGamesFillIn()
    {
        constexpr int kGames = 520;
        ScriptedFrontEnd ui;
        Notices notices(ui.profile.folder());
        const GameArchive archive(ui.profile.folder(), notices);
        for (int second = 0; second < kGames; ++second) {
            QVERIFY(archive.add(feastGame(1, "Ann", second), Arrival::JustPlayed));
        }
        ui.navigator.start();
        ui.navigator.go(Place::Statistics);
        QVERIFY(ui.shown<Report>().statistics.games < kGames);
        QCOMPARE(english(ui.shown<Report>().title), "Statistics · Counting…");
        while (ui.navigator.isReadingMaps()) {
            ui.navigator.readMoreMaps();
        }
        QCOMPARE(ui.shown<Report>().statistics.games, kGames);
        QCOMPARE(english(ui.shown<Report>().title), "Statistics");
    }

    void manyUnfinishedGamesFillInAfterTheLatest()
    {
        constexpr std::size_t kGames = 40;
        ScriptedFrontEnd ui;
        Notices notices(ui.profile.folder());
        const KeptGames kept(ui.profile.folder(), notices);
        for (std::size_t count = 0; count < kGames; ++count) {
            QVERIFY(kept.newSlot()->save(Recorder(feastSetup()).recording()));
        }
        ui.navigator.start();
        ui.navigator.go(Place::Continue);
        QCOMPARE(ui.shown<Menu>().sections.front().rows.size(), KeptGames::kFew);
        while (ui.navigator.isReadingMaps()) {
            ui.navigator.readMoreMaps();
        }
        QCOMPARE(ui.shown<Menu>().sections.front().rows.size(), kGames);
    }
};

QTEST_APPLESS_MAIN(HighScoresTest)
#include "high_scores_test.moc"
