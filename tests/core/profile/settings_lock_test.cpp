#include "core/platform/file_lock.h"
#include "tests/support/drive_game.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
namespace fs = std::filesystem;

class SettingsLockTest : public QObject {
    Q_OBJECT

    Settings saved() { return SettingsFile::peek(m_folder->path()); }

    std::optional<ScratchFolder> m_folder;
    std::optional<Profile> m_profile;

    /// Mutes while another program is saving its volume.
    void muteWhileLocked()
    {
        const std::optional<FileLock> lock = FileLock::claim(*m_folder / ".settings.lock");
        m_profile->changeSettings([](Settings& settings) { settings.muted = true; });
        QVERIFY(m_profile->settings().muted);
        QVERIFY(!saved().muted); // So it has not waited until it could write regardless.
        overwrite(*m_folder / "settings.json", "{\"sound.volume\": 5}");
        QCOMPARE(joined(m_profile->takeNotices()), "");
    }

private slots:
    void init() { m_profile.emplace(m_folder.emplace().path()); }

    void aChangeThatWasPutOffIsSavedDuringPlay()
    {
        const auto game = startFeast(*m_profile);
        muteWhileLocked();
        advance(*game, 1);
        QCOMPARE(saved(), (Settings{.volume = 5, .muted = true}));
    }

    void aChangeThatWasPutOffIsSavedAtAReload()
    {
        muteWhileLocked();
        m_profile->reloadSettings();
        QCOMPARE(saved(), (Settings{.volume = 5, .muted = true}));
        QCOMPARE(m_profile->settings(), saved());
    }

    void aChangeThatWasPutOffIsSavedAtExitEvenIfTheLockIsNeverFreed()
    {
        muteWhileLocked();
        const std::optional<FileLock> lock = FileLock::claim(*m_folder / ".settings.lock");
        m_profile.reset();
        QCOMPARE(saved(), (Settings{.volume = 5, .muted = true}));
    }

    void aLinkToAFileNotYetMadeStaysALink()
    {
#ifdef Q_OS_WIN
        QSKIP("Making a link takes a privilege on Windows.");
#endif
        fs::create_directory(*m_folder / "dotfiles");
        fs::create_symlink("dotfiles/snake.json", *m_folder / "settings.json");
        m_profile->setSettings({.muted = true});
        QVERIFY(fs::is_symlink(*m_folder / "settings.json"));
        QVERIFY(contentOf(*m_folder / "dotfiles/snake.json").contains("sound.muted"));
    }
};

QTEST_APPLESS_MAIN(SettingsLockTest)
#include "settings_lock_test.moc"
