#include "tests/cli/cli_runner.h"
#include "tests/support/source_tree.h"

#include <QDir>
#include <QPoint>
#include <QSet>
#include <QTest>

using namespace snake::test;

namespace {

QJsonObject firstSnake(const QJsonObject& state)
{
    return state["snakes"].toArray().first().toObject();
}

} // namespace

class CliPlayTest : public QObject {
    Q_OBJECT

    CliRunner m_cli;

private slots:
    // These files are never regenerated: each holds the result that it must still come to.
    void storedGamesOfEveryModeAndTwistStillReplay()
    {
        const QFileInfoList files =
            QDir(sourcePath("tests/golden/games")).entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 22);
        for (const QFileInfo& file : files) {
            const CliResult replay = m_cli.run("replay \"" + file.filePath() + '"');
            QVERIFY2(replay.status == 0, replay.errors);
        }
    }

    void theStateHasTheDocumentedShape()
    {
        const CliResult result = m_cli.run("run --seed 1 --moves 3. --json");
        QCOMPARE(result.status, 0);
        QJsonObject state = result.object();
        QCOMPARE(state.take("food").toArray().size(), 1);
        const QJsonObject snake{
            {"body", QJsonDocument::fromJson("[[19,5],[18,5],[17,5],[16,5],[15,5]]").array()},
            {"heading", "right"},
            {"score", 0},
            {"interval_ms", 200},
            {"food_points", 10},
            {"alive", true},
            {"cause", QJsonValue::Null}};
        QCOMPARE(state, (QJsonObject{{"tick", 3},
                                     {"status", "running"},
                                     {"elapsed_ms", 600},
                                     {"snakes", QJsonArray{snake}}}));
    }

    void proveGivesASolutionThatRunPasses_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("plain") << QByteArray();
        QTest::newRow("a rival") << QByteArray(
            "rivals: 1\nrival-strength: hard\nplayer-start: 2\n");
        QTest::newRow("twists") << QByteArray("twists: keys flip poison warp\nfoods: 2\n");
        QTest::newRow("against the clock") << QByteArray("gear: 1\ntime-limit: 1\n");
    }

    void proveGivesASolutionThatRunPasses()
    {
        QFETCH(QByteArray, keys);
        m_cli.write("level.snakemap", "snakemap 2\ngoal: 3\nseed: 9\n" + keys
                                          + "\n##########\n#...>....#\n#........#\n#........#\n#..."
                                            ".....#\n#....<...#\n##########\n");
        const CliResult result = m_cli.run("prove level.snakemap --json --seconds 600");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, "");
        const QJsonObject proof = result.object();
        QCOMPARE(proof["winnable"], "yes");
        QVERIFY(!proof.contains("reason") && !proof.contains("cycle"));
        const QJsonArray stars = proof["star_moves"].toArray();
        QVERIFY(proof["moves"].toInt() < stars[0].toInt() && stars[0].toInt() < stars[1].toInt());

        const QString script = proof["solution"].toString();
        const QJsonObject end =
            m_cli.run("run --mode campaign --map level.snakemap --json --moves " + script).object();
        QCOMPARE(end["status"], "won");
        QCOMPARE(end["tick"], proof["moves"]);
        QVERIFY(m_cli.run("prove level.snakemap --seconds 600")
                    .output.endsWith("\nsolution: " + script.toUtf8() + '\n'));
    }

    void proveGivesACycleThroughEveryFoodCell()
    {
        m_cli.write("ring.snakemap", "######\n#.>..#\n#.##.#\n#....#\n#....#\n######\n");
        const QJsonObject proof = m_cli.run("prove ring.snakemap --json").object();
        QCOMPARE(proof.keys(), (QStringList{"cycle", "winnable"}));
        QCOMPARE(proof["winnable"], "yes");
        const QJsonArray cycle = proof["cycle"].toArray();
        const auto pointAt = [&](qsizetype place) {
            const QJsonArray cell = cycle[place % cycle.size()].toArray();
            return QPoint(cell[0].toInt(), cell[1].toInt());
        };
        QSet<QPoint> cells;
        for (qsizetype place = 0; place < cycle.size(); ++place) {
            cells += pointAt(place);
            QCOMPARE((pointAt(place + 1) - pointAt(place)).manhattanLength(), 1);
        }
        QCOMPARE(cycle.size(), 14);
        QCOMPARE(cells.size(), 14);
    }

    void proveGivesAReasonUnlessItSaysYes_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* reason, const char* answer, const QByteArray& map) {
            QTest::newRow(reason) << map << answer << reason;
        };
        row("chequerboard", "no",
            "########\n#....>.#\n#.#....#\n#......#\n#...#..#\n#......#\n#......#\n########\n");
        row("luck", "unknown", "#######\n#.....#\n#..>..#\n#.....#\n#######\n");
        row("no seed", "unknown", "snakemap 1\ngoal: 1\n\n######\n#.>..#\n#....#\n######\n");
        row("every way", "no",
            "snakemap 1\ngoal: 1\nseed: 1\n\n########\n#..*.###\n#.....>#\n########\n");
    }

    void proveGivesAReasonUnlessItSaysYes()
    {
        QFETCH(QByteArray, map);
        QFETCH(QString, answer);
        QFETCH(QString, reason);
        m_cli.write("map.snakemap", map);
        const CliResult result = m_cli.run("prove map.snakemap --json --seconds 600");
        QCOMPARE(result.status, 0);
        const QJsonObject proof = result.object();
        QCOMPARE(proof["winnable"], answer);
        QVERIFY2(proof["reason"].toString().contains(reason), result.output);
        QVERIFY(!proof.contains("cycle") && !proof.contains("solution"));
        QCOMPARE(m_cli.run("prove map.snakemap --lang zh --json").object()["winnable"], answer);
    }

    void proveStopsAtItsTimeLimit()
    {
        QByteArray rows;
        for (int y = 0; y < 256; ++y) {
            rows += QByteArray(255, '.') + (y == 0 ? ">\n" : ".\n");
        }
        m_cli.write("vast.snakemap", "snakemap 1\ngoal: 60000\nseed: 1\n\n" + rows);
        const CliResult result = m_cli.run("prove vast.snakemap --json --seconds 1");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.object()["winnable"], "unknown");
    }

    void proveRefusesWhatItCannotRead()
    {
        QCOMPARE(m_cli.run("prove").status, 2);
        QCOMPARE(m_cli.run("prove classic --seconds 0").status, 2);
        QCOMPARE(m_cli.run("prove missing.snakemap").status, 1);
        m_cli.write("few.snakemap",
                    "snakemap 1\ngoal: 1\nseed: 1\nrivals: 2\n\n######\n#.>..#\n#....#\n######\n");
        const CliResult result = m_cli.run("prove few.snakemap --json");
        QCOMPARE(result.status, 1);
        QVERIFY2(result.output.isEmpty() && result.errors.contains("starts"), result.errors);
    }

    void aDeadSnakeIsNoErrorAndTheRestOfTheScriptIsIgnored()
    {
        const CliResult result = m_cli.run("run --moves 99999999999999999999.U. --json");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.object()["tick"], 13);
        QCOMPARE(result.object()["status"], "dead");
        QCOMPARE(firstSnake(result.object())["cause"], "wall");
    }

    void caseSpaceAndStandardInputMakeNoDifference()
    {
        const CliResult plain = m_cli.run("run --seed 5 --json --moves ...DL..--.");
        QCOMPARE(plain.object()["tick"], 6);
        QCOMPARE(m_cli.run("run --seed=5 --json --moves \" 3 . d l 2. 0U 2- .\"").output,
                 plain.output);
        QCOMPARE(m_cli
                     .run("run --seed 5 --json --moves -", {},
                          "\xEF\xBB\xBF"
                          "3.\r\nDL\r\n2.--.")
                     .output,
                 plain.output);
        QCOMPARE(firstSnake(m_cli.run("run --json --moves --.").object())["interval_ms"], 260);
    }

    void aTraceHasOneStateBeforeTheFirstKeyAndOneAfterEachTick()
    {
        const QByteArrayList lines =
            m_cli.run("run --trace --moves +2.+").output.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].contains("\"interval_ms\":200"));
        QVERIFY(lines[2].contains("\"interval_ms\":170"));
    }

    void theBoardIsDrawnForPeopleInEitherLanguage()
    {
        const QString game = "run --size 6x4 --length 3 --seed 2 --moves U9. --lang ";
        const QByteArrayList lines = m_cli.run(game + "en").output.split('\n');
        QCOMPARE(lines[0], "########");
        QCOMPARE(lines[1].mid(3, 1), "^");
        QVERIFY(lines[6].startsWith("You hit the wall"));
        QVERIFY(m_cli.run(game + "zh").output.contains("你撞墙了"));
    }

    void theOptionsShapeTheGame()
    {
        const QJsonObject state =
            m_cli.run("run --size 8x5 --wrap --foods 7 --length 2 --gear 11 --moves . --json")
                .object();
        QCOMPARE(state["food"].toArray().size(), 7);
        QCOMPARE(state["elapsed_ms"], 20);
        QCOMPARE(firstSnake(state)["body"].toArray().first(), (QJsonArray{4, 2}));
        QCOMPARE(
            m_cli.run("run --size 30x5 --wrap --length 1 --moves 35. --json").object()["status"],
            "running");
    }

    void everyModeHasDefaultsAndItsOwnKeys()
    {
        QVERIFY(m_cli.run("run --mode arcade --moves . --json").object().contains("multiplier"));
        QCOMPARE(m_cli.run("run --mode timed --moves . --json").object()["time_left_ms"], 119'800);
        QVERIFY(m_cli.run("run --mode campaign --moves . --json").object().contains("goal"));
        QCOMPARE(
            m_cli.run("run --mode versus --moves . --json").object()["snakes"].toArray().size(), 2);
        QCOMPARE(m_cli.run("run --players 2 --bots 4 --moves . --json")
                     .object()["snakes"]
                     .toArray()
                     .size(),
                 6);
        QCOMPARE(m_cli.run("run --mode practice --moves . --json").object()["tick"], 1);
        QCOMPARE(m_cli.run("run --mode daily --moves . --json").object()["tick"], 1);
    }

    void theDailyChallengeDependsOnTheDateAlone()
    {
        const QString daily = "run --mode daily --moves . --json --date ";
        QCOMPARE(m_cli.run(daily + "2027-01-01").output, m_cli.run(daily + "2027-01-01").output);
        QVERIFY(m_cli.run(daily + "2027-01-01").output != m_cli.run(daily + "2027-01-02").output);
    }

    void aGhostBringsItsOwnMapRulesAndSeed()
    {
        const CliResult first = m_cli.run(
            "run --mode dash --size 9x9 --foods 3 --moves U. --json --record g.snakegame");
        QCOMPARE(first.status, 0);
        QCOMPARE(m_cli.run("run --ghost g.snakegame --moves U. --json").output, first.output);
    }

    void settingsDoNotChangeTheGame()
    {
        CliRunner cli;
        const QByteArray before = cli.run("run --seed 3 --moves . --json").output;
        cli.write(CliRunner::dataFolder() + "/settings.json",
                  R"({"version": 1, "language": "zh", "game.mode": "dash", "game.foods": 9})");
        QCOMPARE(cli.run("run --seed 3 --moves . --json").output, before);
        QVERIFY(cli.run("run --moves 99.").output.contains("你撞墙了"));
    }

    void damagedSettingsAreNeverMendedWithoutAWord()
    {
        const QString file = CliRunner::dataFolder() + "/settings.json";
        for (const QByteArray& damaged :
             {QByteArray(R"({"player": "Ann",)"), QByteArray("{}").leftJustified(256 * 1024 + 1)}) {
            CliRunner cli;
            cli.write(file, damaged);
            QCOMPARE(cli.run("--help").status, 0);
            QCOMPARE(cli.run("maps --no-such-option").status, 2);
            QVERIFY(cli.read(file) == damaged);
            QVERIFY(cli.run("maps").errors.contains("settings.json"));
        }
    }

    void theAutopilotGivesOneResultOnAnyNumberOfThreads()
    {
        const QString solve = "solve --size 6x6 --seed 4 --games 12 --json --threads ";
        const CliResult result = m_cli.run(solve + "1");
        QCOMPARE(result.object()["won"], 12);
        QCOMPARE(result.object()["mean_fill"], 1.0);
        QCOMPARE(result.errors, "");
        QCOMPARE(m_cli.run(solve + "5").output, result.output);
    }

    void theAutopilotsRecordingReplaysButIsNeverRanked()
    {
        const CliResult trace =
            m_cli.run("solve --size 4x4 --seed 4 --trace --record auto.snakegame");
        QVERIFY(trace.output.contains("\"won\""));
        QCOMPARE(m_cli.run("replay auto.snakegame --trace").output, trace.output);
        QCOMPARE(m_cli.run("scores import auto.snakegame").status, 1);
    }

    void aWrongCallGetsOneClearLineAndStatusTwo_data()
    {
        QTest::addColumn<QString>("named");
        const auto row = [](const char* arguments, const char* named) {
            QTest::newRow(arguments) << named;
        };
        row(" ", "a command is needed");
        row("fly", "'fly'");
        row("run", "--moves");
        row("run --moves", "--moves needs a value");
        row("run --moves 3.X", "'X' at character 3");
        row("run --moves .3", "ends in a number");
        row("run --moves . --size 0x0", "'0x0'");
        row("run --moves . --size 255x4", "4 to 254");
        row("run --moves . --size 10", "WxH");
        row("run --moves . --foods -1", "1 to 99, not '-1'");
        row("run --moves . --foods 100", "1 to 99");
        row("run --moves . --length 65537", "1 to 65536");
        row("run --moves . --gear 12", "1 to 11");
        row("run --moves . --seed 18446744073709551616", "--seed");
        row("run --moves . --seed -1", "--seed");
        row("run --moves . --mode chess", "classic, dash");
        row("run --moves . --lang fr", "en, zh");
        row("run --moves . --map classic --size 9x9", "--map and --size");
        row("run --moves . --json --trace", "--json and --trace");
        row("run --moves . --colour", "--colour");
        row("run --moves . --wrap=no", "--wrap takes no value");
        row("run --moves . extra", "'extra'");
        row("run --moves . --date 2027-02-30", "--date");
        row("run --moves . --level 41", "1 to 40");
        row("run --moves . --mode dash --level 2", "--mode campaign");
        row("run --moves . --mode daily --seed 2", "--mode daily");
        row("run --moves . --players 4 --bots 3", "2 to 6");
        row("run --moves . --mode versus --map classic", "starts");
        row("run --moves . --mode campaign --map classic", "no goal");
        row("run --moves . --mode \x1b[2J", "[2J");
        row("run --moves . --foods 0 --lang zh", "必须");
        row("replay", "FILE");
        row("convert classic", "IN OUT");
        row("scores export", "'export'");
        row("scores import", "FILE");
        row("solve --games 0", "--games");
        row("solve --games 2 --trace", "one game");
    }

    void aWrongCallGetsOneClearLineAndStatusTwo()
    {
        QFETCH(QString, named);
        const CliResult result = m_cli.run(QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QCOMPARE(result.errors.count('\n'), 1);
        QVERIFY2(result.errors.contains(named.toUtf8()), result.errors);
        QVERIFY(!result.errors.contains('\x1b'));
    }

    void helpAndVersionAreNoError()
    {
        QVERIFY(m_cli.run("--help").output.contains("convert"));
        QVERIFY(m_cli.run("run --help --lang zh").output.contains("起始挡位"));
        QVERIFY(m_cli.run("--version").output.startsWith("snake-cli 1."));
        QCOMPARE(m_cli.run("solve --help").status, 0);
    }
};

QTEST_GUILESS_MAIN(CliPlayTest)
#include "cli_play_test.moc"
