#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace snake::test;

namespace {

/// Through a shell, since QProcess cannot pass an argument that is not UTF-8. `$odd` is "café" in
/// Latin-1, and names the data folder.
QByteArray outputOf(const ScratchFolder& folder, const QString& script)
{
    QProcess shell;
    shell.setWorkingDirectory(QString::fromStdString(folder.path().native()));
    shell.start("sh",
                {"-ec", "odd=$(printf 'caf\\351'); export PATH=$0 SNAKE_DATA_DIR=$odd; " + script,
                 QCoreApplication::applicationDirPath()});
    return shell.waitForFinished(-1) && shell.exitCode() == 0 ? shell.readAllStandardOutput() : "";
}

std::string lastNameIn(const QByteArray& json, const char* key)
{
    std::string name;
    const QJsonArray rows = QJsonDocument::fromJson(json).array();
    for (const QJsonValue byte : rows.at(rows.size() - 1)[key].toArray()) {
        name += static_cast<char>(byte.toInt());
    }
    return name;
}

} // namespace

class CliNamesLinuxTest : public QObject {
    Q_OBJECT

private slots:
    void aNameThatIsNotUtf8IsPlayedAndGivenExactly()
    {
        const ScratchFolder folder;
        std::filesystem::create_directories(folder / "caf\xE9/maps");
        overwrite(folder / "caf\xE9/maps/caf\xE9.snakemap", "######\n#>*..#\n#....#\n######\n");
        QCOMPARE(lastNameIn(outputOf(folder, "snake-cli maps --json"), "id_bytes"), "caf\xE9");
        QVERIFY(!outputOf(folder,
                          "snake-cli run --map $odd --seed 1 --moves 9. --record $odd.game; "
                          "snake-cli scores import $odd.game")
                     .isEmpty());
        const std::string file =
            lastNameIn(outputOf(folder, "snake-cli scores --json"), "file_bytes");
        QVERIFY(contentOf(folder / file).starts_with("snakegame 1"));
    }
};

QTEST_GUILESS_MAIN(CliNamesLinuxTest)
#include "cli_names_linux_test.moc"
