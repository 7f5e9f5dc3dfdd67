#include "core/platform/files.h"
#include "tests/support/drive_game.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

#include <unistd.h>

using namespace snake;
using namespace snake::test;
namespace fs = std::filesystem;

class UnreadablePosixTest : public QObject {
    Q_OBJECT

    void openEverything()
    {
        const fs::path top = m_folder->path().parent_path();
        fs::permissions(top, fs::perms::all);
        for (const auto& entry : fs::recursive_directory_iterator(top)) {
            fs::permissions(entry, fs::perms::all);
        }
    }

    /// Returns the error that is then due. Permissions do not stop root, so root becomes nobody.
    std::string shut(const fs::path& folder)
    {
        constexpr uid_t kNobody = 65534;
        QFETCH_GLOBAL(int, permissions);
        openEverything();
        fs::permissions(folder, static_cast<fs::perms>(permissions));
        if (getuid() == 0 && seteuid(kNobody) != 0) {
            qFatal("cannot stop being root");
        }
        return "Cannot read " + utf8Of(folder) + ": permission is denied";
    }

    std::string notices() { return joined(m_profile->takeNotices()); }

    static std::string english(const std::optional<Text>& error)
    {
        return error.value_or(Text()).in(Language::English);
    }

    std::optional<ScratchFolder> m_folder;
    std::optional<Profile> m_profile;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("permissions");
        QTest::newRow("no names") << 0111;
        QTest::newRow("only names") << 0444;
    }

    void init()
    {
        Profile& profile = m_profile.emplace(m_folder.emplace().path());
        eatThenCrash(*startFeast(profile), 2);
        advance(*startFeast(profile), 1);
        chaseFood(*ActiveGame::start(profile, {.mode = Mode::Campaign}).value(), 2000);
        QVERIFY(!profile.scores().error() && !profile.progress().error()
                && !profile.keptGamesError());
    }

    void cleanup()
    {
        QCOMPARE(seteuid(getuid()), 0);
        openEverything();
    }

    void theScores()
    {
        const std::string error = shut(*m_folder / "scores");
        QVERIFY(m_profile->scores().tables().empty());
        QCOMPARE(notices(), error + "\n");
        QCOMPARE(english(m_profile->scores().error()), error);
    }

    void scoresOnADiskThatIsNotPluggedIn()
    {
        fs::remove_all(*m_folder / "scores");
        fs::create_symlink("nowhere", *m_folder / "scores");
        const std::string error = english(m_profile->scores().error());
        fs::remove(*m_folder / "scores");
        QVERIFY(error.ends_with("no such file or folder"));
    }

    void oneTable()
    {
        const TableId table = tableOf(feastSetup());
        const std::string error = shut(*m_folder / ("scores/" + table.name));
        QCOMPARE(m_profile->scores().tables().size(), 1U);
        QCOMPARE(notices(), error + "\n");
        QCOMPARE(english(m_profile->scores().error()), error);
        QCOMPARE(errorOf(m_profile->scores().clear(table)), error);
    }

    void theKeptGames()
    {
        const std::string error = shut(*m_folder / "unfinished");
        QVERIFY(m_profile->keptGames().empty());
        QCOMPARE(notices(), error + "\n");
        QCOMPARE(english(m_profile->keptGamesError()), error);
    }

    void theProgress()
    {
        const std::string error = shut(*m_folder / "progress/levels");
        QCOMPARE(starsInPack(*m_profile, "campaign"), 0);
        QCOMPARE(notices(), error + "\n");
        QCOMPARE(english(m_profile->progress().error()), error);
    }
};

QTEST_GUILESS_MAIN(UnreadablePosixTest)
#include "unreadable_posix_test.moc"
