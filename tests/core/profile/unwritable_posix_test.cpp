#include "tests/support/drive_game.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

#include <sys/resource.h>
#include <unistd.h>

using namespace snake;
using namespace snake::test;
namespace fs = std::filesystem;

namespace {

/// A write stops short after a few bytes, as it does when the disk fills.
void setDiskFull(const fs::path& /*folder*/, bool isFull)
{
    rlimit limit{};
    QCOMPARE(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = isFull ? 16 : limit.rlim_max;
    QCOMPARE(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

/// Permissions do not stop root, so root becomes nobody for the while.
void setReadOnly(const fs::path& folder, bool isReadOnly)
{
    constexpr uid_t kNobody = 65534;
    QCOMPARE(seteuid(getuid()), 0);
    const auto permissions = static_cast<fs::perms>(isReadOnly ? 0555 : 0755);
    fs::permissions(folder.parent_path(), permissions);
    for (const auto& entry : fs::recursive_directory_iterator(folder.parent_path())) {
        fs::permissions(entry, permissions);
    }
    if (isReadOnly && getuid() == 0) {
        QCOMPARE(seteuid(kNobody), 0);
    }
}

} // namespace

class UnwritablePosixTest : public QObject {
    Q_OBJECT

    void setTrouble(bool isOn)
    {
        QFETCH_GLOBAL(bool, isFull);
        (isFull ? setDiskFull : setReadOnly)(m_folder->path(), isOn);
    }

    /// Whether the player has been told `what`, and why.
    bool isTold(std::string_view what)
    {
        QFETCH_GLOBAL(bool, isFull);
        m_told += joined(m_profile->takeNotices());
        return m_told.contains(what)
               && m_told.contains(isFull ? "the disk is full" : "permission is denied");
    }

    bool isUnharmed()
    {
        auto now = snapshotOf(m_folder->path());
        std::erase_if(now, [](const auto& file) { return file.first.extension() == ".lock"; });
        return now == m_before;
    }

    std::vector<StoredGame> rows() { return m_profile->scores().rows(tableOf(feastSetup())); }

    std::optional<ScratchFolder> m_folder;
    std::optional<Profile> m_profile;
    std::map<fs::path, std::string> m_before;
    std::string m_told;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isFull");
        QTest::newRow("full") << true;
        QTest::newRow("read-only") << false;
    }

    void init()
    {
        Profile& profile = m_profile.emplace(m_folder.emplace().path());
        profile.setSettings({.playerName = "Ann"});
        QVERIFY(profile.scores().enter(feastGame(2)));
        advance(*startFeast(profile), 1);
        m_before = snapshotOf(m_folder->path());
        m_told.clear();
        setTrouble(true);
    }

    void cleanup() { setTrouble(false); }

    void aPackThatCannotBeUpdatedLeavesNoPartOfItself()
    {
        setTrouble(false);
        const Pack pack{{.name = "Trio"}, {emptyField({5, 5})}};
        QVERIFY(m_profile->packs().add(pack));
        m_before = snapshotOf(m_folder->path());
        setTrouble(true);
        QVERIFY(!m_profile->packs().update("trio", pack));
        QVERIFY(isUnharmed());
    }

    void playGoesOnAndTheResultCanBeSavedLater()
    {
        const auto game = startFeast(*m_profile);
        advance(*game, 16);
        QTRY_VERIFY_WITH_TIMEOUT(
            (game->pause(PauseReason::Focus), isTold("in progress is not being saved")), 60'000);
        game->resume(PauseReason::Focus);
        eatThenCrash(*game, 4);
        QVERIFY(isTold("The result of the game was not saved"));
        QVERIFY(game->saveError());
        QVERIFY(!game->retrySave());
        QVERIFY(!game->placing());
        QVERIFY(isUnharmed());
        QCOMPARE(rows().size(), 1U);

        setTrouble(false);
        QVERIFY(game->retrySave());
        QVERIFY(game->placing());
        QCOMPARE(rows().size(), 2U);
        QCOMPARE(rows().at(0).outcome.score, 200);
    }

    void aKeptGameCanBeContinuedAndStaysAsItWas()
    {
        const auto game = ActiveGame::load(*m_profile, m_profile->keptGames().at(0)).value();
        advance(*game, 3);
        QVERIFY(!game->leave());
        QVERIFY(isTold("The game was not saved"));
        QVERIFY(isUnharmed());
    }

    void aSettingHoldsAndIsSavedWithTheNext()
    {
        m_profile->changeSettings([](Settings& settings) { settings.muted = true; });
        QVERIFY(isTold("The settings were not saved"));
        m_profile->reloadSettings();
        QVERIFY(m_profile->settings().muted && isUnharmed());

        setTrouble(false);
        m_profile->changeSettings([](Settings& settings) { settings.volume = 5; });
        QCOMPARE(Profile(m_folder->path()).settings(),
                 (Settings{.playerName = "Ann", .volume = 5, .muted = true}));
    }

    void aNameThatWasNotSavedKeepsItsRow()
    {
        setTrouble(false);
        const auto game = startFeast(*m_profile);
        eatThenCrash(*game, 5);
        setTrouble(true);
        game->setName("Bob");
        QVERIFY(isTold("The name was not saved"));
        QCOMPARE(rows().at(0).outcome.score, 50);

        setTrouble(false);
        QVERIFY(game->retrySave());
        QCOMPARE(rows().size(), 2U);
        QCOMPARE(rows().at(0).player, "Bob");
    }
};

QTEST_GUILESS_MAIN(UnwritablePosixTest)
#include "unwritable_posix_test.moc"
