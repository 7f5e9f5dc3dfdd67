#include "core/platform/files.h"
#include "tests/cli/cli_runner.h"
#include "tests/compat/release_folder.h"
#include "tests/support/drive_game.h"

#include <QTest>

#include <set>

using namespace snake;
using namespace snake::test;

namespace {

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
            QVERIFY(profile.maps().add(profile.maps().find("garden").value()));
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
        QCOMPARE(starsInPack(profile, "campaign"), 3);
        QCOMPARE(profile.progress().dailyStreak(kSampleDay), 2);
        QCOMPARE(profile.statistics().games, 7);

        std::map<Tick, bool> hasGhostByTicks;
        for (const KeptGame& kept : profile.keptGames()) {
            const auto game = ActiveGame::load(profile, kept).value();
            hasGhostByTicks[game->game().ticks()] = game->ghost() != nullptr;
        }
        QCOMPARE(hasGhostByTicks, (std::map<Tick, bool>{{3, true}, {5, false}, {7, false}}));
    }

    void packsStarsSprintsAndTwistsOfTheSecondReleaseAreStillThereAfterUse()
    {
        const ScratchFolder folder;
        copyReleaseFolder(folder, "v1.1");
        auto released = snapshotOf(folder.path());
        QCOMPARE(released.size(), 23U);
        {
            Profile profile(folder.path());
            profile.tidyKeptGames();
            profile.changeSettings([](Settings& settings) { settings.volume = 5; });
            const GameChoice level{.mode = Mode::Campaign, .level = 2, .pack = "porch"};
            advance(*ActiveGame::start(profile, level).value(), 8);
            for (int game = 0; game < 6; ++game) {
                advance(*startFeast(profile), 9);
            }
            QCOMPARE(joined(profile.takeNotices()), "");
        }

        const CliResult packs = runCli("packs --json", folder);
        QCOMPARE(packs.errors, "");
        QVERIFY(
            packs.output.contains(R"("id":"campaign","name":"Campaign","levels":40,"stars":3)"));
        QVERIFY(packs.output.contains(R"("id":"porch","name":"Porch","levels":3,"stars":5)"));

        const CliResult scores = runCli("scores --all --csv", folder);
        QCOMPARE(scores.errors, "");
        // That release listed the crash on First Bite above the pass.
        for (const char* row : {"First Bite,campaign-0958c756c0147f30,1,,10,9,10240,",
                                "First Bite,campaign-0958c756c0147f30,2,,10,5,2800,",
                                "Lane,classic-0d24548a5164c5b5,1,,60,11,4400,",
                                "Lane,sprint-0b9b6727c8a31d6b,1,,70,9,1400,",
                                "Rail,campaign-ce755628fddb04c0,1,,20,6,1600,2027-01-02T14:23:14Z",
                                "Step,campaign-98ecb192e30af60f,1,,20,6,800,"}) {
            QVERIFY2(scores.output.contains(row), row);
        }

        released.erase(folder / "settings.json");
        for (const auto& [file, bytes] : released) {
            QVERIFY2(pathExists(file), utf8Of(file).c_str());
            QCOMPARE(contentOf(file), bytes);
        }

        Profile profile(folder.path());
        std::multiset<std::pair<Mode, Tick>> continued;
        for (const KeptGame& kept : profile.keptGames()) {
            const Recording game = ActiveGame::load(profile, kept).value()->signedRecording();
            continued.emplace(game.setup.mode, game.outcome.ticks);
        }
        QCOMPARE(continued.count({Mode::Campaign, 7}), 1U);
        QCOMPARE(continued.count({Mode::Sprint, 7}), 1U);
        QCOMPARE(continued.count({Mode::Classic, 20}), 1U);
        QCOMPARE(continued.count({Mode::Classic, 9}), 6U);
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "release_test.moc"
