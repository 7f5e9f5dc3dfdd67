#include "core/formats/recording/recording_format.h"
#include "core/platform/files.h"
#include "core/text/dates.h"
#include "tests/support/drawn_game.h"
#include "tests/support/drive_game.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
namespace fs = std::filesystem;

namespace {

/// The snake goes round for ever, and eats once, on its first tick, if `scores`.
GameSetup lapSetup(bool scores)
{
    GameSetup setup = drawnSetup(
        {scores ? ".....>*...." : ".....>.....", "...........", "*..........", "..........."});
    setup.seedOrigin = SeedOrigin::Random;
    return setup;
}

} // namespace

class KeptGamesTest : public QObject {
    Q_OBJECT

    Profile& profile() { return *m_profile; }
    std::string notices() { return joined(profile().takeNotices()); }
    std::vector<StoredGame> rows() { return profile().scores().rows(tableOf(feastSetup())); }
    fs::path latestFile() { return profile().keptGames().at(0).file; }

    std::unique_ptr<ActiveGame> resumeLatest()
    {
        return ActiveGame::load(profile(), profile().keptGames().at(0)).value();
    }

    QList<Tick> keptTicks()
    {
        QList<Tick> ticks;
        for (const KeptGame& kept : profile().keptGames()) {
            ticks << kept.outcome.ticks;
        }
        std::ranges::sort(ticks);
        return ticks;
    }

    /// Five ticks are a second.
    void leaveAfter(int ticks, bool scores = false)
    {
        const auto game = startFeast(profile(), lapSetup(scores));
        advance(*game, ticks);
        QVERIFY(game->leave());
    }

    /// As a program that crashed, or that ran on another day, would have left it.
    void putGame(int ticks, std::chrono::sys_seconds date)
    {
        Recorder recorder(lapSetup(false));
        for (int tick = 0; tick < ticks; ++tick) {
            recorder.tick();
        }
        Recording game = recorder.recording();
        game.date = date;
        const std::string name = "1700000000000000-" + std::to_string(ticks) + ".snakegame";
        QVERIFY(storeRecording(*m_folder / ("unfinished/" + name), game));
    }

    fs::path copyName(const fs::path& file)
    {
        QFETCH(QString, pattern);
        return file.parent_path()
               / pathFromUtf8(
                   pattern.replace("ID", QString::fromStdString(utf8Of(file.stem()))).toStdString()
                   + ".snakegame");
    }

    static void addSyncToolNames()
    {
        QTest::addColumn<QString>("pattern");
        for (const char* pattern :
             {"ID (conflicted copy 2026-12-25)", "ID.sync-conflict-20261225-120000-ABCDEFG",
              "ID-DESKTOP-7", "Copy of ID"}) {
            QTest::newRow(pattern) << QString(pattern);
        }
    }

    std::optional<ScratchFolder> m_folder;
    std::optional<Profile> m_profile;

private slots:
    void init() { m_profile.emplace(m_folder.emplace().path()); }

    void noGameIsEndedToMakeRoom()
    {
        leaveAfter(36'000); // Two hours.
        for (int game = 0; game < 20; ++game) {
            leaveAfter(155);
        }
        profile().tidyKeptGames();
        QCOMPARE(keptTicks(), QList<Tick>(20, 155) << 36'000);
        QCOMPARE(profile().statistics().games, 0);
        QCOMPARE(notices(), "");
    }

    void anAttemptOfAFewSecondsLeavesNothing()
    {
        const auto game = startFeast(profile(), lapSetup(false));
        advance(*game, 24);
        QVERIFY(!game->leave());
        QVERIFY(snapshotOf(m_folder->path()).empty());
        leaveAfter(25);
    }

    void aBriefGameIsKeptIfItScored() { leaveAfter(1, true); }

    void aBriefGameIsKeptIfItWasThoughtOut()
    {
        const auto game = startFeast(profile(), lapSetup(false));
        for (int move = 0; move < 10; ++move) {
            press(*game, move % 2 == 0 ? Key::Down : Key::Right);
            advance(*game, 1);
        }
        QCOMPARE(game->game().tally().score, 0);
        QVERIFY(game->leave());
    }

    void aBriefMatchIsKeptOnceARoundIsDecided()
    {
        GameSetup setup = drawnSetup(
            {"############", "#........>.#", "#....>.....#", "############"}, Mode::Versus);
        setup.controllers[1] = ControllerKind::EasyBot;
        const auto game = startFeast(profile(), setup);
        advance(*game, 2);
        QCOMPARE(game->phase(), Phase::RoundOver);
        QVERIFY(game->leave());
    }

    void aBriefGameThatWasKeptOnceStaysKept()
    {
        putGame(2, kSampleDay);
        QVERIFY(resumeLatest()->leave());
        QCOMPARE(keptTicks(), QList<Tick>{2});
    }

    void theLatestComesFirst()
    {
        for (const int daysAgo : {3, 1, 2}) {
            putGame(200 + daysAgo, kSampleDay - std::chrono::days(daysAgo));
        }
        QVERIFY(std::ranges::equal(profile().keptGames(), std::array{201, 202, 203}, {},
                                   [](const KeptGame& kept) { return kept.outcome.ticks; }));
    }

    void listingChangesNothingAndTidyingEntersWhatIsOver()
    {
        putGame(200, kSampleDay);
        overwrite(*m_folder / "unfinished/noise.snakegame", "noise");
        overwrite(*m_folder / "unfinished/over.snakegame", writeRecording(feastGame(3)));
        const auto before = snapshotOf(m_folder->path());
        QCOMPARE(profile().keptGames().size(), 1U);
        QVERIFY(snapshotOf(m_folder->path()) == before);

        profile().tidyKeptGames();
        QCOMPARE(keptTicks(), QList<Tick>{200});
        QCOMPARE(profile().statistics().games, 1);
        QCOMPARE(contentOf(*m_folder / "damaged/noise.snakegame"), "noise");
    }

    void copiesAtDifferentPointsAreOneGame_data()
    {
        addSyncToolNames();
        QTest::newRow("a name of its own") << "mine";
    }

    void copiesAtDifferentPointsAreOneGame()
    {
        advance(*startFeast(profile()), 2);
        const fs::path file = latestFile();
        const std::string earlier = contentOf(file);
        advance(*resumeLatest(), 3);
        fs::rename(file, copyName(file));
        overwrite(file, earlier);
        QCOMPARE(keptTicks(), QList<Tick>{5});

        auto game = resumeLatest();
        QVERIFY(Profile(m_folder->path()).keptGames().at(0).inUse);
        eatThenCrash(*game, 1);
        game.reset();
        QCOMPARE(keptTicks(), QList<Tick>());
        QCOMPARE(rows().size(), 1U);
        QCOMPARE(rows().at(0).outcome.score, 60);
        QCOMPARE(contentOf(*m_folder / "duplicates" / file.filename()), earlier);
        QVERIFY(notices().contains("is a second copy of a game"));
    }

    void aCopyThatArrivesAfterTheEndCannotBeContinued_data()
    {
        addSyncToolNames();
        QTest::newRow("the same name") << "ID";
    }

    void aCopyThatArrivesAfterTheEndCannotBeContinued()
    {
        advance(*startFeast(profile()), 2);
        KeptGame copy = profile().keptGames().at(0);
        const std::string bytes = contentOf(copy.file);
        eatThenCrash(*resumeLatest(), 1);

        copy.file = copyName(copy.file);
        overwrite(copy.file, bytes);
        QCOMPARE(keptTicks(), QList<Tick>());
        QVERIFY(!ActiveGame::load(profile(), copy) && !profile().abandon(copy));
        profile().tidyKeptGames();
        QCOMPARE(rows().size(), 1U);
        QCOMPARE(contentOf(*m_folder / "duplicates" / copy.file.filename()), bytes);
    }

    void twoGamesWithTheSameMovesAreTwoGames()
    {
        leaveAfter(3, true);
        leaveAfter(3, true);
        QCOMPARE(keptTicks(), (QList<Tick>{3, 3}));
    }

    void aGameWhoseFolderIsRemovedKeepsItsLockAndItsGhost()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows does not let a lock file that is in use be deleted.");
#endif
        const ScratchFolder elsewhere;
        QVERIFY(saveRecording(elsewhere / "ghost", feastGame(9)));
        advance(*ActiveGame::start(profile(), {.ghost = utf8Of(elsewhere / "ghost")}).value(), 2);
        auto game = resumeLatest();
        fs::remove_all(m_folder->path());
        advance(*game, 15);

        Profile other(m_folder->path());
        QTRY_COMPARE_WITH_TIMEOUT(other.keptGames().size(), 1U, 60'000);
        QVERIFY(other.keptGames().at(0).inUse);
        QVERIFY(!ActiveGame::load(other, other.keptGames().at(0)));
        game.reset();
        QVERIFY(resumeLatest()->ghost());
    }
};

QTEST_GUILESS_MAIN(KeptGamesTest)
#include "kept_games_test.moc"
