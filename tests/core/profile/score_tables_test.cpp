#include "core/formats/recording/recording_format.h"
#include "core/library/prepare_game.h"
#include "core/profile/profile.h"
#include "tests/support/drive_game.h"
#include "tests/support/sample_games.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/source_tree.h"

#include <QTest>

#include "core/profile/scores/ranked_game.h"
#include "tests/support/languages.h"
#include <functional>

using namespace snake;
using namespace snake::test;
namespace fs = std::filesystem;

namespace {

GameSetup feastWith(const std::function<void(GameSetup&)>& change)
{
    GameSetup setup = feastSetup();
    change(setup);
    return setup;
}

Recording abandoned(Recording game)
{
    if (game.outcome.status == Status::Running) {
        game.outcome.status = Status::Abandoned;
    }
    return game;
}

} // namespace

class ScoreTablesTest : public QObject {
    Q_OBJECT

    const ScoreTables& scores() { return m_profile->scores(); }
    int rankOf(const Recording& game) { return scores().enter(game).value().rank; }

    QString names(int count = kAllRanks)
    {
        QStringList names;
        for (const StoredGame& row : scores().rows(m_table, count)) {
            names << QString::fromStdString(row.player);
        }
        return names.join(' ');
    }

    QStringList titles(Language language = Language::English)
    {
        QStringList titles;
        for (const TableInfo& table : scores().tables()) {
            titles << QString::fromStdString(table.title.in(language));
        }
        return titles;
    }

    Result<Placing> imported(const Recording& game)
    {
        overwrite(*m_folder / "friend.snakegame", writeRecording(game));
        return m_profile->importGame(*m_folder / "friend.snakegame");
    }

    const TableId m_table = tableOf(feastSetup());
    std::optional<ScratchFolder> m_folder;
    std::optional<Profile> m_profile;

private slots:
    void init() { m_profile.emplace(m_folder.emplace().path()); }

    void higherScoresRankFirstThenEarlierDates()
    {
        QCOMPARE(scores().best(m_table), 0);
        QCOMPARE(rankOf(feastGame(9, "b", 10)), 1);
        QCOMPARE(rankOf(feastGame(2, "d", 20)), 2);
        QCOMPARE(rankOf(feastGame(9, "c", 30)), 2);
        QCOMPARE(rankOf(feastGame(12, "a", 40)), 1);
        QCOMPARE(names(), "a b c d");
        QCOMPARE(names(2), "a b");
        QCOMPARE(scores().best(m_table), 120);
        QCOMPARE(RecordingSummary(scores().rows(m_table).front()),
                 summaryOf(feastGame(12, "a", 40)));
    }

    void ranksGoOnPastTheTopTen()
    {
        for (int rank = 1; rank <= 12; ++rank) {
            QCOMPARE(rankOf(feastGame(20 - rank)), rank);
        }
        QCOMPARE(scores().tables().at(0).games, 12);
    }

    void scoresAreComparedOnlyWithTheirLike()
    {
        const auto shares = [this](const auto& change) {
            return tableOf(feastWith(change)) == m_table;
        };
        QVERIFY(shares([](GameSetup& setup) { setup.map.info.name = "Renamed"; }));
        QVERIFY(shares([](GameSetup& setup) { setup.rules.gear = Gear(11); }));
        QVERIFY(shares([](GameSetup& setup) { setup.seed = Seed{99}; }));
        QVERIFY(!shares([](GameSetup& setup) { setup.map.tiles[{5, 2}] = Tile::wall(); }));
        QVERIFY(!shares([](GameSetup& setup) { setup.mode = Mode::Timed; }));
        QVERIFY(!shares([](GameSetup& setup) { setup.rules.foods = 2; }));
        QVERIFY(!shares([](GameSetup& setup) { setup.rules.length = 6; }));
        QVERIFY(!shares([](GameSetup& setup) { setup.rules.goal = 6; }));

        GameSetup chosen =
            feastWith([](GameSetup& setup) { setup.seedOrigin = SeedOrigin::Chosen; });
        const TableId first = tableOf(chosen);
        chosen.seed = Seed{0};
        QVERIFY(first != m_table && tableOf(chosen) != m_table && tableOf(chosen) != first);
    }

    void aTableKeepsItsNameFromVersionToVersion()
    {
        const auto game = loadRecording(sourcePath("tests/golden/v1.snakegame"));
        QCOMPARE(tableOf(game.value().setup).name, "classic-bb4f4bf5b186b429");
    }

    void renamingAMapKeepsItsTableAndEditingItStartsAnother()
    {
        GameSetup setup = feastSetup();
        rankOf(feastGame(5, "Ann", 1, setup));
        setup.map.info.name = "Banquet";
        QCOMPARE(rankOf(feastGame(4, "Ann", 2, setup)), 2);
        QCOMPARE(titles(), QStringList{"Classic · Banquet"});
        setup.map.tiles[{5, 2}] = Tile::wall();
        QCOMPARE(rankOf(feastGame(3, "Ann", 3, setup)), 1);
        QCOMPARE(titles(),
                 (QStringList{"Classic · Banquet", "Classic · Banquet (earlier version 1)"}));
    }

    void aTitleSaysWhatIsUnusualOnOneLine()
    {
        const Text title = titleOf(feastWith([](GameSetup& setup) {
            setup.map.info = {.name = "A\n\x1B", .nameTranslations = {{"zh", "盛宴"}}};
            setup.rules.foods = 3;
            setup.seedOrigin = SeedOrigin::Chosen;
        }));
        QCOMPARE(title.in(Language::English), "Classic · A \uFFFD · 3 foods");
        QVERIFY(title.in(kChinese).ends_with("盛宴 · 3 个食物"));
    }

    void aNameIsNeverPartOfAPath()
    {
        const std::string name = "../../x\n\x1B[2J";
        const Placing placing = scores().enter(feastGame(3, name)).value();
        QCOMPARE(placing.file.parent_path(), *m_folder / ("scores/" + m_table.name));
        const StoredGame row = scores().rows(m_table).at(0);
        QCOMPARE(row.player, name);
        QCOMPARE(nameOfPlayer(row.player).in(Language::English), "../../x \uFFFD[2J");
        QCOMPARE(suggestedFileName(row), "_.._x \uFFFD[2J-classic-30.snakegame");
    }

    void rowsAreRenamedExportedDeletedAndCleared()
    {
        const fs::path file = scores().enter(feastGame(5, "")).value().file;
        rankOf(feastGame(4, "b"));
        rankOf(feastGame(3, "c"));
        rankOf(
            feastGame(3, "other", 0, feastWith([](GameSetup& setup) { setup.rules.foods = 2; })));

        const fs::path renamed = scores().rename(file, "a").value().file;
        QCOMPARE(names(), "a b c");
        QCOMPARE(scores().rows(m_table).at(0).file, renamed);
        QVERIFY(scores().exportGame(scores().rows(m_table).at(0), *m_folder / "mine"));
        QCOMPARE(loadRecording(*m_folder / "mine").value(), feastGame(5, "a"));
        QVERIFY(scores().remove(scores().rows(m_table).at(1)));
        QCOMPARE(names(), "a c");
        QVERIFY(scores().clear(m_table));
        QCOMPARE(titles(), QStringList{"Classic · Feast · 2 foods"});
    }

    void aPassRanksEvenIfItScoredNothing()
    {
        Recording game = feastGame(1);
        game.outcome.score = 0;
        QVERIFY(!checkTableEntry(game));
        game.outcome.status = Status::Won;
        QVERIFY(checkTableEntry(game));
    }

    void manyGamesAreImportedWithoutOpeningTheirTableAgain()
    {
        const auto onSeed = [](unsigned seed, int second) {
            return feastGame(3, "Ann", second,
                             feastWith([=](GameSetup& setup) { setup.seed = Seed{seed}; }));
        };
        ImportRun run;
        const fs::path first = scores().enter(onSeed(1, 1)).value().file;
        QVERIFY(!m_profile->importGame(onSeed(1, 9), run).value().isNew);
        overwrite(first, "damaged, which would be noticed if it were opened");
        QCOMPARE(m_profile->importGame(onSeed(2, 2), run).value().rank, 2);
        QCOMPARE(m_profile->importGame(onSeed(3, 0), run).value().rank, 1);
        const Placing again = m_profile->importGame(onSeed(2, 7), run).value();
        QVERIFY(!again.isNew);
        QCOMPARE(again.rank, 3);
        QCOMPARE(joined(m_profile->takeNotices()), "");
    }

    void aGameIsImportedOnceHoweverItIsSaved()
    {
        QVERIFY(imported(feastGame(3)).value().isNew);
        overwrite(*m_folder / "crlf", QByteArray::fromStdString(writeRecording(feastGame(3)))
                                          .replace("\n", "\r\n")
                                          .toStdString());
        QVERIFY(!m_profile->importGame(*m_folder / "crlf").value().isNew);
        QVERIFY(imported(feastGame(4, "Bob")).value().isNew);
        QCOMPARE(scores().rows(m_table).size(), 2U);
    }

    void gamesOfEveryRankedModeAreImported()
    {
        for (const ModePreset& preset : kModes) {
            const GameChoice choice{.mode = preset.mode,
                                    .foods = 9,
                                    .gear = Gear(3),
                                    .seed = Seed{1},
                                    .date = kSampleDay,
                                    .goal = 3};
            const Recording game =
                abandoned(chasedGame(prepareGame(choice, m_profile->maps()).value().setup, 150));
            const std::string error = errorOf(imported(game));
            QVERIFY2(preset.ranked ? error.empty() : error.contains("not ranked"), error.c_str());
        }
        QCOMPARE(m_profile->progress().dailyStreak(kSampleDay), 0);
        QCOMPARE(starsInPack(*m_profile, "campaign"), 0);
    }

    void anImportIsRefusedWithItsFileAndTheCause()
    {
        const auto refusal = [this](const auto& change) {
            return errorOf(imported(feastGame(3, "Ann", 0, feastWith(change))));
        };
        Recording boastful = feastGame(3);
        boastful.outcome.score = 990;
        QVERIFY(errorOf(imported(boastful)).contains("friend.snakegame: it claims a score of 990"));
        QVERIFY(errorOf(imported(feastGame(0))).contains("scored nothing"));
        QVERIFY(errorOf(imported(chasedGame(feastSetup(), 3))).contains("not finished"));
        QVERIFY(refusal([](GameSetup& setup) {
                    setup.controllers[0] = ControllerKind::Autopilot;
                }).contains("autopilot"));
        QVERIFY(refusal([](GameSetup& setup) {
                    setup.rules.pace = Pace::Arcade;
                }).contains("not those of"));
        QVERIFY(
            refusal([](GameSetup& setup) { setup.mode = Mode::Timed; }).contains("not those of"));
        QVERIFY(refusal([](GameSetup& setup) {
                    setup.mode = Mode::Daily;
                    setup.challenge = "2026-12-25";
                }).contains("not those of"));
        QVERIFY(titles().empty());
    }

    void aFileCopiedInByHandFindsItsTable()
    {
        const fs::path folder = scores().enter(feastGame(5, "b")).value().file.parent_path();
        rankOf(feastGame(4, "c"));
        overwrite(folder / "low.snakegame", writeRecording(feastGame(1, "d")));
        overwrite(folder / "top.snakegame", writeRecording(feastGame(9, "a")));
        overwrite(folder / "copy.snakegame", writeRecording(feastGame(5, "b")));
        overwrite(folder / "stray.snakegame",
                  writeRecording(feastGame(
                      20, "x", 0, feastWith([](GameSetup& setup) { setup.rules.foods = 2; }))));
        QCOMPARE(names(3), "a b c");
        QCOMPARE(names(), "a b c d");
        QCOMPARE(titles().size(), 2);
        QCOMPARE(joined(m_profile->takeNotices()), "");
    }

    void aScoreEditedInPlaceIsSetAside()
    {
        const fs::path file = scores().enter(feastGame(3)).value().file;
        overwrite(file, QByteArray::fromStdString(contentOf(file))
                            .replace("score: 30", "score: 99")
                            .toStdString());
        QCOMPARE(names(), "");
        QVERIFY(joined(m_profile->takeNotices()).contains("claims a score of 99"));
    }

    void aLaterVersionsFileIsLeftAlone()
    {
        const fs::path file = scores().enter(feastGame(3)).value().file;
        overwrite(file, "snakegame 4\n");
        QVERIFY(scores().clear(m_table));
        QCOMPARE(contentOf(file), "snakegame 4\n");
        QVERIFY(joined(m_profile->takeNotices()).contains("a later version"));
    }

    void statisticsAddUpEveryFinishedGame()
    {
        rankOf(feastGame(5, "Ann", 2));
        rankOf(abandoned(chasedGame(feastSetup(), 8)));
        QVERIFY(scores().addUnranked(feastGame(0, "Ann", 1), Arrival::JustPlayed));
        const Statistics statistics = m_profile->statistics();
        QCOMPARE(statistics.games, 3);
        QCOMPARE(statistics.food, 13);
        QCOMPARE(statistics.timePlayed, Milliseconds((6 + 8 + 1) * 200));
        QCOMPARE(statistics.bestScore, 80);
        QCOMPARE(statistics.endings.front().games, 2);
        QCOMPARE(statistics.endings.back().games, 1);
        QVERIFY(std::ranges::equal(statistics.scores, std::array{80, 0, 50}, {},
                                   &Statistics::Score::points));
        QCOMPARE(titles().size(), 1);
    }
};

QTEST_APPLESS_MAIN(ScoreTablesTest)
#include "score_tables_test.moc"
