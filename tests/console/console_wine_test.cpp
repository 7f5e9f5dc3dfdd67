#include "core/profile/profile.h"
#include "core/text/messages/common.h"
#include "core/text/messages/guide.h"
#include "tests/console/tmux_player.h"
#include "tests/support/sample_packs.h"

#include <QFile>
#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

constexpr int kPatienceMs = 90'000;

/// A window needs a display, which Wine takes up only when its server starts.
constexpr const char* kWithDisplay = "wineserver -k; wineserver -w; xvfb-run -a ";

QString windowsProgram(const QString& name)
{
    return qEnvironmentVariable("SNAKE_WINDOWS_BIN") + '/' + name + ".exe";
}

QString underWine(const QString& name)
{
    return "wine '" + windowsProgram(name) + "' ";
}

} // namespace

/// `snake-console.exe` under Wine, which is not Windows.
class ConsoleWineTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreen_data() { addSizesAndLanguages(); }
    void everyScreen() { walkInTmux(underWine("snake-console") + "--data-dir \"Z:$DATA\""); }

    void theConsoleIsLeftAsItWasFound_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("prefix");
        QTest::newRow("quit") << "quit" << "";
        QTest::newRow("an interrupt") << "interrupt" << "";
        QTest::newRow("Ctrl+C as a key") << "ctrl-c" << "";
        QTest::newRow("signing out") << "sign-out" << kWithDisplay;
    }

    void theConsoleIsLeftAsItWasFound()
    {
        QFETCH(QString, way);
        QFETCH(QString, prefix);
        TmuxPlayer player;
        player.start({80, 24}, prefix + underWine("console_probe") + way + " \"Z:$DATA\"");
        QTRY_VERIFY_WITH_TIMEOUT(!player.contentsOf("report").isEmpty(), kPatienceMs);
        QCOMPARE(player.contentsOf("report"),
                 "QuickEdit off; Shift free; resize redrawn; ended; modes restored; "
                 "screen restored; no keys left");
        QCOMPARE(Profile(player.dataFolder()).keptGames().size(), 1U);
    }

    void ctrlCTypedInATerminalKeepsTheGame()
    {
        TmuxPlayer player;
        player.start({80, 24}, "trap : INT; " + underWine("snake-console")
                                   + R"(--data-dir "Z:$DATA" --size 20x12 --wrap --seed 19)");
        QVERIFY(player.sees(Text("Press a direction")));
        player.press(Key::Right);
        QVERIFY(player.seesNo(Text("0:00")));
        player.tmux({"send-keys", "C-c"});
        QVERIFY(player.sees(Text("ended with 0")));
        QCOMPARE(Profile(player.dataFolder()).keptGames().size(), 1U);
    }

    void aPackPastedAsKeysIsOffered()
    {
        TmuxPlayer player;
        player.start({80, 24}, underWine("snake-console") + R"(--data-dir "Z:$DATA")");
        QVERIFY(player.sees(msg::guide::kWelcome));
        player.press(Key::Escape);
        QVERIFY(player.sees(msg::kQuit));
        player.tmux({"set-buffer", QString::fromStdString("```\n" + threeRooms() + "```\n")});
        player.tmux({"paste-buffer"});
        QVERIFY(player.chooses(Text("Add")));
        QVERIFY(player.sees(Text("3. Third")));
    }

    void chineseInTheLastColumnScrollsNothing()
    {
        TmuxPlayer player;
        player.language = languageWithCode("zh").value();
        player.start({80, 24}, underWine("snake-console")
                                   + R"(--data-dir "Z:$DATA" --lang zh --mode versus)");
        QVERIFY(player.sees(message("Bot")));
        const auto scrolledRows = [&] { return player.tmux({"display", "-p", "#{history_size}"}); };
        const QString before = scrolledRows();
        player.press(Key::Enter);
        QVERIFY(player.sees(Text("0:5")));
        QCOMPARE(scrolledRows(), before);
    }

    void aGlyphThatTheFontLacksHasAStandIn()
    {
        TmuxPlayer player;
        player.start({80, 24}, kWithDisplay + underWine("console_probe") + "font \"Z:$DATA\"");
        QTRY_VERIFY_WITH_TIMEOUT(!player.contentsOf("report").isEmpty(), kPatienceMs);
        QCOMPARE(player.contentsOf("report"), "the food is *");
    }

    void aSaveWaitsForAFileThatIsHeld()
    {
        TmuxPlayer player;
        player.start({80, 24}, underWine("console_probe") + "hold held");
        QTRY_VERIFY_WITH_TIMEOUT(!player.contentsOf("report").isEmpty(), kPatienceMs);
        QCOMPARE(player.contentsOf("report"), "saved; refused");
        QCOMPARE(player.contentsOf("held"), "second");
    }

    void theLauncherPassesItsArgumentsWhole()
    {
        // The probe stands in for both editions, in a folder with an awkward name.
        TmuxPlayer player;
        const QString folder = QString::fromStdString(player.dataFolder().native());
        std::filesystem::create_directories(player.dataFolder());
        for (const char* name : {"/snake-desktop.exe", "/snake-console.exe"}) {
            QVERIFY(QFile::copy(windowsProgram("console_probe"), folder + name));
        }
        player.start({80, 24},
                     QString(kWithDisplay)
                         + R"(wine "$DATA/snake-desktop.exe" launch 'C:\my 数据 & "x"\')");
        QVERIFY(player.sees(Text("ended with")));
        QCOMPARE(player.contentsOf("report"),
                 R"(--data-dir|C:\my 数据 & "x"\|--lang|zh|own console)");
    }
};

QTEST_GUILESS_MAIN(ConsoleWineTest)
#include "console_wine_test.moc"
