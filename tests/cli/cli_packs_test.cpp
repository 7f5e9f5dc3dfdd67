#include "tests/cli/cli_runner.h"
#include "tests/support/sample_packs.h"

#include <QTest>

#include <array>
#include <thread>
#include <vector>

using namespace snake::test;

namespace {

/// "id:levels" of each pack that is not built in.
QString addedPacks(CliRunner& cli)
{
    QStringList packs;
    for (const QJsonValue pack : cli.run("packs --json").array()) {
        if (!pack["builtin"].toBool()) {
            packs << QString("%1:%2").arg(pack["id"].toString()).arg(pack["levels"].toInt());
        }
    }
    packs.sort();
    return packs.join(' ');
}

} // namespace

class CliPacksTest : public QObject {
    Q_OBJECT

private slots:
    void aPackThatIsMadeAgainUpdatesAndTheOlderCopyDoesNot()
    {
        CliRunner cli;
        cli.write("a", laneLevel("A", 1).c_str());
        cli.write("b", laneLevel("B", 2).c_str());
        cli.run("packs make duo.snakepack a");
        const QByteArray first = cli.read("duo.snakepack");
        cli.write("old", first);
        cli.run("packs make duo.snakepack a");
        QCOMPARE(cli.read("duo.snakepack"), first);
        cli.run("packs import duo.snakepack");

        QCOMPARE(cli.run("packs make duo.snakepack a b").errors, "");
        QCOMPARE(
            cli.run("packs import duo.snakepack").output,
            "duo.snakepack: updated duo\n"
            "  It is a later copy, and has replaced yours. Yours is now in the library's bin.\n"
            "  Levels added: “B”\n");
        const QByteArray said = cli.run("packs import old").output;
        QVERIFY(said.startsWith("old: older than duo"));
        QVERIFY(said.contains("“B”"));
        QCOMPARE(addedPacks(cli), "duo:2");
    }

    void aTypedPackReplacesItsNamesakeOnlyOnRequest()
    {
        CliRunner cli;
        cli.write("three", threeRooms().c_str());
        cli.write("four", (threeRooms() + laneLevel("Fourth", 4)).c_str());
        cli.write("five", (threeRooms() + laneLevel("Fourth", 5) + laneLevel("Fifth", 5)).c_str());
        QVERIFY(cli.run("packs import three four").output.contains("both are kept"));
        QCOMPARE(addedPacks(cli), "three-rooms-2:4 three-rooms:3");
        QVERIFY(cli.run("packs import five --replace").output.contains("updated three-rooms\n"));
        QCOMPARE(addedPacks(cli), "three-rooms-2:4 three-rooms:5");
    }

    void aPackKeepsItsAuthorAndChaptersWhenItIsMadeOverOrFrom_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("header");
        const QByteArray same = "name: Sol\nauthor: Ann\nchapter-2: End | Go.\n";
        QTest::newRow("over and from") << "out out c --name Sol" << same;
        QTest::newRow("with no name") << "out out c" << same;
        QTest::newRow("over") << "out a b c" << same;
        QTest::newRow("after a level")
            << "out c out" << QByteArray("name: Sol\nauthor: Ann\nchapter-3: End | Go.\n");
        QTest::newRow("from") << "new c out"
                              << QByteArray("name: new\nauthor: Ann\nchapter-3: End | Go.\n");
        QTest::newRow("over another pack") << "out c" << QByteArray("name: out\n");
    }

    void aPackKeepsItsAuthorAndChaptersWhenItIsMadeOverOrFrom()
    {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, header);
        CliRunner cli;
        cli.write("a", laneLevel("A", 1).c_str());
        cli.write("b", laneLevel("B", 2).c_str());
        cli.write("c", "name: C\n\n#####\n#>.*#\n#...#\n#####\n");
        cli.write("out", "snakepack 1\nname: Sol\nauthor: Ann\nchapter-2: End | Go.\n\n"
                             + cli.read("a") + '\n' + cli.read("b"));
        QCOMPARE(cli.run("packs make " + arguments).status, 0);
        const QByteArray made = cli.read(arguments.first(3));
        QCOMPARE(made.first(made.indexOf("pack-id")), "snakepack 1\n" + header);
    }

    void aPackOfOneLevelIsReadAsAPack()
    {
        CliRunner cli;
        cli.write("a", laneLevel("A", 1).c_str());
        cli.write("b", laneLevel("B", 2).c_str());
        cli.run("packs make duo a");
        cli.run("packs import duo");
        QCOMPARE(cli.run("packs make duo duo b").errors, "");
        QCOMPARE(cli.read("duo").count("pack-id"), 1);
        QVERIFY(!cli.run("packs import duo").output.contains("changed"));
        QCOMPARE(addedPacks(cli), "duo:2");
    }

    void anImportGivesItsReasonAndSaysWhatItHasDone()
    {
        CliRunner cli;
        cli.write("anns", ("snakepack 1\nname: Duo\nauthor: Ann\n" + laneLevel("A", 1)).c_str());
        cli.write("other", ("snakepack 1\nname: Duo\n" + laneLevel("A", 2)).c_str());
        cli.write("again", ("snakepack 1\nname: Duo\nauthor: Ann\n" + laneLevel("A", 3)).c_str());
        QCOMPARE(cli.run("packs import anns").output, "anns: added as duo\n");
        QVERIFY(cli.run("packs import other --replace").output.contains("has another author"));
        QCOMPARE(cli.run("packs import again --replace").output,
                 "again: updated duo\n"
                 "  It has replaced yours, as you asked. Yours is now in the library's bin.\n"
                 "  Levels changed: “A”\n");
    }

    void aCutCopyIsRefused()
    {
        CliRunner cli;
        cli.write("whole", threeRooms().c_str());
        cli.run("packs import whole");
        for (const std::string fence : {"", "```\n"}) {
            cli.write("cut",
                      (fence + threeRooms().substr(0, threeRooms().rfind("snakemap"))).c_str());
            const CliResult result = cli.run("packs import cut --replace");
            QCOMPARE(result.status, 1);
            QVERIFY(result.errors.contains("cut short"));
        }
        QCOMPARE(addedPacks(cli), "three-rooms:3");
    }

    void importsAtOnceMakeOnePack()
    {
        // It is long, so that each import is still at work when the others begin.
        std::string text = "snakepack 1\nname: Long\n";
        for (int number = 0; number < 200; ++number) {
            text += laneLevel("L", 1);
        }
        CliRunner cli;
        cli.write("long", text.c_str());
        std::array<int, 4> statuses{};
        {
            std::vector<std::jthread> imports;
            imports.reserve(statuses.size());
            for (int& status : statuses) {
                imports.emplace_back([&] { status = cli.run("packs import long").status; });
            }
        }
        QCOMPARE(statuses, (std::array<int, 4>{}));
        QCOMPARE(addedPacks(cli), "long:200");
    }
};

QTEST_GUILESS_MAIN(CliPacksTest)
#include "cli_packs_test.moc"
