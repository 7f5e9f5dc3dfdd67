#include "tests/cli/cli_runner.h"
#include "tests/support/sample_packs.h"

#include <QTest>

using namespace snake::test;

namespace {

/// Going straight on eats two foods, then hits the wall.
constexpr const char* kLane = "snakemap 1\nname: Lane\n\n"
                              "########\n"
                              "#>.*.*.#\n"
                              "#A....A#\n"
                              "#*.....#\n"
                              "########\n";

void recordLane(CliRunner& cli, const QString& file, const QString& options = {})
{
    cli.write("lane.txt", kLane);
    QCOMPARE(cli.run("run --map lane.txt --moves 9. --record " + file + ' ' + options).status, 0);
}

} // namespace

class CliFilesTest : public QObject {
    Q_OBJECT

private slots:
    void checkReportsOnEachMapAndFailsIfAnyIsRefused()
    {
        CliRunner cli;
        cli.write("好 map", kLane);
        cli.write("bad", QByteArray(kLane).replace("#A..", "#A?."));
        QCOMPARE(cli.run("check \"好 map\"").status, 0);

        const CliResult result = cli.run("check \"好 map\" bad missing --json");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.array()[0].toObject(), (QJsonObject{{"file", "好 map"},
                                                            {"ok", true},
                                                            {"name", "Lane"},
                                                            {"width", 8},
                                                            {"height", 5},
                                                            {"starts", 1},
                                                            {"portals", 1},
                                                            {"unreachable", 0},
                                                            {"warnings", QJsonArray()},
                                                            {"errors", QJsonArray()}}));
        const QJsonObject bad = result.array()[1].toObject();
        QCOMPARE(bad.keys(), (QStringList{"errors", "file", "ok", "warnings"}));
        QCOMPARE(bad["errors"][0]["line"], 6);
        QCOMPARE(bad["errors"][0]["column"], 3);
        QVERIFY(result.array()[2].toObject().value("errors")[0]["line"].isNull());
        QVERIFY(cli.run("check bad").errors.contains("bad, line 6, column 3"));
    }

    void convertWritesACleanMapAndARefusedOneLeavesTheOutput()
    {
        CliRunner cli;
        cli.write("untidy", QByteArray(kLane).replace("\n", "  \r\n"));
        QCOMPARE(cli.run("convert untidy -").output, kLane);
        QCOMPARE(cli.run("convert untidy out").status, 0);
        cli.write("bad", "no map here");
        QCOMPARE(cli.run("convert bad out").status, 1);
        QCOMPARE(cli.read("out"), kLane);
        QCOMPARE(cli.run("convert classic no/such/folder").status, 1);
        QVERIFY(cli.run("convert classic -").output.contains("\n#...............>............#\n"));
    }

    void whatWouldBeLostIsKeptAsABackup()
    {
        CliRunner cli;
        const QByteArray commented = QByteArray("; my notes\n") + kLane;
        cli.write("map", commented);
        QVERIFY(cli.run("convert map map").errors.contains("map.bak"));
        QCOMPARE(cli.read("map"), kLane);
        QCOMPARE(cli.run("convert map map").errors, "");

        QVERIFY(cli.run("run --map map --moves 9. --record map").errors.contains("map.bak2"));
        QCOMPARE(cli.read("map.bak"), commented);
        QCOMPARE(cli.read("map.bak2"), kLane);

        recordLane(cli, "game");
        QCOMPARE(cli.run("run --map lane.txt --moves 9. --record game").errors, "");
        const QByteArray ghost = cli.read("game");
        QCOMPARE(cli.run("run --ghost game --moves U. --record ./game").status, 0);
        QCOMPARE(cli.read("game.bak"), ghost);
    }

    void aMatchTooLongToReplayIsNotRecorded()
    {
        CliRunner cli;
        const CliResult result = cli.run("run --players 2 --seed 1 --moves 40000. --record game");
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("1000 rounds"));
        QCOMPARE(cli.read("game"), "");
    }

    void anOptionWithNoEffectGetsAWarning_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QByteArray>("option");
        const auto row = [](const char* call, const char* option) {
            QTest::newRow(call) << call << QByteArray(option);
        };
        row("run --moves . --mode dash --gear 3", "--gear");
        row("run --moves . --mode arcade --gear 3", "--gear");
        row("run --moves . --ghost dash --gear 3", "--gear");
        row("run --moves . --name Ann", "--name");
        row("run --moves . --players 2 --strength hard", "--strength");
        row("run --moves . --map open --wrap", "--wrap");
        row("solve --size 4x4 --autopilot", "--autopilot");
        row("solve --size 4x4 --threads 2", "--threads");
        row("replay dash --seed 1", "--seed");
        row("check lane.txt --wrap", "--wrap");
        row("scores import dash --json", "--json");
        row("run --moves . --mode versus --gear 3 --strength hard", "");
        row("run --moves . --gear 3 --wrap --name Ann --record game", "");
    }

    void anOptionWithNoEffectGetsAWarning()
    {
        QFETCH(QString, call);
        QFETCH(QByteArray, option);
        CliRunner cli;
        recordLane(cli, "dash", "--mode dash");
        cli.write("open", "....\n.>..\n....\n....\n");
        const CliResult result = cli.run(call);
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors.count('\n'), option.isEmpty() ? 0 : 1);
        QCOMPARE(result.errors.contains("warning: " + option + " has no effect"),
                 !option.isEmpty());
    }

    void aScriptIsReadFromAChatMessage()
    {
        CliRunner cli;
        const QString run = "run --seed 1 --json --moves ";
        for (const char* sent : {"```\nU 2.\n```\n", "```u2.```", "U\u00A02.\u200B\r\n\x1A"}) {
            QCOMPARE(cli.run(run + "-", CliRunner::Build::Native, sent).output,
                     cli.run(run + "U2.").output);
        }
    }

    void mapsListsThePlayersOwnAndABrokenFileHidesNothing()
    {
        CliRunner cli;
        cli.write(CliRunner::dataFolder() + "/maps/mine.snakemap", kLane);
        cli.write(CliRunner::dataFolder() + "/maps/broken.snakemap", "");
        const CliResult result = cli.run("maps --json");
        QCOMPARE(result.array().first().toObject(), (QJsonObject{{"id", "classic"},
                                                                 {"name", "Classic"},
                                                                 {"width", 30},
                                                                 {"height", 28},
                                                                 {"builtin", true}}));
        const QJsonObject mine = result.array().last().toObject();
        QCOMPARE(mine["builtin"], false);
        QVERIFY(result.errors.contains("broken"));
        QCOMPARE(cli.run("convert " + mine["id"].toString() + " -").output, kLane);
        QCOMPARE(cli.run("run --map nowhere --moves .").status, 1);
    }

    void aRecordingReplaysAloneAndPrintsAsRunDid()
    {
        CliRunner cli;
        for (const QString format : {"--json", "--trace", ""}) {
            cli.write("lane.txt", kLane);
            const CliResult run =
                cli.run("run --map lane.txt --moves +3.DL.+ --record g " + format);
            cli.write("lane.txt", "");
            const CliResult replay = cli.run("replay g " + format);
            QCOMPARE(replay.status, 0);
            QCOMPARE(replay.output, run.output);
        }
        QCOMPARE(cli.run("scores --json").output, "[]\n");
    }

    void aChangedScoreIsRefused()
    {
        CliRunner cli;
        recordLane(cli, "g");
        QVERIFY(cli.read("g").contains("score: 20\n"));
        cli.write("g", cli.read("g").replace("score: 20\n", "score: 90\n"));
        QCOMPARE(cli.run("replay g").status, 1);
        QCOMPARE(cli.run("scores import g").status, 1);
    }

    void importEntersEachGoodGameOnceAndRefusesTheRest()
    {
        CliRunner cli;
        recordLane(cli, "good", "--name 小蛇");
        recordLane(cli, "running", "--moves 3.");
        recordLane(cli, "nothing", "--moves U.");
        recordLane(cli, "practice", "--mode practice");
        const CliResult result =
            cli.run("scores import running good nothing practice missing good");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.errors.count('\n'), 4);

        const QJsonArray rows = cli.run("scores --json").array();
        QCOMPARE(rows.size(), 1);
        QJsonObject row = rows.first().toObject();
        QCOMPARE(cli.run("replay \"" + row.take("file").toString() + '"').status, 0);
        QVERIFY(QDateTime::fromString(row.take("date").toString(), Qt::ISODate).isValid());
        QVERIFY(row.take("table").isString());
        QCOMPARE(row, (QJsonObject{{"mode", "classic"},
                                   {"map", "Lane"},
                                   {"rank", 1},
                                   {"name", "小蛇"},
                                   {"score", 20},
                                   {"length", 7 - 1},
                                   {"elapsed_ms", 1200},
                                   {"status", "dead"},
                                   {"ticks", 6}}));
    }

    void scoresListsTheTenBestUnlessAskedForAll()
    {
        CliRunner cli;
        QStringList files;
        for (int gear = 1; gear <= 11; ++gear) {
            files << QString::number(gear);
            recordLane(cli, files.last(), "--gear " + files.last());
        }
        QCOMPARE(cli.run("scores import " + files.join(' ')).status, 0);
        const QJsonArray best = cli.run("scores --json").array();
        QCOMPARE(best.size(), 10);
        QCOMPARE(best.first()["score"], 44);
        QCOMPARE(cli.run("scores --all --json").array().last().toObject()["rank"], 11);
    }

    void namesStayText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("field");
        QTest::newRow("formula") << "=1+1" << QByteArray(",'=1+1,");
        QTest::newRow("comma and quote")
            << QString("a,'''b").replace('\'', '"') << QByteArray(",'a,''b',").replace('\'', '"');
        QTest::newRow("newline") << "a\nscore: 9" << QByteArray(",a score: 9,");
        QTest::newRow("escape") << "\x1b[31mx" << QByteArray("[31mx,");
    }

    void solutionsThatAreSlowToFailAreNotCountedAsProved()
    {
        // Together they ask for more than a file of their size may.
        const QByteArray level = "\nsnakemap 2\ngoal: 3\nseed: 1\ntwists: peaceful\n"
                                 "solution: 1000000.\n########\n#..>...#\n#......#\n########\n";
        CliRunner cli;
        cli.write("slow.snakepack", "snakepack 1\nname: slow\n" + level.repeated(120));
        const QByteArray output = cli.run("packs make out.snakepack slow.snakepack").output;
        QVERIFY2(output.contains("· 0 proved"), output);
        QVERIFY(!cli.read("out.snakepack").contains("solution:"));
    }

    void aPackIsMadeImportedOnceListedAndPlayed()
    {
        CliRunner cli;
        cli.write("a", laneLevel("A", 1, "solution: 1.\n").c_str());
        cli.write("b", laneLevel("B", 2, "solution: U9.\n").c_str());
        const CliResult made = cli.run("packs make out.snakepack b a classic --name \"两间 房\"");
        QVERIFY(made.status == 0 && made.errors.contains("b, line 6: The solution does not pass"));
        const QByteArray written = cli.read("out.snakepack");
        QVERIFY(written.startsWith("snakepack 1\nname: 两间 房\npack-id: "));
        QVERIFY(written.contains(("; start of pack (3 levels)\n\n" + laneLevel("B", 2)).c_str()));
        QCOMPARE(cli.run("packs make out.snakepack a missing").status, 1);
        QCOMPARE(cli.run("packs make out.snakepack").status, 2);

        QCOMPARE(cli.run("packs import out.snakepack missing out.snakepack").status, 1);
        const QJsonArray packs = cli.run("packs --json").array();
        QCOMPARE(packs.first().toObject(), (QJsonObject{{"id", "campaign"},
                                                        {"name", "Campaign"},
                                                        {"levels", 40},
                                                        {"stars", 0},
                                                        {"builtin", true}}));
        QCOMPARE(packs.last().toObject(), (QJsonObject{{"id", "两间-房"},
                                                       {"name", "两间 房"},
                                                       {"levels", 3},
                                                       {"stars", 0},
                                                       {"builtin", false}}));

        for (const QString pack : {"两间-房", "out.snakepack"}) {
            QCOMPARE(cli.run("run --moves 9. --json --pack " + pack).object()["goal"], 2);
            QCOMPARE(cli.run("run --moves 9. --json --level 2 --pack " + pack).object()["status"],
                     "won");
            QCOMPARE(cli.run("run --moves . --json --level 3 --pack " + pack).object()["status"],
                     "running");
            QCOMPARE(cli.run("run --moves . --level 4 --pack " + pack).status, 2);
        }
        QCOMPARE(cli.run("run --moves . --pack missing").status, 1);
        QCOMPARE(cli.run("run --moves 9. --pack campaign --level 7").output,
                 cli.run("run --moves 9. --level 7").output);
    }

    void checkReportsOnEachMapOfAPack()
    {
        CliRunner cli;
        cli.write("pack", (threeRooms() + "#...?......#\n").c_str());
        const CliResult result = cli.run("check pack --json");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.array().size(), 3);
        QCOMPARE(result.array()[1].toObject()["name"], "Second");
        const QJsonObject bad = result.array()[2].toObject();
        QCOMPARE(bad["level"], 3);
        QCOMPARE(bad["errors"].toArray()[0].toObject()["line"], 45);
        QVERIFY(cli.run("run --moves . --pack pack").errors.contains("line 45, column 5: map 3"));
    }

    void namesStayText()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, field);
        CliRunner cli;
        recordLane(cli, "g", "--name \"" + name + '"');
        QCOMPARE(cli.run("scores import g").status, 0);
        const QByteArray csv = cli.run("scores --csv").output;
        QVERIFY(csv.startsWith(
            "mode,map,table,rank,name,score,length,elapsed_ms,date,file,status,ticks\n"));
        QCOMPARE(csv.count('\n'), 2);
        QVERIFY2(csv.contains(field), csv);
        QVERIFY(!(csv + cli.run("scores").output).contains('\x1b'));
    }
};

QTEST_GUILESS_MAIN(CliFilesTest)
#include "cli_files_test.moc"
