#include "tests/cli/cli_runner.h"

#include <QDir>
#include <QTest>

using namespace snake::test;

namespace {

constexpr auto kWine = CliRunner::Build::WindowsUnderWine;

QStringList filesOf(const CliResult& checked)
{
    QStringList files;
    for (const auto& check : checked.array()) {
        files += check.toObject()["file"].toString();
    }
    return files;
}

} // namespace

/// Where `snake-cli.exe` must differ from the Linux program. Under Wine, which is not Windows.
class CliWineTest : public QObject {
    Q_OBJECT

private slots:
    void wildcardsNameFiles()
    {
        CliRunner cli;
        for (const char* file : {"b.snakemap", "a.snakemap", "c.txt", ".draft.snakemap",
                                 "my maps/蛇1.snakemap", "my maps/蛇22.snakemap"}) {
            cli.write(file, "");
        }
        QCOMPARE(
            filesOf(cli.run(R"(check --json *.snakemap "my maps\蛇?.snakemap" *.none)", kWine)),
            QStringList({"a.snakemap", "b.snakemap", R"(my maps\蛇1.snakemap)", "*.none"}));
    }

    void theValueOfAnOptionIsNoWildcard()
    {
        CliRunner cli;
        cli.write("abc", "");
        QCOMPARE(cli.run("run --moves . --name a?? --record game.snakegame", kWine).status, 0);
        QVERIFY(cli.read("game.snakegame").contains("a??"));
    }

    void theDataFolderMayBeOnAShare()
    {
        // Wine looks for a share in this folder, and asks no network.
        const QString shares = qEnvironmentVariable("WINEPREFIX") + "/dosdevices/unc";
        QVERIFY(QDir().mkpath(shares + "/server"));
        const QTemporaryDir share(shares + "/server/share-XXXXXX");
        const QString data =
            R"( --data-dir \\server\)" + QDir(share.path()).dirName() + R"(\a\数据)";

        CliRunner cli;
        QCOMPARE(
            cli.run("run --size 9x9 --foods 9 --seed 1 --moves 99. --record game.snakegame").status,
            0);
        const CliResult imported = cli.run("scores import game.snakegame" + data, kWine);
        QVERIFY2(imported.status == 0, imported.errors);
        QVERIFY(QDir(share.filePath("a/数据/scores")).exists());
        QCOMPARE(cli.run("scores --all --json" + data, kWine).array().size(), 1);
    }
};

QTEST_GUILESS_MAIN(CliWineTest)
#include "cli_wine_test.moc"
