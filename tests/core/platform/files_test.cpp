#include "core/platform/file_lock.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFileIsReplacedAndNothingIsLeftBeside()
    {
        const ScratchFolder folder;
        const fs::path file = folder / "小蛇 1.txt";
        const std::string bytes = "a\r\n\0\x1A"s + std::string(40'000, 'x');
        QVERIFY(writeFile(file, "old"));
        QVERIFY(writeFile(file, bytes));
        QCOMPARE(snapshotOf(folder.path()), (std::map<fs::path, std::string>{{file, bytes}}));
        QCOMPARE(readFile(file, bytes.size()).value(), bytes);
        QCOMPARE(utf8Of(filesIn(folder.path()).at(0).filename()), "小蛇 1.txt");
    }

    void errorsNameTheFileAndTheCause()
    {
        const ScratchFolder folder;
        overwrite(folder / "big", std::string(1025, 'x'));
        QVERIFY(errorOf(readFile(folder / "big", 1024))
                    .ends_with("big: it is larger than the limit of 1 KiB"));
        QVERIFY(
            errorOf(readFile(folder / "蛇", 9)).ends_with("蛇: there is no such file or folder"));
        QVERIFY(errorOf(readFile(folder.path(), 9)).ends_with("it is a folder"));
        QVERIFY(errorOf(writeFile(folder.path(), "x")).ends_with("it is a folder"));
        QVERIFY(errorOf(writeFile(folder / "no/file", "x")).ends_with("no such file or folder"));
        QVERIFY(errorOf(makeFolder(folder / "big")).ends_with("where a folder should be"));
        QVERIFY(!errorOf(readFile(folder / "a\x1B[2J\n", 9)).contains('\x1B'));
    }

    void aReadOnlyFileIsNotReplaced()
    {
        const ScratchFolder folder;
        overwrite(folder / "file", "old");
        fs::permissions(folder / "file", fs::perms::owner_read);
        QVERIFY(errorOf(writeFile(folder / "file", "new")).ends_with("permission is denied"));
        QCOMPARE(contentOf(folder / "file"), "old");
    }

    void listsLeaveOutHiddenEntries()
    {
        const ScratchFolder folder;
        for (const char* name : {"b", "a", ".draft"}) {
            overwrite(folder / name, "");
        }
        QVERIFY(makeFolder(folder / "c/d"));
        QCOMPARE(filesIn(folder.path()), (std::vector{folder / "a", folder / "b"}));
        QCOMPARE(foldersIn(folder.path()), std::vector{folder / "c"});
        QVERIFY(filesIn(folder / "missing").empty());
        QVERIFY(removeFile(folder / "missing"));
    }

    void aTitleNeverBecomesAPathOrADevice()
    {
        QCOMPARE(fileStemFor("两个 rooms"), "两个 rooms");
        QCOMPARE(fileStemFor("../a/b\\c:d\n"), "_a_b_c_d_");
        QCOMPARE(fileStemFor("Con"), "_Con");
        QCOMPARE(fileStemFor("lpt1.old"), "_lpt1.old");
        QCOMPARE(fileStemFor("comb"), "comb");
        QCOMPARE(fileStemFor(" .. "), "_");
        QCOMPARE(fileStemFor(std::string(999, 'x')).size(), 48U);
    }

    void aLockHasOneHolderAtATime()
    {
        const ScratchFolder folder;
        std::optional<FileLock> first = FileLock::claim(folder / "lock");
        QVERIFY(first);
        QVERIFY(!FileLock::claim(folder / "lock"));
        first.reset();
        QVERIFY(FileLock::claim(folder / "lock"));
        QVERIFY(snapshotOf(folder.path()).empty());
    }

    void theOptionGoesBeforeTheVariableBeforeTheUsualFolder()
    {
        qputenv("SNAKE_DATA_DIR", "named");
        QCOMPARE(dataFolder("我的 data"), fs::current_path() / pathFromUtf8("我的 data"));
        QCOMPARE(dataFolder(), fs::current_path() / "named");
        qunsetenv("SNAKE_DATA_DIR");
        QCOMPARE(dataFolder(), usualDataFolder());
    }
};

QTEST_APPLESS_MAIN(FilesTest)
#include "files_test.moc"
