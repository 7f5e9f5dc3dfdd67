#include "tests/cli/cli_runner.h"
#include "tests/support/source_tree.h"

#include <QDir>
#include <QTest>

using namespace snake::test;

namespace {

constexpr auto kNative = CliRunner::Build::Native;
constexpr auto kWine = CliRunner::Build::WindowsUnderWine;

} // namespace

/// The Linux build and snake-cli.exe under Wine must agree on every state of every game.
class GoldenGamesTest : public QObject {
    Q_OBJECT

    CliRunner m_cli;

private slots:
    void initTestCase()
    {
        for (const std::string name : {"puzzle", "race"}) {
            QFile file(sourcePath("tests/fuzz/inputs/map/" + name));
            QVERIFY(file.open(QFile::ReadOnly));
            m_cli.write(QString::fromStdString(name + ".snakemap"), file.readAll());
        }
    }

    void storedGamesOfEveryModeAndTwistReplayTheSame_data()
    {
        QTest::addColumn<QByteArray>("recording");
        const QDir folder(sourcePath("tests/golden/games"));
        const QStringList names = folder.entryList(QDir::Files);
        QVERIFY(names.size() >= 22);
        for (const QString& name : names) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QFile::ReadOnly));
            QTest::newRow(qPrintable(name)) << file.readAll();
        }
    }

    void storedGamesOfEveryModeAndTwistReplayTheSame()
    {
        QFETCH(QByteArray, recording);
        m_cli.write("golden", recording);
        const CliResult native = m_cli.run("replay golden --trace", kNative);
        QVERIFY2(native.status == 0, native.errors);
        QVERIFY(m_cli.run("replay golden --trace", kWine).output == native.output);
    }

    void newGamesComeOutTheSameAndTheirRecordingsCrossOver_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("classic")
            << "run --seed 18446744073709551615 --foods 99 --moves 5.+D9.L15.--U7.R30.";
        QTest::newRow("dash, wrapping")
            << "run --mode dash --seed 2 --size 9x7 --wrap --foods 9 --moves R9.DD9.L40.";
        QTest::newRow("arcade") << "solve --mode arcade --seed 3 --size 8x8";
        QTest::newRow("timed") << "solve --mode timed --seed 4 --size 20x20 --gear 1";
        QTest::newRow("campaign with rivals") << "run --level 40 --moves 60.";
        QTest::newRow("versus") << "run --bots 5 --strength hard --seed 5 --moves 400.";
        QTest::newRow("daily") << "run --date 2027-03-01 --moves 3.D9.";
        QTest::newRow("practice") << "solve --mode practice --seed 6 --size 6x5";
        QTest::newRow("sprint") << "solve --goal 25 --seed 7";
        QTest::newRow("a puzzle") << "solve --mode campaign --map puzzle.snakemap";
        QTest::newRow("a race to an exit") << "solve --mode campaign --map race.snakemap";
        QTest::newRow("all twists") << "solve --seed 8 --size 7x6 --foods 2 --twist "
                                       "peaceful,walls,warp,poison,keys,gaps,flip,dark";
    }

    void newGamesComeOutTheSameAndTheirRecordingsCrossOver()
    {
        QFETCH(QString, game);
        const CliResult native = m_cli.run(game + " --trace --record \"from 甲\"", kNative);
        QVERIFY2(native.status == 0, native.errors);
        QVERIFY(native.output.count('\n') > 2);
        QVERIFY(m_cli.run(game + " --trace --record \"from 乙\"", kWine).output == native.output);
        QVERIFY(m_cli.run("replay \"from 甲\" --trace", kWine).output == native.output);
        QVERIFY(m_cli.run("replay \"from 乙\" --trace", kNative).output == native.output);
    }

    void bothBuildsShareADataFolderWithASpaceAndChinese()
    {
        CliRunner cli;
        QCOMPARE(
            cli.run("run --size 9x9 --foods 99 --moves 9. --name 小蛇 --record a", kWine).status,
            0);
        QCOMPARE(
            cli.run("run --size 9x9 --foods 99 --moves +9. --name Fast --record b", kNative).status,
            0);
        QCOMPARE(cli.run("scores import a", kWine).status, 0);
        QCOMPARE(cli.run("scores import b a", kNative).status, 0);
        for (const auto build : {kNative, kWine}) {
            const QJsonArray rows = cli.run("scores --json", build).array();
            QCOMPARE(rows.size(), 2);
            QCOMPARE(rows[1]["name"], "小蛇");
            QVERIFY(rows[1]["file"].toString().contains("数据"));
        }
    }
};

QTEST_GUILESS_MAIN(GoldenGamesTest)
#include "golden_games_test.moc"
