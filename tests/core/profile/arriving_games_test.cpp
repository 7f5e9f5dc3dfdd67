#include "core/formats/recording/recording_format.h"
#include "core/platform/files.h"
#include "tests/support/drive_game.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
namespace fs = std::filesystem;

namespace {

std::string replaced(std::string text, std::string_view before, std::string_view after)
{
    return text.replace(text.find(before), before.size(), after);
}

/// One game, and the same after each correction that its checksum allows.
std::vector<Recording> correctedForms()
{
    Recording onRenamedMap = feastGame(3);
    onRenamedMap.setup.map.info.name = "Banquet";
    return {feastGame(3), feastGame(3, "Bob"), feastGame(3, "Ann", 60), onRenamedMap};
}

} // namespace

/// Games that come to the tables by import, by being copied into the folder, or from a race.
class ArrivingGamesTest : public QObject {
    Q_OBJECT

    const ScoreTables& scores() { return m_profile->scores(); }
    std::string notices() { return joined(m_profile->takeNotices()); }
    std::vector<StoredGame> rows() { return scores().rows(tableOf(feastSetup())); }

    fs::path inTable(std::string_view name)
    {
        const fs::path folder = scores().folder() / tableOf(feastSetup()).name;
        fs::create_directories(folder);
        return folder / name;
    }

    fs::path friendsFile(const Recording& game)
    {
        overwrite(*m_folder / "friend.snakegame", writeRecording(game));
        return *m_folder / "friend.snakegame";
    }

    std::string titleOfTable(const GameSetup& setup)
    {
        const std::vector<TableInfo> tables = scores().tables();
        const auto table = std::ranges::find(tables, tableOf(setup), &TableInfo::id);
        return table == tables.end() ? "" : table->title.in(Language::English);
    }

    std::optional<ScratchFolder> m_folder;
    std::optional<Profile> m_profile;

private slots:
    void init() { m_profile.emplace(m_folder.emplace().path()); }

    void aCorrectedGameIsImportedOnce()
    {
        for (const Recording& game : correctedForms()) {
            const Placing placing = m_profile->importGame(friendsFile(game)).value();
            QCOMPARE(placing.isNew, game == feastGame(3));
            QCOMPARE(placing.rank, 1);
        }
        QCOMPARE(rows().size(), 1U);
    }

    void aCorrectedGameThatIsCopiedInIsOneRow()
    {
        for (const Recording& game : correctedForms()) {
            overwrite(inTable("copy.snakegame"), writeRecording(game));
            QCOMPARE(scores().tables().at(0).games, 1);
            QCOMPARE(rows().size(), 1U);
        }
        QCOMPARE(contentOf(*m_folder / "duplicates/copy.snakegame"),
                 writeRecording(feastGame(3, "Bob")));
        QCOMPARE(snapshotOf(*m_folder / "duplicates").size(), 3U);
        QVERIFY(notices().contains("copy.snakegame is a second copy"));
    }

    void aGameThatWasCopiedInIsNotImportedAgain()
    {
        overwrite(inTable("copy.snakegame"), writeRecording(feastGame(3, "Bob")));
        QVERIFY(!m_profile->importGame(friendsFile(feastGame(3))).value().isNew);
        QCOMPARE(rows().size(), 1U);
    }

    void aGameCopiedBesideTheTablesFindsItsOwn()
    {
        fs::create_directory(scores().folder());
        overwrite(scores().folder() / "friend.snakegame", writeRecording(feastGame(3)));
        QCOMPARE(scores().tables().size(), 1U);
    }

    void theSameMovesPlayedAgainAreAnotherRow()
    {
        for (const char* name : {"Ann", "Ann", "Bob", "Ann"}) {
            const auto game = startFeast(*m_profile);
            eatThenCrash(*game, 3);
            game->setName(name);
        }
        QCOMPARE(rows().size(), 4U);
        QCOMPARE(notices(), "");
    }

    void renamingOrEditingARowNeverCostsItsTwin()
    {
        const fs::path ann = scores().enter(feastGame(3, "Ann"))->file;
        QVERIFY(scores().rename(scores().enter(feastGame(3, "Bob"))->file, "Ann"));
        QCOMPARE(rows().size(), 2U);
        overwrite(ann, replaced(contentOf(ann), "player: Ann", "player: Cy"));
        QCOMPARE(rows().size(), 2U);
    }

    void aFriendsFileIsNeverRewritten()
    {
        const std::string bytes =
            replaced(writeRecording(feastGame(3)), "mode:", "; My best yet\r\nclub: Go\nmode:");
        overwrite(inTable("friend.snakegame"), bytes);
        QCOMPARE(contentOf(rows().at(0).file), bytes);
        QVERIFY(scores().exportGame(rows().at(0), *m_folder / "out"));
        QCOMPARE(contentOf(*m_folder / "out"), bytes);
    }

    void anExportNeverReplacesAStoredFile()
    {
        m_profile->setSettings({.muted = true});
        QVERIFY(scores().enter(feastGame(3)) && scores().enter(feastGame(4)));
        advance(*startFeast(*m_profile), 2);
        const auto before = snapshotOf(m_folder->path());
        QCOMPARE(before.size(), 4U);
        for (const auto& [file, content] : before) {
            QVERIFY(errorOf(scores().exportGame(rows().at(0), file)).contains("its own files"));
        }
        QVERIFY(snapshotOf(m_folder->path()) == before);
    }

    void aFileThatIsStillArrivingIsLeftUntilItIsWhole()
    {
        const std::string bytes = writeRecording(feastGame(3));
        const fs::path file = inTable("friend.snakegame");
        for (const std::string& part : {std::string(), std::string(bytes.size(), '\0'),
                                        bytes.substr(0, 5), bytes.substr(0, bytes.size() - 3)}) {
            overwrite(file, part);
            QVERIFY(rows().empty() && scores().tables().empty());
            QVERIFY(fs::exists(file) && contentOf(file) == part);
        }
        QVERIFY(notices().contains("friend.snakegame is empty or cut short"));
        overwrite(file, bytes);
        QCOMPARE(rows().size(), 1U);
    }

    void aGameThatIsNotUnderstoodIsNamedAndLeft_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("a mode") << QByteArray("mode: classic") << QByteArray("mode: zen");
        // A rule goes into the checksum, so this build cannot make that come out.
        QTest::newRow("a rule") << QByteArray("checksum: ")
                                << QByteArray("poison: 3\nchecksum: 0123456789abcdef\n; ");
    }

    void aGameThatIsNotUnderstoodIsNamedAndLeft()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const auto later = [&](const Recording& game) {
            return replaced(writeRecording(game), before.toStdString(), after.toStdString());
        };
        overwrite(inTable("row.snakegame"), later(feastGame(3)));
        fs::create_directory(*m_folder / "unfinished");
        overwrite(*m_folder / "unfinished/kept.snakegame", later(chasedGame(feastSetup(), 3)));
        const auto files = snapshotOf(m_folder->path());

        m_profile->tidyKeptGames();
        QVERIFY(rows().empty() && m_profile->keptGames().empty());
        QVERIFY(snapshotOf(m_folder->path()) == files);
        const std::string told = notices();
        QVERIFY(told.contains("row.snakegame") && told.contains("kept.snakegame"));
    }

    void aBetterDailyDoesNotDeleteOneThatIsNotUnderstood()
    {
        fs::create_directories(*m_folder / "progress/daily");
        const fs::path file = *m_folder / "progress/daily/2026-12-25_10.snakegame";
        overwrite(file, "snakegame 4\n");
        Recording daily = feastGame(3);
        daily.setup.mode = Mode::Daily;
        daily.setup.challenge = "2026-12-25";
        QVERIFY(m_profile->progress().note(daily));
        QCOMPARE(m_profile->progress().dailyBest(kSampleDay).value().outcome.score, 30);
        QCOMPARE(contentOf(file), "snakegame 4\n");
    }

    void theEarlierVersionIsTheOneThatTheMapNoLongerHas()
    {
        const GameSetup before = feastSetup();
        GameSetup after = before;
        after.map.tiles[{5, 2}] = Tile::wall();
        const std::string id = m_profile->maps().add(after.map).value();
        QVERIFY(scores().enter(feastGame(3, "Ann", 1, after)));
        QVERIFY(scores().enter(feastGame(3, "Ann", 2, before)));
        QCOMPARE(titleOfTable(after), "Classic · Feast");
        QCOMPARE(titleOfTable(before), "Classic · Feast (earlier version 1)");

        Map editedAgain = after.map;
        editedAgain.tiles[{6, 2}] = Tile::wall();
        QVERIFY(m_profile->maps().replace(id, editedAgain));
        QCOMPARE(titleOfTable(after), "Classic · Feast (earlier version 2)");
    }

    void aRaceThatImportWouldRefuseEarnsNothing_data()
    {
        QTest::addColumn<bool>("isLeftFirst");
        QTest::newRow("played to its end") << false;
        QTest::newRow("given up later") << true;
    }

    void aRaceThatImportWouldRefuseEarnsNothing()
    {
        QFETCH(bool, isLeftFirst);
        GameSetup easyDaily = feastSetup();
        easyDaily.mode = Mode::Daily;
        easyDaily.challenge = "2026-12-25";
        GameSetup easyLevel = prepareGame({.mode = Mode::Campaign}, m_profile->maps())->setup;
        easyLevel.rules.goal = isLeftFirst ? 2 : 1;
        for (const GameSetup& setup : {easyDaily, easyLevel}) {
            const fs::path file = friendsFile(feastGame(6, "Ann", 0, setup));
            auto game = ActiveGame::start(*m_profile, {.ghost = utf8Of(file)}).value();
            const std::string warnings = joined(game->warnings());
            advance(*game, 6);
            if (isLeftFirst) {
                QVERIFY(game->leave() && m_profile->abandon(m_profile->keptGames().at(0)));
            } else {
                eatThenCrash(*game, 0);
            }
            QCOMPARE(m_profile->progress().dailyStreak(kSampleDay), 0);
            QCOMPARE(starsInPack(*m_profile, "campaign"), 0);
            QVERIFY(scores().tables().empty());
            QVERIFY(warnings.contains("earns no high score"));
        }
        QCOMPARE(m_profile->statistics().games, 2);
    }

    void aRaceOfTheRealDailyCounts()
    {
        const GameSetup daily =
            prepareGame({.mode = Mode::Daily, .date = kSampleDay}, m_profile->maps())->setup;
        const fs::path file = friendsFile(chasedGame(daily, 5));
        const auto game = ActiveGame::start(*m_profile, {.ghost = utf8Of(file)}).value();
        chaseFood(*game, 20);
        QVERIFY(game->warnings().empty() && game->next(Request::PlayAgain));
        QCOMPARE(m_profile->progress().dailyStreak(kSampleDay), 1);
        QCOMPARE(scores().tables().size(), 1U);
    }
};

QTEST_GUILESS_MAIN(ArrivingGamesTest)
#include "arriving_games_test.moc"
