#include "core/platform/files.h"
#include "core/profile/active_game.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "core/text/unicode.h"
#include "tests/console/simulated_player.h"
#include "tests/support/languages.h"
#include "tests/support/sample_packs.h"

#include <QRegularExpression>
#include <QTest>

using namespace snake;
using namespace snake::console;
using namespace snake::test;
using namespace std::chrono_literals;

namespace words = msg::console;

namespace {

void launchOnCorridor(SimulatedPlayer& player, const std::string& mode = "classic")
{
    player.launch({"--mode", mode, "--map", addCorridor(player.profile().folder())});
}

/// Scores 10 under the name Ann, and goes to the high scores.
bool scoreAndLook(SimulatedPlayer& player)
{
    launchOnCorridor(player);
    player.press(Key::Right);
    const bool isAsked = player.sees(msg::kPlayAgain);
    player.press(Key::F3);
    player.type("Ann\n");
    player.press(keyFor('N'));
    return isAsked && player.chooses(msg::kHighScores) && player.sees(Text("Ann"));
}

} // namespace

class ConsoleScreensTest : public QObject {
    Q_OBJECT

private slots:
    void keysFromTheGameNeitherTypeANameNorAnswer()
    {
        SimulatedPlayer player;
        launchOnCorridor(player);
        player.press(Key::Right);
        for (int repeat = 0; repeat < 60; ++repeat) {
            player.send({Event::Kind::Key, Keystroke::typing(U'd')});
            player.pass(33ms);
        }
        QVERIFY(player.sees(msg::kPressToAddName("F3")));
        player.type("awsd");
        QCOMPARE(player.profile().scores().allGames().at(0).player, "");
        player.press(Key::F3);
        player.type("Bo\n");
        QVERIFY(player.sees(msg::kPlayAgain));
        QCOMPARE(player.profile().scores().allGames().at(0).player, "Bo");
        player.press(keyFor('R'));
        QVERIFY(player.sees(msg::kPressToStart));

        player.press(Key::Right);
        QVERIFY(player.sees(msg::kChangeName));
        player.press(keyFor('R'));
        QVERIFY(player.sees(msg::kPressToStart));
        QCOMPARE(player.profile().settings().playerName, "Bo");
    }

    void aFieldOfAnySizeIsTypedAndPlayed()
    {
        SimulatedPlayer player;
        player.launch();
        QVERIFY(player.chooses(msg::kNewGame));
        player.press(keyFor('M'));
        QVERIFY(player.chooses(msg::kMap));
        player.press(Key::End);
        player.press(Key::Enter);
        QVERIFY(player.chooses(msg::kWidth));
        player.type("300\n");
        QVERIFY(player.sees(words::kNumberFromTo(msg::kWidth, 4, 254)));
        player.press(Key::Enter);
        player.type("7\n");
        QVERIFY(player.chooses(msg::kStart));
        QVERIFY(player.sees(Text("7×15")));
        QVERIFY(player.sees(msg::kPressToStart));
    }

    void theMapListOfAMatchOpensOnTheChosenMap()
    {
        SimulatedPlayer player;
        player.profile().rememberChoice({.mode = Mode::Versus, .map = "arena-lanes"});
        player.launch();
        QVERIFY(player.chooses(nameOf(Mode::Versus)));
        player.press(keyFor('M'));
        QVERIFY(player.chooses(msg::kMap));
        QVERIFY(player.sees(Text("> " + builtInMap("arena-lanes")->info.name)));
    }

    void nothingWakesTheProgramUnlessAGameIsRunning()
    {
        SimulatedPlayer player;
        player.launch();
        QVERIFY(player.isIdle());
        player.press(Key::Enter);
        player.press(Key::Down);
        QVERIFY(!player.isIdle());
        player.press(Key::Space);
        QVERIFY(player.isIdle());
    }

    void tooSmallATerminalPausesUntilThePlayerIsBack()
    {
        SimulatedPlayer player;
        player.launch({"--mode", "classic"});
        player.press(Key::Down);
        player.setDisplay({{39, 12}, Charset::unicode(), true});
        player.pass(1min);
        QVERIFY(player.sees(words::kSizeNeeded("40x12", "39x12")));
        player.setDisplay({{40, 12}, Charset::unicode(), true});
        QVERIFY(player.sees(msg::kPressToStart));
    }

    void aViewOfALargeMapKeepsTheHeadAndPointsToFood()
    {
        SimulatedPlayer player;
        player.launch({"--size", "250x250", "--seed", "1"});
        player.setDisplay({{80, 24}, Charset(), false});
        player.press(Key::Down);
        for (int second = 0; second < 10; ++second) {
            player.pass(1s);
            QVERIFY(player.screen().contains("O "));
            const auto& glyphs = player.canvas().glyphs();
            const auto isPointer = [&](Cell cell) {
                return glyphs[cell].style.paper == Colour::Red;
            };
            QCOMPARE(std::ranges::count_if(glyphs.cells(), isPointer), 1);
        }
    }

    void aLeftGameGoesOnWhereItWas()
    {
        SimulatedPlayer player;
        player.launch({"--mode", "classic", "--wrap"});
        player.press(Key::Down);
        player.pass(5100ms);
        player.send({Event::Kind::FocusLost});
        QVERIFY(player.sees(msg::kPaused));
        player.send({Event::Kind::FocusGained});
        const QString before = player.screen();
        player.send({Event::Kind::Closed});
        QVERIFY(!player.isRunning());

        player.launch();
        QVERIFY(player.chooses(msg::kContinue));
        QCOMPARE(player.screen(), before);
    }

    void aScoreThatCannotBeSavedSaysSoAndCanBeRetried()
    {
        SimulatedPlayer player;
        const std::filesystem::path obstacle = player.profile().scores().folder();
        QVERIFY(writeFile(obstacle, "not a folder"));
        launchOnCorridor(player);
        player.press(Key::Right);
        QVERIFY(player.sees(msg::kRetrySave));
        QVERIFY(removeFile(obstacle));
        player.press(keyFor('T'));
        QVERIFY(player.sees(msg::kYouRank(1)));
        QCOMPARE(player.profile().scores().allGames().size(), 1U);
    }

    void aKeyThatATerminalCannotPlaceGetsAHint()
    {
        SimulatedPlayer player;
        player.launch({"--mode", "classic"});
        player.type("ς");
        QVERIFY(player.sees(Text("Use the arrows")));
    }

    void aDamagedFileIsNamed()
    {
        SimulatedPlayer player;
        QVERIFY(writeFile(player.profile().folder() / "settings.json", "{\"cut sho"));
        player.launch();
        QVERIFY(player.sees(words::kNotice));
        QVERIFY(player.screen().remove(' ').remove("│").remove('\n').contains("settings.json"));
    }

    void aLongNameIsCutAndItsStarsAreNot()
    {
        SimulatedPlayer player;
        player.launch();
        player.sendAtOnce("snakepack 1\nname: Stars\n"
                          + laneLevel("The Long Way Round the Old Mill", 1));
        QVERIFY(player.chooses(msg::packs::kAdd));
        QVERIFY(player.sees(Text("…  ☆☆☆")));
    }

    void aRowCanBeExportedDeletedImportedAndRaced()
    {
        SimulatedPlayer player;
        QVERIFY(scoreAndLook(player));
        const QString file =
            QString::fromStdString(utf8Of(player.profile().folder() / "sent.snakegame"));
        player.press(keyFor('E'));
        player.type(file + '\n');
        player.press(Key::Delete);
        player.press(keyFor('Y'));
        QVERIFY(player.sees(msg::kNoScoresYet));
        player.press(keyFor('I'));
        player.type('"' + file + "\"\n");
        QVERIFY(player.sees(Text("Ann")));
        player.press(keyFor('G'));
        QVERIFY(player.sees(Text("Ann")));
        player.press(Key::Down);
        QVERIFY(player.sees(Text("○")));
    }

    void aReboundKeyWarnsOfAClashAndThenSteers()
    {
        SimulatedPlayer player;
        player.launch();
        QVERIFY(player.chooses(msg::kSettings));
        QVERIFY(player.chooses(msg::kKeys));
        player.press(Key::Down);
        player.press(Key::Enter);
        player.press(keyFor('P'));
        QVERIFY(player.sees(msg::kKeyMoved("P", "Pause")));

        player.launch({"--size", "20x4"});
        player.press(keyFor('P'));
        player.pass(1s);
        QVERIFY(player.screen().contains("You hit the wall"));
    }

    void theLanguageAndTheLookChangeAtOnce()
    {
        SimulatedPlayer player;
        player.launch();
        QVERIFY(player.chooses(msg::kSettings));
        QVERIFY(player.chooses(words::kLook));
        QVERIFY(player.sees(Text("########")));
        QVERIFY(player.chooses(msg::kLanguage));
        player.language = kChinese;
        QVERIFY(player.sees(msg::kRestoreDefaults));
        QVERIFY(player.profile().settings().language == kChinese);
    }

    void practiceRewindsFromTheEndAndGivesAHint()
    {
        SimulatedPlayer player;
        launchOnCorridor(player, "practice");
        player.press(Key::Right);
        QVERIFY(player.sees(msg::kPlayAgain));
        player.press(keyFor('Z'));
        QVERIFY(player.sees(msg::kPressToGoOn));

        player.launch({"--mode", "practice", "--size", "20x16", "--seed", "1"});
        QVERIFY(player.seesNo(Text("· ")));
        player.press(keyFor('H'));
        QVERIFY(player.sees(Text("· ")));
    }

    void aPassedLevelShowsItsStarsInThePicker()
    {
        SimulatedPlayer player;
        player.launch({"--mode", "campaign", "--level", "1", "--autopilot"});
        player.pass(3min);
        QVERIFY(player.sees(msg::kNextLevel));

        Recording passed =
            ActiveGame::start(player.profile(), {.mode = Mode::Campaign}).value()->recording();
        passed.outcome.status = Status::Won;
        passed.outcome.ticks = 1;
        QVERIFY(player.profile().progress().note(passed));
        player.launch();
        QVERIFY(player.chooses(Text("Levels")));
        QVERIFY(player.sees(Text("★★★")));
        QVERIFY(player.sees(Text("> 2. ")));
    }

    void aPackIsPastedPlayedAndCopied()
    {
        SimulatedPlayer player;
        player.launch({"--size", "9x9"});
        player.press(Key::Escape);
        QVERIFY(player.chooses(message("Library")));
        player.press(keyFor('V'));
        for (const char32_t character : toUtf32(threeRooms())) {
            player.send({console::Event::Kind::Key, console::Keystroke::typing(character)});
        }
        player.press(Key::F2);
        QVERIFY(player.chooses(msg::packs::kAdd));
        QVERIFY(player.choosesCard(Text("1. First")));
        QVERIFY(player.sees(Text("Go on")) && player.sees(Text("Proved")));
        player.press(Key::Enter);
        QVERIFY(player.sees(msg::kNextLevel));
        player.press(keyFor('B'));
        QVERIFY(player.sees(Text("1. First · Three rooms")) && player.sees(msg::kMoves));
        player.press(Key::Escape);
        player.press(Key::Escape);
        QVERIFY(player.sees(Text("★★★ · 1")));
        player.press(Key::Left);
        player.press(keyFor('T'));
        player.press(keyFor('Y'));
        QCOMPARE(player.clipboard(),
                 "```\n" + writePack(player.profile().packs().find("three-rooms").value())
                     + "```\n");
    }

    void aBonusIsOnTheBoardWithItsCountdownInThePanel()
    {
        SimulatedPlayer player;
        player.launch({"--mode", "arcade", "--size", "12x12", "--seed", "1", "--autopilot"});
        const QRegularExpression row(R"((\$\$|zz|><) \D+(\d+))");
        for (int moment = 0; moment < 3000 && !player.screen().contains(row); ++moment) {
            player.pass(100ms);
        }
        const QRegularExpressionMatch first = row.match(player.screen());
        QVERIFY(first.hasMatch());
        QCOMPARE(player.screen().count(first.captured(1)), 2);
    }

    void theDailyResultCanBeCopied()
    {
        SimulatedPlayer player;
        const GameChoice choice{.mode = Mode::Daily, .autopilot = true};
        PlaySession session(prepareGame(choice, player.profile().maps()).value().setup);
        while (session.game().tally().score == 0 && !session.game().isOver()) {
            session.step();
        }
        session.abandon();
        Recording game = session.recording();
        game.setup.controllers = {};
        QVERIFY(player.profile().progress().note(game));

        player.launch();
        QVERIFY(player.chooses(Text("Daily")));
        QVERIFY(player.sees(msg::kStreak(1)));
        QVERIFY(player.sees(nameOf(Medal::Gold)));
        player.press(keyFor('C'));
        QVERIFY(player.clipboard().contains(game.setup.challenge));
    }
};

QTEST_APPLESS_MAIN(ConsoleScreensTest)
#include "console_screens_test.moc"
