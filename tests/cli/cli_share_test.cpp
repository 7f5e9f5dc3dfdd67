#include "core/analysis/solution.h"
#include "core/formats/recording/recording_format.h"
#include "core/formats/results_format.h"
#include "core/profile/results.h"
#include "tests/cli/cli_runner.h"
#include "tests/support/sample_games.h"
#include "tests/support/sample_packs.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

/// A friend who has passed some levels of a pack by their solutions.
struct Friend {
    ScratchFolder folder;
    Profile profile{folder.path()};

    [[nodiscard]] QByteArray results(const std::string& packText, const std::string& name,
                                     Limits passed) const
    {
        const std::string id = profile.packs().add(readPack(packText).result().value()).value();
        LevelList pack = profile.packs().open(id).value();
        for (int number = passed.min; number <= passed.max; ++number) {
            profile.progress().note(proofOf(pack.map(number).value()).value()).value();
        }
        return writeResultsCode(resultsOn(pack, profile, name).value()).c_str();
    }
};

/// "name:moves" of every row.
QString rowsIn(CliRunner& cli)
{
    QStringList rows;
    for (const QJsonValue row : cli.run("scores --all --json").array()) {
        rows << QString("%1:%2").arg(row["name"].toString()).arg(row["ticks"].toInt());
    }
    rows.sort();
    return rows.join(' ');
}

void addThreeRooms(CliRunner& cli, const QByteArray& text = threeRooms().c_str())
{
    cli.write("rooms", text);
    cli.run("packs import rooms");
}

} // namespace

class CliShareTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandTakesAFileThatHoldsACode()
    {
        CliRunner cli;
        const auto share = [&](const QString& file, const std::string& text) {
            cli.write("plain", text.c_str());
            cli.write(file, "[02/01/2027, 13:05:11] maker: Try " + cli.run("share plain").output);
        };
        share("map", laneLevel("Lane", 2));
        QCOMPARE(cli.run("convert map -").output, laneLevel("Lane", 2).c_str());
        QVERIFY(cli.run("check map").output.contains("ok · Lane"));
        QCOMPARE(cli.run("run --mode campaign --map map --moves 9. --json").object()["status"],
                 "won");
        share("pack", threeRooms());
        QCOMPARE(cli.run("check pack --json").array().size(), 3);
        QCOMPARE(cli.run("packs import pack").output, "pack: added as three-rooms\n");
        QVERIFY(cli.run("packs make all pack map").output.contains("4 levels"));
        QVERIFY(cli.read("pack").endsWith(cli.run("share three-rooms").output));
        share("game", writeRecording(feastGame(3)));
        QCOMPARE(cli.run("replay game --json").output, cli.run("replay plain --json").output);
        QCOMPARE(cli.run("scores import game").output, "game: entered at rank 1\n");
    }

    void aCutCodeIsRefusedByEveryCommand()
    {
        CliRunner cli;
        cli.write("cut", cli.run("share classic").output.chopped(9));
        for (const char* const command :
             {"check cut", "convert cut -", "replay cut", "packs make - cut", "packs import cut",
              "scores import cut", "share cut", "run --map cut --moves ."}) {
            const CliResult result = cli.run(command);
            QCOMPARE(result.status, 1);
            QVERIFY2(result.errors.contains("The code is cut short"), command);
        }
    }

    void friendsWithTheSameMovesEachGetOneRowAndEarnNoStars()
    {
        CliRunner cli;
        addThreeRooms(cli);
        cli.write("ann", Friend().results(threeRooms(), "Ann", {1, 2}));
        cli.write("bob", Friend().results(threeRooms(), "Bob", {2, 2}));
        QCOMPARE(cli.run("scores import ann bob").status, 0);
        QVERIFY(cli.run("scores import bob").output.startsWith("Bob · Level 2 · Second: already"));
        QCOMPARE(rowsIn(cli), "Ann:1 Ann:2 Bob:2");
        QCOMPARE(cli.run("packs --json").array().last()["stars"], 0);
        QVERIFY(cli.run("results three-rooms").errors.contains("You have not passed a level"));
    }

    void aPuzzleGoesOutAndItsPassComesBack()
    {
        const std::string puzzle = "snakemap 3\nname: Hold the door\nlength: 2\npace: steps\n"
                                   "solution: U1.R1.D1.R5.\n\n##########\n#.*...#..#\n#.>x..1.@#\n"
                                   "#.....#..#\n##########\n";
        CliRunner cli;
        cli.write("plain", puzzle.c_str());
        cli.write("code", cli.run("share plain").output);
        QCOMPARE(cli.run("convert code -").output, cli.run("convert plain -").output);
        cli.run("packs import code");
        cli.write("ann", Friend().results(puzzle, "Ann", {1, 1}));
        QCOMPARE(cli.run("scores import ann").errors, "");
        QCOMPARE(rowsIn(cli), "Ann:8");
    }

    void aChangedLevelIsNamedAndLeftOut()
    {
        CliRunner cli;
        addThreeRooms(cli, QByteArray(threeRooms().c_str()).replace("gear: 7", "gear: 8"));
        cli.write("ann", Friend().results(threeRooms(), "Ann", {1, 2}));
        QCOMPARE(cli.run("scores import ann").errors,
                 "snake-cli: Ann · Level 2 · Second: left out, since the level has changed\n");
        QCOMPARE(rowsIn(cli), "Ann:1");
    }

    void resultsAreBelievedOnlyOnceTheyArePlayed()
    {
        CliRunner cli;
        PackResults forged =
            readResultsCode(Friend().results(threeRooms(), "Eve", {2, 2}).toStdString()).value();
        forged.passes.front().moves = 1;
        cli.write("eve", writeResultsCode(forged).c_str());
        QVERIFY(cli.run("scores import eve").errors.contains("you do not have that pack"));
        addThreeRooms(cli);
        QVERIFY(cli.run("scores import eve").errors.contains("the moves do not pass it"));
        QCOMPARE(rowsIn(cli), "");
    }

    void tenPassesWithRivalsFitInAMessage()
    {
        const ScratchFolder folder;
        const Profile profile(folder.path());
        LevelList campaign = builtInPack(kCampaignPackId).value();
        for (int number = 31; number <= 40; ++number) {
            QVERIFY(profile.progress().note(proofOf(campaign.map(number).value()).value()));
        }
        CliRunner cli;
        const QByteArray code =
            cli.run("results campaign --name Ann --data-dir \""
                    + QString::fromStdU16String(folder.path().u16string()) + '"')
                .output;
        QCOMPARE_LE(code.size(), 2'000);
        cli.write("ann", code);
        QCOMPARE(cli.run("scores import ann").output.count("entered at rank 1"), 10);
    }
};

QTEST_GUILESS_MAIN(CliShareTest)
#include "cli_share_test.moc"
