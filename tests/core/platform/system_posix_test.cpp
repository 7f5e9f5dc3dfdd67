#include "core/platform/files.h"
#include "core/platform/system.h"
#include "tests/support/languages.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

#include <ctime>
#include <future>

#include <sys/stat.h>

using namespace snake;
using namespace snake::test;
namespace fs = std::filesystem;

class SystemPosixTest : public QObject {
    Q_OBJECT

private slots:
    void theUsualFolderFollowsXdg()
    {
        qputenv("HOME", "/home/ann");
        qputenv("XDG_DATA_HOME", "/data");
        QCOMPARE(usualDataFolder(), "/data/snake");
        for (const char* unusable : {"", "relative"}) {
            qputenv("XDG_DATA_HOME", unusable);
            QCOMPARE(usualDataFolder(), "/home/ann/.local/share/snake");
        }
    }

    void theLanguageFollowsTheLocale()
    {
        const auto languageWith = [](const char* all, const char* lang, const char* preferred) {
            qputenv("LC_ALL", all);
            qputenv("LC_MESSAGES", "");
            qputenv("LANG", lang);
            qputenv("LANGUAGE", preferred);
            return systemLanguage();
        };
        QCOMPARE(languageWith("", "zh_CN.UTF-8", ""), kChinese);
        QCOMPARE(languageWith("en_GB.UTF-8", "zh_CN.UTF-8", ""), Language::English);
        QCOMPARE(languageWith("", "en_GB.UTF-8", "zh_CN:en"), kChinese);
        QCOMPARE(languageWith("", "en_GB.UTF-8", "xx_XX::zh_CN:en"), kChinese);
        QCOMPARE(languageWith("", "zh_CN.UTF-8", "xx:en_US:zh"), Language::English);
        QCOMPARE(languageWith("C", "", "zh_CN"), Language::English);
        QCOMPARE(languageWith("", "", ""), Language::English);
    }

    void timesAreShownInTheLocalZone()
    {
        qputenv("TZ", "CST-8");
        tzset();
        QCOMPARE(localTimeText(std::chrono::sys_seconds()), "1970-01-01 08:00");
    }

    void aLinkAndPermissionsOutliveASave()
    {
        const ScratchFolder folder;
        constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
        overwrite(folder / "real", "old");
        fs::permissions(folder / "real", kPrivate);
        fs::create_symlink("real", folder / "link");
        QVERIFY(writeFile(folder / "link", "new"));
        QVERIFY(fs::is_symlink(folder / "link"));
        QCOMPARE(contentOf(folder / "real"), "new");
        QCOMPARE(fs::status(folder / "real").permissions(), kPrivate);
    }

    void aPipeIsWrittenToAndNotReplaced()
    {
        const ScratchFolder folder;
        const fs::path pipe = folder / "pipe";
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        auto received = std::async(std::launch::async, [&] { return readFile(pipe, 99); });
        QVERIFY(writeFile(pipe, "through"));
        QCOMPARE(received.get().value(), "through");
        QVERIFY(fs::is_fifo(pipe));
    }
};

QTEST_APPLESS_MAIN(SystemPosixTest)
#include "system_posix_test.moc"
