#include "tests/cli/cli_runner.h"

#include <QTest>

using namespace snake::test;

class CliTwistsTest : public QObject {
    Q_OBJECT

    CliRunner m_cli;

    QJsonObject opening(const QString& options)
    {
        return m_cli.run("run --seed 1 --moves . --json " + options).object();
    }

private slots:
    void initTestCase()
    {
        m_cli.write(
            "track.snakemap",
            "###################\n#...>************.#\n#.................#\n###################\n");
    }

    void aSprintHasItsGoalAndSplits()
    {
        const QJsonObject state =
            m_cli.run("run --map track.snakemap --goal 11 --moves +++99. --json").object();
        QCOMPARE(state["status"], "won");
        QCOMPARE(state["elapsed_ms"], 1540);
        QCOMPARE(state["goal"], 11);
        QCOMPARE(state["eaten"], 11);
        QCOMPARE(state["splits_ms"].toArray(), (QJsonArray{700, 1400}));
        QCOMPARE(opening("--mode sprint")["goal"], 25);
        for (const char* all : {"all", "ALL", "252", "4000000000"}) {
            QCOMPARE(opening(QString("--goal ") + all)["goal"], 17 * 15 - 4);
        }
    }

    void aSprintOnABoardThatCannotBeFilledHasAGoalThatCanBeReached()
    {
        QCOMPARE(opening("--goal all --twist walls")["goal"], 166);
        QCOMPARE(opening("--goal 240 --twist walls")["goal"], 166);
        QCOMPARE(opening("--goal 100 --twist walls")["goal"], 100);
        QCOMPARE(opening("--goal all --twist walls,peaceful")["goal"], 251);
        QVERIFY(m_cli.run("run --moves . --goal all --twist walls").errors.contains("166 foods"));
        QCOMPARE(m_cli.run("solve --goal all --twist walls --seed 1 --json").object()["won"], 1);

        // One colour of the chequerboard has two cells more.
        m_cli.write("uneven.snakemap",
                    "########\n#..>...#\n#.#....#\n#......#\n#...#..#\n#......#\n########\n");
        QCOMPARE(opening("--goal all --map uneven.snakemap")["goal"], 14);
        QCOMPARE(opening("--goal 20 --map uneven.snakemap")["goal"], 20);
    }

    void onlyFinishedSprintsAreListedAndTheShortestFirst()
    {
        int number = 0;
        for (const char* moves : {"D.L.U.R99.", "99.", "3.U."}) {
            m_cli.run(QString("run --map track.snakemap --goal 11 --moves %1 --record %2.snakegame")
                          .arg(moves)
                          .arg(++number));
        }
        QCOMPARE(m_cli.run("scores import 1.snakegame 2.snakegame 3.snakegame").status, 1);
        const QJsonArray rows = m_cli.run("scores --json").array();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0]["elapsed_ms"], 1540);
        QCOMPARE(rows[1]["elapsed_ms"], 2100);
        QVERIFY(m_cli.run("scores").output.contains("1. 0:01.54"));
        QVERIFY(m_cli.run("scores import 2.snakegame").output.contains("already there"));
    }

    void theStateListsWhatTheTwistsPutOnTheBoard()
    {
        QCOMPARE(opening("--twist \"Dark, walls,dark\"")["twists"].toArray(),
                 (QJsonArray{"walls", "dark"}));
        QCOMPARE(opening("--twist walls")["added_walls"], QJsonValue(QJsonArray()));
        QCOMPARE(opening("--twist poison --foods 3")["poison"].toArray().size(), 3);
        const QJsonObject state = opening("--twist warp,keys");
        const QJsonArray food = state["food"].toArray();
        QCOMPARE(food.size(), 2);
        QCOMPARE(state["pairs"].toArray().size(), 1);
        QCOMPARE(state["pairs"][0], food);
        const QJsonArray keys = state["keys"].toArray();
        QCOMPARE(keys.size(), 2);
        QCOMPARE(keys[0]["key"], keys[1]["key"]);
        QVERIFY(food.contains(keys[0]["food"]) && food.contains(keys[1]["food"])
                && keys[0] != keys[1]);
    }

    void aRecordingHasTheLowestVersionThatHoldsIt()
    {
        for (const auto& [options, version] : {std::pair("--mode timed", '1'),
                                               {"--level 3", '1'},
                                               {"--twist dark", '2'},
                                               {"--level 3 --twist flip", '2'},
                                               {"--goal all", '2'}}) {
            const CliResult played =
                m_cli.run(QString("run --moves 3. --json --record v.snakegame ") + options);
            QCOMPARE(m_cli.read("v.snakegame").first(12),
                     QByteArray("snakegame ") + version + '\n');
            QCOMPARE(m_cli.run("replay v.snakegame --json").output, played.output);
        }
    }

    void aTwistMeansNothingInVersionOneAndCannotBeEditedOut()
    {
        m_cli.run("run --moves 3. --record plain.snakegame");
        m_cli.write("plain.snakegame",
                    m_cli.read("plain.snakegame").replace("mode:", "twists: dark\nmode:"));
        QCOMPARE(m_cli.run("replay plain.snakegame").status, 0);
        m_cli.run("run --moves 3. --twist dark --record dark.snakegame");
        const QByteArray dark = m_cli.read("dark.snakegame");
        m_cli.write("lit.snakegame", QByteArray(dark).replace("twists: dark\n", ""));
        QVERIFY(m_cli.run("replay lit.snakegame").errors.contains("have changed"));
        m_cli.write("new.snakegame", QByteArray(dark).replace("twists: dark", "twists: fog"));
        QVERIFY(m_cli.run("replay new.snakegame").errors.contains("fog"));
    }

    void aWrongCallNamesItsCause()
    {
        for (const auto& [options, cause] :
             {std::pair("--twist walls,fog", "flip, dark, not 'fog'"),
              {"--twist walls,", "not ''"},
              {"--twist=", "--twist"},
              {"--twist dark --mode daily", "--twist cannot be used with --mode daily"},
              {"--twist dark --bots 2", "--twist cannot be used with --mode versus"},
              {"--twist dark --ghost v.snakegame", "--ghost"},
              {"--goal 0", "--goal must be"},
              {"--goal=-3", "--goal must be"},
              {"--goal 5 --mode dash", "--goal is only for --mode sprint"}}) {
            const CliResult result = m_cli.run(QString("run --moves . ") + options);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.errors.contains(cause), result.errors.constData());
        }
    }
};

QTEST_GUILESS_MAIN(CliTwistsTest)
#include "cli_twists_test.moc"
