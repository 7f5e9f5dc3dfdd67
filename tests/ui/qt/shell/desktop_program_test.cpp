#include "core/platform/files.h"
#include "core/profile/profile.h"
#include "tests/support/drive_game.h"
#include "tests/support/scratch_folder.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

constexpr int kPatience = 60'000;

void start(QProcess& process, const QStringList& arguments, const QString& platform = {},
           const QString& program = "snake-desktop")
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    environment.insert("QT_QPA_PLATFORM", platform);
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
}

} // namespace

/// The program itself, with no display.
class DesktopProgramTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersionArePrinted()
    {
        for (const char* option : {"--help", "--version"}) {
            QProcess process;
            start(process, {option});
            QVERIFY(process.waitForFinished(kPatience));
            QCOMPARE(process.exitCode(), 0);
            QVERIFY(process.readAllStandardOutput().contains("snake-desktop"));
        }
    }

#ifdef Q_OS_LINUX
    void bothEditionsWarnOfAnOptionWithNoEffect()
    {
        // Each then stops, for want of a display or a terminal.
        for (const QString program : {"snake-desktop", "snake-console"}) {
            QProcess process;
            start(process, {"--lang", "en", "--mode", "dash", "--gear", "3"}, {}, program);
            QVERIFY(process.waitForFinished(kPatience));
            QVERIFY(process.readAllStandardError().startsWith(program.toUtf8()
                                                              + ": warning: --gear has no effect"));
        }
    }
#endif

    void aWrongCallGetsOneLine_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("named");
        QTest::addColumn<int>("status");
        QTest::newRow("size") << QStringList{"--size", "0x0"} << "--size" << 2;
        QTest::newRow("foods") << QStringList{"--foods", "-1"} << "--foods" << 2;
        QTest::newRow("mode") << QStringList{"--mode", "chess"} << "chess" << 2;
        QTest::newRow("option") << QStringList{"--fast"} << "--fast" << 2;
        QTest::newRow("starts") << QStringList{"--mode", "versus", "--map", "classic"} << "Classic"
                                << 2;
        QTest::newRow("map") << QStringList{"--map", "gone.snakemap"} << "gone.snakemap" << 1;
#ifdef Q_OS_LINUX
        QTest::newRow("no display") << QStringList() << "snake-console" << 2;
#endif
    }

    void aWrongCallGetsOneLine()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, named);
        QProcess process;
        start(process, QStringList{"--lang", "en"} + arguments);
        QVERIFY(process.waitForFinished(kPatience));
        const QString said = process.readAllStandardError();
        QTEST(process.exitCode(), "status");
        QVERIFY2(said.contains(named) && said.count('\n') == 1, qUtf8Printable(said));
    }

    // SIGTERM on Unix, and a request to close on Windows.
    void beingToldToStopEndsItInGoodOrder()
    {
        // The home screen sets this file aside, which shows that the program is up.
        const ScratchFolder folder;
        Profile profile(folder.path());
        profile.changeSettings([](Settings& settings) { settings.welcomeSeen = true; });
        advance(*startFeast(profile), 2);
        const std::filesystem::path kept = profile.keptGames().at(0).file;
        overwrite(kept, "noise");

        QProcess process;
        start(process, {"--data-dir", QString::fromStdString(utf8Of(folder.path()))},
              qEnvironmentVariable("QT_QPA_PLATFORM"));
        QTRY_VERIFY_WITH_TIMEOUT(!pathExists(kept), kPatience);
        const auto stops = [&] {
            process.terminate();
            return process.waitForFinished(kPatience / 2);
        };
        QVERIFY(stops() || stops()); // On Windows the first may come before the window.
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QVERIFY(Profile(folder.path()).settings().windowSize.has_value());
    }
};

QTEST_GUILESS_MAIN(DesktopProgramTest)
#include "desktop_program_test.moc"
