#include "tests/cli/cli_runner.h"

#include <QTest>

using namespace snake::test;

namespace {

QJsonArray cells(const char* json)
{
    return QJsonDocument::fromJson(json).array();
}

} // namespace

class CliPuzzlesTest : public QObject {
    Q_OBJECT

    CliRunner m_cli;

    CliResult play(const QString& file, const QString& rest)
    {
        return m_cli.run("run --mode campaign --map " + file + ".snakemap --moves " + rest);
    }

private slots:
    void initTestCase()
    {
        const QByteArray header = "snakemap 3\nlength: 2\npace: steps\n\n";
        m_cli.write("door.snakemap",
                    header + "##########\n#.*...#..#\n#.>x..1.@#\n#.....#..#\n##########\n");
        m_cli.write("all.snakemap", header + "########\n#.>ao.*#\n#1b2.o.#\n########\n");
        m_cli.write("none.snakemap", header + "######\n#.>o*#\n######\n######\n");
    }

    void theStateHasThePieces()
    {
        const QJsonObject state = play("all", ".. --json").object();
        QCOMPARE(state["boxes"].toArray(), cells("[[5,1],[5,2]]"));
        QCOMPARE(state["door_keys"].toArray(), cells("[[2,2]]"));
        QCOMPARE(state["open_doors"].toArray(), cells("[[1,2]]"));
        QVERIFY(!state.contains("exit_open"));
        QVERIFY(play("all", "..").output.startsWith("########\n#..+>o*#\n#/b2.o.#\n"));
        QCOMPARE(play("door", ". --json").object()["exit_open"], false);
        QCOMPARE(play("door", "U. --json").object()["exit_open"], true);
    }

    void blockedMovesAreNotCounted()
    {
        const QJsonObject state = play("door", "1000. --json --record bumped").object();
        QCOMPARE(state["status"], "running");
        QCOMPARE(state["tick"], 3);
        QCOMPARE(m_cli.run("replay bumped --json").object(), state);
    }

    void proveIsExact()
    {
        const QJsonObject proof = m_cli.run("prove door.snakemap --json").object();
        QCOMPARE(proof["winnable"], "yes");
        QCOMPARE(proof["moves"], 8);
        QCOMPARE(proof["shortest"], true);
        QCOMPARE(proof["unused"], QJsonArray());
        QCOMPARE(play("door", proof["solution"].toString() + " --json").object()["status"], "won");
        QCOMPARE(m_cli.run("prove none.snakemap --json").object()["winnable"], "no");
        QCOMPARE(
            m_cli.run("solve --mode campaign --map door.snakemap --json").object()["mean_moves"],
            8);
    }

    void aPuzzleIsForNoOtherMode()
    {
        const CliResult refused = m_cli.run("run --mode classic --map door.snakemap --moves .");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("is a puzzle"));
    }

    void aPackGetsTheSolutionsAndStarsOfItsPuzzles()
    {
        QCOMPARE(m_cli.run("check door.snakemap --json").array()[0].toObject()["proved"], false);
        const CliResult made = m_cli.run("packs make p.snakepack door.snakemap none.snakemap");
        QCOMPARE(made.status, 0);
        QVERIFY(made.errors.contains("No solution"));
        QVERIFY(m_cli.read("p.snakepack").contains("star-moves: 8 12\n"));
        const QJsonArray checks = m_cli.run("check p.snakepack --json").array();
        QCOMPARE(checks[0]["proved"], true);
        QCOMPARE(checks[1]["proved"], false);
    }

    void thePuzzlesOfAPackShareTheTimeToSearch()
    {
        const QByteArray hard =
            "snakemap 3\npace: steps\n"
            "################\n#*.....*......*#\n#..o..*..o..*..#\n#.*..o..*..o...#\n"
            "#...>..*..o..*.#\n#.*..o...*..o..#\n#*...*....*...*#\n################\n";
        m_cli.write("hard.snakepack", hard.repeated(40));
        const CliResult made = m_cli.run("packs make - hard.snakepack --seconds 1");
        QCOMPARE(made.status, 0);
        QCOMPARE(made.errors.count("No solution was found in the time"), 40);
        QCOMPARE(m_cli.run("packs make - hard.snakepack --seconds 0").status, 2);
    }
};

QTEST_GUILESS_MAIN(CliPuzzlesTest)
#include "cli_puzzles_test.moc"
