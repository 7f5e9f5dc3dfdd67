#include "core/platform/files.h"
#include "core/platform/launcher.h"
#include "core/profile/profile.h"
#include "tests/support/languages.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

constexpr int kPatienceMs = 40'000;
constexpr const char* kAwkward = "my 数据 '$(echo x)' \"; *";
constexpr const char* kRecordingScript =
    "#!/bin/sh\nprintf '%s|' \"${0##*/}\" \"$@\" > \"${0%/*}/log\"";

} // namespace

class LauncherTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        m_path = qgetenv("PATH");
        qunsetenv("TERMINAL");
    }

    void cleanup() { qputenv("PATH", m_path); }

    void eachTerminalGetsTheCommandInItsOwnWay_data()
    {
        QTest::addColumn<QStringList>("installed");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("expected");
        const QString readable = "-fa|Monospace|-fs|11|-geometry|100x34|-e|";
        QTest::newRow("xterm") << QStringList{"xterm"} << "" << "xterm|" + readable;
        QTest::newRow("xterm, by Debian's link")
            << QStringList{"lxterm", "x-terminal-emulator>lxterm"} << ""
            << "x-terminal-emulator|" + readable;
        QTest::newRow("xterm, with the player's font")
            << QStringList{"xterm"} << "xterm -fn 9x15" << "xterm|-fn|9x15|-e|";
        QTest::newRow("GNOME") << QStringList{"xterm", "gnome-terminal"} << ""
                               << "gnome-terminal|--|";
        QTest::newRow("Xfce") << QStringList{"xfce4-terminal"} << "" << "xfce4-terminal|-x|";
        QTest::newRow("the standard first")
            << QStringList{"x-terminal-emulator", "xdg-terminal-exec"} << ""
            << "xdg-terminal-exec|";
        QTest::newRow("chosen") << QStringList{"xterm", "kitty"} << "kitty" << "kitty|";
        QTest::newRow("chosen, with options") << QStringList{"mine"} << "mine -x" << "mine|-x|-e|";
        QTest::newRow("chosen, but missing")
            << QStringList{"xterm"} << "gone" << "xterm|" + readable;
    }

    void eachTerminalGetsTheCommandInItsOwnWay()
    {
        QFETCH(QStringList, installed);
        QFETCH(QString, chosen);
        QFETCH(QString, expected);
        const std::filesystem::path log = folder() / "log";
        for (const QString& name : installed) {
            const std::filesystem::path script = folder() / name.section('>', 0, 0).toStdString();
            if (name.contains('>')) {
                std::filesystem::create_symlink(name.section('>', 1).toStdString(), script);
                continue;
            }
            QVERIFY(writeFile(script, kRecordingScript));
            std::filesystem::permissions(script, std::filesystem::perms::owner_all);
        }
        qputenv("PATH", folder().c_str());
        qputenv("TERMINAL", chosen.toUtf8());

        QVERIFY(startInNewTerminal({"/a game", {"--data-dir", kAwkward}}));
        QTRY_COMPARE_WITH_TIMEOUT(QString::fromStdString(readFile(log, 1000).value_or("")),
                                  expected + "/a game|--data-dir|" + kAwkward + '|', kPatienceMs);
    }

    void withNoTerminalTheCommandCanBePasted()
    {
        const Command command{"/usr/bin/printf", {"%s", kAwkward}};
        qputenv("PATH", folder().c_str());
        QVERIFY(!startInNewTerminal(command));

        QProcess shell;
        shell.start("/bin/sh", {"-c", QString::fromStdString(commandToCopy(command))});
        QVERIFY(shell.waitForFinished(kPatienceMs));
        QCOMPARE(shell.readAllStandardOutput(), kAwkward);
    }

    void theConsoleEditionOpensInXterm()
    {
        QProcess server;
        server.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp"});
        const auto stopServer = qScopeGuard([&] {
            server.terminate();
            server.waitForFinished();
        });
        QVERIFY(server.waitForReadyRead(kPatienceMs));
        qputenv("DISPLAY", ':' + server.readAll().trimmed());
        qputenv("TERMINAL", "xterm");

        const std::filesystem::path data = folder() / kAwkward;
        const Result<Command> command = commandFor(Edition::Console, data, kChinese);
        QVERIFY(command);
        QVERIFY(startInNewTerminal(*command));

        // With no window manager, keys go to the window under the pointer. Space ends the welcome.
        const auto isWelcomed = [&] {
            QProcess::execute("xdotool", {"mousemove", "50", "50", "key", "space"});
            return Profile(data).settings().welcomeSeen;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isWelcomed(), kPatienceMs);
    }

private:
    [[nodiscard]] std::filesystem::path folder() const { return m_folder->path().toStdString(); }

    std::optional<QTemporaryDir> m_folder;
    QByteArray m_path;
};

QTEST_GUILESS_MAIN(LauncherTest)
#include "launcher_test.moc"
