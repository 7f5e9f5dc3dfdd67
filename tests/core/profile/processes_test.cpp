#include "core/platform/files.h"
#include "tests/support/drive_game.h"
#include "tests/support/scratch_folder.h"

#include <QProcess>
#include <QTest>

#include <list>
#include <set>
#include <thread>

using namespace snake;
using namespace snake::test;

namespace {

constexpr int kPatienceMs = 120'000;

/// Returns once it is ready. See rival_program.cpp.
bool startRival(QProcess& rival, const char* job, const ScratchFolder& folder, int number = 0)
{
    rival.start(QCoreApplication::applicationDirPath() + "/rival_program",
                {job, QString::fromStdString(utf8Of(folder.path())), QString::number(number)});
    return rival.waitForReadyRead(kPatienceMs);
}

bool release(QProcess& rival)
{
    return rival.write("\n") == 1 && rival.waitForBytesWritten(kPatienceMs);
}

} // namespace

class ProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void twentyProgramsAtOnceLoseNothing()
    {
        constexpr int kPrograms = 20;
        const ScratchFolder folder;
        std::list<QProcess> rivals;
        std::multiset<std::string> expected{"shared"};
        for (int number = 0; number < kPrograms; ++number) {
            QVERIFY(startRival(rivals.emplace_back(), "enter", folder, number));
            expected.insert("player " + std::to_string(number));
        }
        QVERIFY(std::ranges::all_of(rivals, release));
        for (QProcess& rival : rivals) {
            QVERIFY(rival.state() == QProcess::NotRunning || rival.waitForFinished(kPatienceMs));
            QCOMPARE(rival.exitStatus(), QProcess::NormalExit);
            QCOMPARE(rival.exitCode(), 0);
        }

        Profile profile(folder.path());
        std::multiset<std::string> players;
        for (const StoredGame& row : profile.scores().rows(tableOf(feastSetup()))) {
            players.insert(row.player);
        }
        QCOMPARE(players, expected);
        QCOMPARE(std::ranges::count_if(profile.settings().keymap.bindings(),
                                       [](const Binding& binding) { return binding.keys.empty(); }),
                 kPrograms);
        QCOMPARE(joined(profile.takeNotices()), "");
    }

    void aWriterKilledAtAnyMomentLeavesTheOldOrTheNew()
    {
        const ScratchFolder folder;
        Profile first(folder.path());
        first.setSettings({.playerName = "Ann", .volume = 5});
        QVERIFY(first.scores().enter(feastGame(5, "Ann")));
        advance(*startFeast(first), 3);

        std::set<std::string> namesSeen;
        for (int round = 0; round < 40 || (namesSeen.size() < 2 && round < 400); ++round) {
            QProcess rival;
            QVERIFY(startRival(rival, "churn", folder) && release(rival));
            std::this_thread::sleep_for(std::chrono::microseconds(700 * round)); // The moment.
            rival.kill();
            QVERIFY(rival.waitForFinished(kPatienceMs));
            QCOMPARE(rival.exitStatus(), QProcess::CrashExit);

            Profile profile(folder.path());
            const std::vector<StoredGame> rows = profile.scores().rows(tableOf(feastSetup()));
            QCOMPARE(rows.size(), 1U);
            QCOMPARE(profile.settings().volume, 5);
            QCOMPARE(profile.keptGames().size(), 1U);
            QCOMPARE(joined(profile.takeNotices()), "");
            namesSeen.insert({rows[0].player, profile.settings().playerName});
        }
        QCOMPARE(namesSeen, (std::set<std::string>{"Ann", "Bob"}));
    }

    void aCrashCostsAFewSecondsAndFreesTheGame()
    {
        const ScratchFolder folder;
        Profile profile(folder.path());
        QProcess rival;
        QVERIFY(startRival(rival, "play", folder, 20));
        QTRY_COMPARE_WITH_TIMEOUT(profile.keptGames().size(), 1U, kPatienceMs);
        const KeptGame kept = profile.keptGames().at(0);
        QVERIFY(kept.inUse && !ActiveGame::load(profile, kept));

        rival.kill();
        QVERIFY(rival.waitForFinished(kPatienceMs));
        QVERIFY(!profile.keptGames().at(0).inUse);
        QCOMPARE(ActiveGame::load(profile, kept).value()->game().ticks(), 15);
    }
};

QTEST_GUILESS_MAIN(ProcessesTest)
#include "processes_test.moc"
