#include "core/platform/files.h"
#include "core/profile/profile.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/guide.h"
#include "core/text/messages/session.h"
#include "tests/console/tmux_player.h"
#include "tests/support/sample_packs.h"

#include <QProcess>
#include <QTest>

#include <csignal>

using namespace snake;
using namespace snake::test;

namespace {

constexpr int kPatienceMs = 40'000;

/// On an endless field, so that the game is still running however slow the machine. It
/// scores within two moves, which makes it worth keeping.
constexpr const char* kEndlessGame = " --size 20x12 --wrap --seed 19";

QString program()
{
    return QCoreApplication::applicationDirPath() + "/snake-console";
}

QString game()
{
    return "'" + program() + "' --data-dir \"$DATA\"";
}

bool startsPlaying(TmuxPlayer& player)
{
    const bool isReady = player.sees(msg::kPressToStart);
    player.press(Key::Right);
    return isReady && player.seesNo(Text("0:00"));
}

QString modesOf(TmuxPlayer& player)
{
    return player.tmux(
        {"display", "-p", "#{alternate_on} #{cursor_flag} #{keypad_cursor_flag} #{keypad_flag}"});
}

QString scrollingRowsOf(TmuxPlayer& player)
{
    return player.tmux({"display", "-p", "#{scroll_region_upper}-#{scroll_region_lower}"})
        .trimmed();
}

} // namespace

/// `snake-console` in real terminals.
class ConsoleTerminalTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreen_data() { addSizesAndLanguages(); }
    void everyScreen() { walkInTmux(game()); }

    void theTitleIsTheGamesUntilItEnds()
    {
        TmuxPlayer player;
        const auto title = [&] {
            return player.tmux({"display", "-p", "#{pane_title}"}).trimmed();
        };
        player.start({80, 24},
                     R"(trap : INT; printf '\033]2;shell\007'; )" + game() + kEndlessGame);
        QVERIFY(startsPlaying(player));
        QCOMPARE(title(), "Snake");
        player.tmux({"send-keys", "C-c"});
        QVERIFY(QTest::qWaitFor([&] { return title() == "shell"; }, kPatienceMs));
    }

    void aResizeRedrawsAtOnce()
    {
        TmuxPlayer player;
        player.start({120, 30}, game() + " --size 26x26 --wrap");
        QVERIFY(startsPlaying(player));
        QVERIFY(player.sees(Text("● ●")));
        player.resize({80, 24});
        QVERIFY(player.seesNo(Text("●")));
        QVERIFY(player.sees(Text(("┌" + QString("─").repeated(26) + "┐").toStdString())));
        QVERIFY(player.screen().contains("▀") || player.screen().contains("▄"));
        player.resize({30, 10});
        QVERIFY(player.sees(msg::console::kSizeNeeded("40x12", "30x10")));
        player.resize({120, 30});
        QVERIFY(player.sees(msg::kPressToGoOn));
    }

    void aSizeThatNcursesMissedScrollsNothing_data()
    {
        QTest::addColumn<QString>("environment");
        QTest::addColumn<bool>("growsWhileSuspended");
        QTest::newRow("grown just after ncurses asked") << "LINES=24 " << false;
        QTest::newRow("grown while suspended") << "" << true;
    }

    void aSizeThatNcursesMissedScrollsNothing()
    {
        QFETCH(QString, environment);
        QFETCH(bool, growsWhileSuspended);
        TmuxPlayer player;
        player.start({100, growsWhileSuspended ? 24 : 30}, "PS1=prompt: sh -i");
        QVERIFY(player.sees(Text("prompt:")));
        player.type(environment + game() + " --mode classic\n");
        if (growsWhileSuspended) {
            QVERIFY(player.sees(msg::kPressToStart));
            player.tmux({"send-keys", "C-z"});
            QVERIFY(player.sees(Text("Stopped")));
            player.resize({100, 30});
            player.type("fg\n");
        }
        QVERIFY(player.sees(Text("● ● ●")));
        QCOMPARE(scrollingRowsOf(player), "0-29");
        player.tmux({"send-keys", "C-z"});
        QVERIFY(player.sees(Text("Stopped")));
        QCOMPARE(scrollingRowsOf(player), "0-29");
    }

    void theTerminalIsLeftAsItWasFound_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("signal");
        QTest::addColumn<bool>("isKept");
        QTest::newRow("quit, with keys to spare") << "q x x x" << 0 << true;
        QTest::newRow("Ctrl+C") << "C-c" << 0 << true;
        QTest::newRow("SIGTERM") << "" << SIGTERM << true;
        QTest::newRow("SIGHUP") << "" << SIGHUP << true;
        QTest::newRow("SIGSEGV") << "" << SIGSEGV << false;
        QTest::newRow("SIGABRT") << "" << SIGABRT << false;
    }

    void theTerminalIsLeftAsItWasFound()
    {
        QFETCH(QString, keys);
        QFETCH(int, signal);
        QFETCH(bool, isKept);
        TmuxPlayer player;
        player.start({80, 24},
                     "trap : INT; ulimit -c 0; stty -g > before; echo earlier text; read go\n"
                     "sh -c 'echo $$ > pid; exec \"$@\"' - "
                         + game() + kEndlessGame
                         + "\nstty -g > after; echo back; read line; echo \"got [$line]\"");
        QVERIFY(player.sees(Text("earlier text")));
        const QString modes = modesOf(player);
        player.press(Key::Enter);
        QVERIFY(startsPlaying(player));
        QVERIFY(modesOf(player) != modes);

        if (signal != 0) {
            const int pid = player.contentsOf("pid").toInt();
            QVERIFY(pid > 0);
            QCOMPARE(kill(pid, signal), 0);
        } else {
            if (keys.startsWith('q')) {
                // Sent with the rest, it would be Alt and Q.
                player.press(Key::Escape);
                QVERIFY(player.sees(msg::kContinue));
            }
            player.tmux(QStringList{"send-keys"} + keys.split(' '));
        }
        QVERIFY(player.sees(Text("back")));
        player.type("typed\n");
        QVERIFY(player.sees(Text("got [typed]")));
        QCOMPARE(player.contentsOf("after"), player.contentsOf("before"));
        QCOMPARE(modesOf(player), modes);
        QVERIFY(player.screen().startsWith("earlier text"));
        QVERIFY(!player.tmux({"capture-pane", "-p", "-e"}).contains('\x1B'));
        QVERIFY(!isKept || Profile(player.dataFolder()).keptGames().size() == 1);
    }

    void aPackGivenAsAFileIsOffered()
    {
        TmuxPlayer player;
        const std::filesystem::path file = player.dataFolder() / "gift.snakepack";
        QVERIFY(makeFolder(player.dataFolder()) && writeFile(file, threeRooms()));
        player.start({80, 24}, game() + " '" + QString::fromStdString(utf8Of(file)) + "'");
        QVERIFY(player.chooses(Text("Add")));
        QVERIFY(player.sees(Text("3. Third")));
    }

    void aCopyIsPrintedToBeSelected()
    {
        TmuxPlayer player;
        const std::filesystem::path file = player.dataFolder() / "gift.snakepack";
        QVERIFY(makeFolder(player.dataFolder()));
        QVERIFY(writeFile(file, threeRooms()));
        player.start({80, 24}, game() + " '" + QString::fromStdString(utf8Of(file)) + "'");
        QVERIFY(player.chooses(Text("Add")));
        QVERIFY(player.sees(Text("3. Third")));
        player.press(Key::Left);
        QVERIFY(player.sees(Text("Remix the pack")));
        player.press(keyFor('T'));
        QVERIFY(player.sees(Text("(Y/N)")));
        player.press(keyFor('Y'));
        QVERIFY(player.sees(Text("select it")));
        player.resize({100, 30});
        const QString printed = player.tmux({"capture-pane", "-p", "-J", "-S", "-"});
        QVERIFY(printed.contains(QString::fromStdString(threeRooms()).section("\n\n", 1)));
        QVERIFY(printed.contains("```\nsnakepack"));
        player.press(Key::Enter);
        QVERIFY(player.sees(Text("3. Third")));
        player.press(Key::Right);
        QVERIFY(player.sees(Text("> 1. First")));
        player.press(Key::Down);
        QVERIFY(player.sees(Text("> 2. Second")));
    }

    void aPasteIsTextAndNeverKeys_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("bracketed") << QStringList{"paste-buffer", "-p"};
        QTest::newRow("as keys") << QStringList{"paste-buffer"};
    }

    void aPasteIsTextAndNeverKeys()
    {
        QFETCH(QStringList, command);
        TmuxPlayer player;
        player.start({80, 24}, game());
        QVERIFY(player.sees(msg::guide::kWelcome));
        player.press(Key::Escape);
        QVERIFY(player.sees(msg::kQuit));
        const auto paste = [&](const std::string& text) {
            player.tmux({"set-buffer", QString::fromStdString(text)});
            player.tmux(command);
        };
        paste(threeRooms());
        QVERIFY(player.chooses(Text("Add")));
        QVERIFY(player.sees(Text("> 1. First")));
        player.press(Key::Enter);
        QVERIFY(player.sees(Text("Go on")));
        paste("d\n\nquit");
        // A key that follows at once may be taken for the paste's end.
        QVERIFY(QTest::qWaitFor(
            [&] {
                const bool isPaused = player.screen().contains("Paused");
                player.press(isPaused ? Key::F12 : keyFor('P'));
                return isPaused;
            },
            kPatienceMs));
        QVERIFY(player.sees(Text("0:00")));
    }

    void closingTheTerminalKeepsTheGame()
    {
        TmuxPlayer player;
        player.start({80, 24}, "exec " + game() + kEndlessGame);
        QVERIFY(startsPlaying(player));
        player.hangUp();
        const auto isKept = [&] {
            const std::vector<KeptGame> games = Profile(player.dataFolder()).keptGames();
            return games.size() == 1 && !games[0].inUse && games[0].outcome.ticks >= 5;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isKept(), kPatienceMs);
    }

    void ctrlZSuspendsAndFgComesBackPaused()
    {
        TmuxPlayer player;
        player.start({80, 24}, "PS1=prompt: sh -i");
        QVERIFY(player.sees(Text("prompt:")));
        const QString modes = modesOf(player);
        player.type(game() + kEndlessGame + '\n');
        QVERIFY(startsPlaying(player));
        player.tmux({"send-keys", "C-z"});
        QVERIFY(player.sees(Text("Stopped")));
        QCOMPARE(modesOf(player), modes);
        player.type("fg\n");
        QVERIFY(player.sees(msg::kPaused));
        player.press(Key::Space);
        QVERIFY(player.seesNo(msg::kPaused));
    }

    void losingFocusPausesAndAnUnknownKeyDoesNothing()
    {
        TmuxPlayer player;
        player.start({80, 24}, game() + kEndlessGame);
        QVERIFY(startsPlaying(player));
        player.type("\x1B[27;9;99~\x1B[O");
        QVERIFY(player.sees(msg::kPaused));
        player.type("\x1B[I");
        QVERIFY(player.sees(msg::kPressToGoOn));
    }

    void aKeyWithAModifierSteersAndNeverFreezesOrLeaves_data()
    {
        QTest::addColumn<QStringList>("keys");
        QTest::newRow("Shift and an arrow") << QStringList{"S-Up"};
        QTest::newRow("Ctrl and an arrow") << QStringList{"C-Up"};
        QTest::newRow("Alt and a letter") << QStringList{"M-w"};
        QTest::newRow("after Ctrl+S") << QStringList{"C-s", "Up"};
        QTest::newRow("a Russian keyboard") << QStringList{"ц"};
    }

    void aKeyWithAModifierSteersAndNeverFreezesOrLeaves()
    {
        QFETCH(QStringList, keys);
        TmuxPlayer player;
        player.start({80, 24}, game() + " --size 20x4");
        QVERIFY(player.sees(msg::kPressToStart));
        player.tmux(QStringList{"send-keys"} + keys);
        QVERIFY(player.sees(msg::kHitTheWall));
        QVERIFY(player.sees(Text("0:00"))); // Straight on, the wall is two seconds away.
    }

    void poorTerminalsStayReadable_data()
    {
        QTest::addColumn<QString>("environment");
        QTest::addColumn<QString>("snake");
        QTest::addColumn<bool>("hasColour");
        QTest::newRow("NO_COLOR") << "NO_COLOR=1" << "● ● ◎" << false;
        QTest::newRow("eight colours") << "TERM=screen" << "● ● ●" << true;
        QTest::newRow("no colours") << "TERM=vt100" << "o o O" << false;
        QTest::newRow("no UTF-8") << "LC_ALL=C" << "o o O" << true;
        QTest::newRow("a locale that is missing") << "LC_ALL=xx_XX.UTF-8" << "● ● ●" << true;
    }

    void poorTerminalsStayReadable()
    {
        QFETCH(QString, environment);
        QFETCH(QString, snake);
        TmuxPlayer player;
        player.start({80, 24}, environment + ' ' + game() + " --mode classic");
        player.resize({100, 30});
        QVERIFY(player.sees(Text(snake.toStdString())));
        QTEST(player.tmux({"capture-pane", "-p", "-e"}).contains("\x1B[33m"), "hasColour");
    }

    void withNoTerminalItSaysSo()
    {
        QProcess process;
        process.start(program(), QStringList());
        QVERIFY(process.waitForFinished(kPatienceMs));
        QCOMPARE(process.exitCode(), 2);
        QVERIFY(process.readAllStandardError().contains("needs a terminal"));

        TmuxPlayer player;
        player.start({120, 24}, "TERM=dumb " + game());
        QVERIFY(player.sees(msg::console::kUnusableTerminal("dumb")));
    }
};

QTEST_GUILESS_MAIN(ConsoleTerminalTest)
#include "console_terminal_test.moc"
