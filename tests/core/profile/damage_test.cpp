#include "core/platform/files.h"
#include "tests/support/drive_game.h"
#include "tests/support/scratch_folder.h"

#include <QRandomGenerator>
#include <QTest>

using namespace snake;
using namespace snake::test;
namespace fs = std::filesystem;

namespace {

/// Noise first; then zeroed, emptied, and cut at places all through. That every single cut is
/// noticed is shown by the suites of the two formats, which need no disk.
std::vector<std::string> damagedFormsOf(const std::string& content)
{
    QRandomGenerator random(1);
    std::string noise(content.size(), ' ');
    std::ranges::generate(noise, [&] { return static_cast<char>(random()); });
    std::vector<std::string> forms{noise, std::string(content.size(), '\0'),
                                   content.substr(0, content.size() - 2)};
    for (std::size_t size = 0; size + 2 < content.size(); size += content.size() / 12) {
        forms.push_back(content.substr(0, size));
    }
    return forms;
}

/// Goes through all that a player can look at, and says what is there.
QStringList tour(Profile& profile)
{
    profile.tidyKeptGames();
    QStringList seen;
    const auto see = [&](const std::string& what) { seen << QString::fromStdString(what); };
    if (profile.settings().windowSize) {
        see("settings");
    }
    for (const TableInfo& table : profile.scores().tables()) {
        for (const StoredGame& row : profile.scores().rows(table.id)) {
            see("row " + row.player);
        }
    }
    for (const KeptGame& kept : profile.keptGames()) {
        see("kept " + std::to_string(kept.outcome.ticks));
    }
    if (std::ranges::count(profile.statistics().scores, 0, &Statistics::Score::points) > 0) {
        see("unranked");
    }
    seen.sort();
    return seen;
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void damageToOneFileCostsOnlyThatFile()
    {
        const ScratchFolder folder;
        Profile first(folder.path());
        first.setSettings({.windowSize = Size{800, 600}});
        QVERIFY(first.scores().enter(feastGame(5, "Ann", 1))
                && first.scores().enter(feastGame(3, "Bob", 2)));
        QVERIFY(first.scores().addUnranked(feastGame(0), Arrival::JustPlayed));
        advance(*startFeast(first), 1);
        advance(*startFeast(first), 2);
        const QStringList everything = tour(first);
        QCOMPARE(everything,
                 (QStringList{"kept 1", "kept 2", "row Ann", "row Bob", "settings", "unranked"}));

        const auto files = snapshotOf(folder.path());
        QCOMPARE(std::ssize(files), everything.size());
        for (const auto& [file, content] : files) {
            const std::vector<std::string> forms = damagedFormsOf(content);
            for (const std::string& damaged : forms) {
                // A recording that is empty or cut short may still be arriving.
                const bool staysPut =
                    file.extension() == kRecordingExtension && damaged != forms.front();
                overwrite(file, damaged);
                Profile profile(folder.path());
                QCOMPARE_GE(tour(profile).size(), everything.size() - 1);
                const std::vector<Text> notices = profile.takeNotices();
                QCOMPARE(notices.size(), 1U);
                QVERIFY(joined(notices).contains(utf8Of(file.filename())));
                const fs::path keptAs = staysPut ? file : folder / "damaged" / file.filename();
                QVERIFY(fs::exists(keptAs) && contentOf(keptAs) == damaged);

                Profile nextTime(folder.path());
                tour(nextTime);
                QCOMPARE(joined(nextTime.takeNotices()), staysPut ? joined(notices) : "");
                fs::remove(keptAs);
                overwrite(file, content);
            }
            QVERIFY(snapshotOf(folder.path()) == files);
        }
    }

    void oneDamagedFileNeverReplacesAnother()
    {
        const ScratchFolder folder;
        for (const char* noise : {"first", "second"}) {
            overwrite(folder / "settings.json", noise);
            const Profile profile(folder.path());
        }
        QCOMPARE(contentOf(folder / "damaged/settings.json"), "first");
        QCOMPARE(contentOf(folder / "damaged/settings-2.json"), "second");
    }

    void aNameThatAnotherProgramIsAboutToUseIsNotTaken()
    {
        const ScratchFolder folder;
        fs::create_directory(folder / "damaged");
        const std::optional<FileLock> other = FileLock::claim(folder / "damaged/.1.lock");
        overwrite(folder / "noise", "mine");
        QVERIFY(Notices(folder.path()).setAside(folder / "noise", Text()));
        QCOMPARE(contentOf(folder / "damaged/noise-2"), "mine");
    }

    void damagedSettingsAreNotReplacedUnlessACopyIsKept()
    {
        const ScratchFolder folder;
        overwrite(folder / "damaged", "in the way");
        overwrite(folder / "settings.json", "precious");
        Profile profile(folder.path());
        profile.setSettings({.muted = true});
        QCOMPARE(contentOf(folder / "settings.json"), "precious");
        QVERIFY(joined(profile.takeNotices()).contains("The settings were not saved"));
    }

    void aDamagedDailyStillCountsForTheStreak()
    {
        const ScratchFolder folder;
        Profile profile(folder.path());
        Recording daily = feastGame(3);
        daily.setup.mode = Mode::Daily;
        daily.setup.challenge = "2026-12-25";
        QVERIFY(profile.progress().note(daily));
        overwrite(profile.progress().dailyBest(kSampleDay).value().file, "");
        QVERIFY(!profile.progress().dailyBest(kSampleDay));
        QCOMPARE(profile.progress().dailyStreak(kSampleDay), 1);
        QVERIFY(joined(profile.takeNotices()).contains("2026-12-25_30.snakegame"));
    }

    void aResultThatCannotBeEnteredIsEnteredSomeOtherDay()
    {
        const ScratchFolder folder;
        overwrite(folder / "scores", "in the way");
        Profile today(folder.path());
        eatThenCrash(*startFeast(today), 3);
        QVERIFY(joined(today.takeNotices()).contains("was not saved"));
        QVERIFY(today.keptGames().empty());

        fs::remove(folder / "scores");
        Profile tomorrow(folder.path());
        tomorrow.tidyKeptGames();
        QVERIFY(tomorrow.keptGames().empty());
        QCOMPARE(tomorrow.scores().best(tableOf(feastSetup())), 30);
    }
};

QTEST_APPLESS_MAIN(DamageTest)
#include "damage_test.moc"
