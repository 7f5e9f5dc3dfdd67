#include "tests/cli/cli_runner.h"

#include <QTest>

using namespace snake::test;

class CliDataFolderTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderThatCannotBeReadIsNamed_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"scores", "scores --json", "scores --csv", "maps", "maps --json"}) {
            QTest::newRow(command) << QString(command);
        }
    }

    void aFolderThatCannotBeReadIsNamed()
    {
        QFETCH(QString, command);
        CliRunner cli;
        QCOMPARE(cli.run(command).status, 0);

        // Permissions would not stop root, but a file in the folder's place stops everyone.
        const QString folder = command.section(' ', 0, 0);
        cli.write(CliRunner::dataFolder() + '/' + folder, "");
        const CliResult result = cli.run(command);
        QCOMPARE(result.status, 1);
        QCOMPARE(result.errors.count(folder.toUtf8() + ": a file is where a folder should be"), 1);
        QVERIFY(!result.output.contains("No scores"));
    }
};

QTEST_GUILESS_MAIN(CliDataFolderTest)
#include "cli_data_folder_test.moc"
