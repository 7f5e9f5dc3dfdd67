#include "core/platform/files.h"
#include "tests/cli/cli_runner.h"
#include "tests/compat/release_folder.h"
#include "tests/support/drive_game.h"

#include <QProcess>
#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

/// What release_program printed when it was built with the first release's core.
constexpr std::string_view kReleaseAnswers =
    "map|Yard|院子|院子|12|6|1|0|1|\n"
    "no map|1|0|\n"
    "played|8|30|8|9|4|1|0|1|0|\n"
    "recorded|447|1|1|1|5937686122917043551|\n"
    "replayed|10|30|1|5|1|\n"
    "prepared|dash|2|7|dash-fa6f05c5b6613bd9|\n"
    "prepared|campaign|1|1|campaign-0958c756c0147f30|\n"
    "prepared|daily|2|2296320834407699046|daily-b922f102f4e03eb0|\n"
    "refused|1|\n"
    "entered|1|1|30_20261225T000000Z_a7e981053df6d735.snakegame|0|\n"
    "settings|青竹|1|\n"
    "table|Classic · Garden|花园|1|青竹|30|2026-12-25T19:52:24Z|\n"
    "table|Daily challenge · 2026-12-25 · Wormholes|虫洞|1|青竹|1|2026-12-25T19:52:16Z|\n"
    "table|Daily challenge · 2026-12-24 · Pillars|柱廊|1|青竹|1|2026-12-25T19:52:06Z|\n"
    "table|Campaign · Level 1 · First Bite|第一口|1|青竹|10|2026-12-25T19:51:44Z|\n"
    "table|Classic · Yard · seed 7|院子|1|Player|30|2026-12-25T00:00:00Z|\n"
    "kept|10|0|3|1|\n"
    "kept|4|0|5|0|\n"
    "progress|3|2|6|0|\n";

QString pathOf(const ScratchFolder& folder)
{
    return QString::fromStdString(utf8Of(folder.path()));
}

CliResult runCli(const QString& command, const ScratchFolder& folder)
{
    return CliRunner().run(command + " --data-dir \"" + pathOf(folder) + '"');
}

} // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    void aProgramWrittenForTheReleaseGivesTheSameAnswers()
    {
        const ScratchFolder folder;
        copyReleaseFolder(folder);
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/release_program", {pathOf(folder)},
                      QProcess::ReadOnly | QProcess::Text);
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(QString::fromUtf8(program.readAllStandardOutput()).split('\n'),
                 QString::fromStdString(std::string(kReleaseAnswers)).split('\n'));
        QCOMPARE(program.exitCode(), 0);
    }

    void allThatTheReleaseStoredIsStillThereAfterUse()
    {
        const ScratchFolder folder;
        copyReleaseFolder(folder);
        auto released = snapshotOf(folder.path());
        QCOMPARE(released.size(), 15U);
        {
            Profile profile(folder.path());
            profile.tidyKeptGames();
            profile.changeSettings([](Settings& settings) { settings.volume = 5; });
            advance(*ActiveGame::start(profile, {.map = "garden", .seed = Seed{1}}).value(), 10);
            chaseFood(*ActiveGame::start(profile, {.mode = Mode::Campaign}).value(), 2000);
            advance(*startFeast(profile), 7);
            QVERIFY(profile.maps().duplicate("garden"));
            const StoredGame row = profile.scores().rows({"classic-41c7fe6d26329424"}).at(0);
            QVERIFY(!profile.importGame(row.file).value().isNew);
            QCOMPARE(joined(profile.takeNotices()), "");
        }
        const CliResult scores = runCli("scores --all --csv", folder);
        const CliResult maps = runCli("maps", folder);
        QVERIFY(scores.status == 0 && maps.status == 0);
        QCOMPARE(scores.errors + maps.errors, "");
        QVERIFY(maps.output.contains("Garden (your own)"));
        for (const char* row :
             {"Garden,classic-41c7fe6d26329424,1,青竹,30,8,2000,2026-12-25T19:52:24Z",
              "Wormholes,daily-b922f102f4e03eb0,1,青竹,1,5,1800,2026-12-25T19:52:16Z",
              "Pillars,daily-15934688e0ffced1,1,青竹,1,5,4400,2026-12-25T19:52:06Z",
              "青竹,10,9,10240,2026-12-25T19:51:44Z"}) {
            QVERIFY2(scores.output.contains(row), row);
        }

        released.erase(folder / "settings.json");
        for (const auto& [file, bytes] : released) {
            QVERIFY2(pathExists(file) && contentOf(file) == bytes, utf8Of(file).c_str());
        }
        Profile profile(folder.path());
        QCOMPARE(profile.settings(), (Settings{.playerName = "青竹", .volume = 5, .muted = true}));
        QCOMPARE(profile.progress().campaign().stars(1), 3);
        QCOMPARE(profile.progress().dailyStreak(kSampleDay), 2);
        QCOMPARE(profile.statistics().games, 7);

        std::map<Tick, bool> hasGhostByTicks;
        for (const KeptGame& kept : profile.keptGames()) {
            const auto game = ActiveGame::resume(profile, kept).value();
            hasGhostByTicks[game->session().game().ticks()] = game->session().ghost() != nullptr;
        }
        QCOMPARE(hasGhostByTicks, (std::map<Tick, bool>{{3, true}, {5, false}, {7, false}}));
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "release_test.moc"
