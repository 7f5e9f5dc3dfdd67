#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "tests/console/simulated_player.h"
#include "tests/support/drive_game.h"
#include "tests/support/sample_packs.h"
#include "ui/console/terminal/key_decoder.h"

#include <QTest>

using namespace snake;
using namespace snake::console;
using namespace snake::test;

namespace {

void launchOnAnEndlessField(SimulatedPlayer& player)
{
    player.launch({"--size", "20x12", "--wrap", "--seed", "1"});
}

} // namespace

/// Pasted text, bursts of keys, and input methods.
class ConsoleInputTest : public QObject {
    Q_OBJECT

private slots:
    void aPackSentAsKeysIsOfferedAndPressesNothing()
    {
        SimulatedPlayer player;
        player.launch();
        const Settings before = player.profile().settings();
        player.sendAtOnce("```\n" + threeRooms() + "```\n");
        QVERIFY(player.profile().settings() == before);
        QVERIFY(player.chooses(msg::packs::kAdd));
        QVERIFY(player.sees(Text("3. Third")));
    }

    void textSentAsKeysDoesNothingToAGame_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a bare map") << "#####\n#...#\n#####\n";
        QTest::newRow("a word") << "desktop";
        QTest::newRow("an address") << "https://example.org/a";
        QTest::newRow("with an Esc in it") << "quit now\x1B\nq";
        QTest::newRow("more than is read at once") << QString("d#.>\n").repeated(1000);
    }

    void textSentAsKeysDoesNothingToAGame()
    {
        QFETCH(QString, text);
        SimulatedPlayer player;
        launchOnAnEndlessField(player);
        const QString before = player.screen();
        player.sendAtOnce(text.toStdString());
        QCOMPARE(player.screen(), before);
    }

    void aShortPasteAnswersNoQuestion_data()
    {
        QTest::addColumn<bool>("isAsked");
        QTest::addColumn<QString>("text");
        for (const char* text : {"yes", "say", "day", "y\n"}) {
            QTest::addRow("%s", qPrintable(QString(text).trimmed())) << true << text;
        }
        QTest::newRow("with the key that asks") << false << "cy";
    }

    void aShortPasteAnswersNoQuestion()
    {
        QFETCH(bool, isAsked);
        QFETCH(QString, text);
        SimulatedPlayer player;
        advance(*startFeast(player.profile()), 2);
        QVERIFY(player.profile().abandon(player.profile().keptGames().at(0)));
        player.launch();
        QVERIFY(player.chooses(msg::kHighScores));
        if (isAsked) {
            player.press(keyFor('C'));
        }
        player.sendAtOnce(text.toStdString());
        QVERIFY(player.sees(Text("(Y/N)")));
        QCOMPARE(player.profile().scores().tables().size(), 1U);
        player.press(keyFor('Y'));
        QVERIFY(player.sees(msg::kNoScoresYet));
    }

    void aKeyBringsTheKeptGamesUpToDate()
    {
        SimulatedPlayer player;
        player.launch();
        Profile other(player.profile().folder());
        advance(*startFeast(other), 2);
        advance(*startFeast(other), 2);
        std::unique_ptr<ActiveGame> open = ActiveGame::load(other, other.keptGames().at(0)).value();
        QVERIFY(player.seesNo(msg::kContinue));
        player.press(Key::Down);
        QVERIFY(player.chooses(msg::kContinue));
        QVERIFY(player.sees(Text("another program")));
        open.reset();
        player.press(Key::Down);
        QVERIFY(player.seesNo(Text("another program")));
    }

    void steeringThatComesAllAtOnceIsNoPaste()
    {
        SimulatedPlayer player;
        launchOnAnEndlessField(player);
        player.sendAtOnce("wdsdwdsdwasdijklwasdijklddddddddddddddddddddddddddddddddp");
        QVERIFY(player.sees(msg::kPaused));
    }

    void steeringNeverWaitsAndOtherKeysWaitForAMoment()
    {
        PasteDetector detector;
        detector.add(Keystroke::typing(U'w'), PasteDetector::KeyUse::Steering);
        QCOMPARE(detector.timeout(), Duration(0));
        detector.add(Keystroke::typing(U'`'), PasteDetector::KeyUse::Other);
        QCOMPARE(detector.timeout(), Duration(PasteDetector::kBurstGap));
    }

    void windowsPastesACharacterThatNoKeyHas()
    {
        KeyDecoder decoder;
        QVERIFY(decoder.decode({.virtualKey = 0x12, .isShortcut = true}).empty());
        const auto strokes = decoder.decode({.isDown = false, .virtualKey = 0x12, .unit = u'★'});
        QVERIFY(strokes == std::vector{Keystroke::typing(U'★')});
    }

    void withAnInputMethodThePlayerIsToldUntilALetterComes()
    {
        const Text advice("press Shift");
        SimulatedPlayer player;
        player.hasInputMethod = true;
        player.launch();
        QVERIFY(player.sees(advice));
        player.press(Key::Enter);
        QVERIFY(player.sees(msg::kPressToStart));
        QVERIFY(player.sees(advice));
        player.press(keyFor('P'));
        player.press(Key::Escape);
        player.press(Key::Enter);
        QVERIFY(player.seesNo(msg::kQuit));
        QVERIFY(player.seesNo(advice));
    }

    void chineseTypedIntoAGameBringsTheSameAdvice()
    {
        SimulatedPlayer player;
        launchOnAnEndlessField(player);
        QVERIFY(player.seesNo(Text("press Shift")));
        player.sendAtOnce("我按时的");
        QVERIFY(player.sees(Text("press Shift")));
    }
};

QTEST_GUILESS_MAIN(ConsoleInputTest)
#include "console_input_test.moc"
