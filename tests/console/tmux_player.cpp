#include "tests/console/tmux_player.h"

#include "ui/console/terminal/held_keys.h"

#include <QFile>
#include <QProcess>
#include <QSize>
#include <QTest>

#include <thread>

namespace snake::test {
namespace {

using namespace std::chrono_literals;

constexpr auto kMoment = 40ms;
constexpr int kMostMoments = 1000;

QString tmuxNameOf(Key key)
{
    switch (key) {
    case Key::Escape: return "Escape";
    case Key::Delete: return "DC";
    default: return QString::fromStdString(idOf(key)).toLower();
    }
}

} // namespace

void TmuxPlayer::start(Size size, const QString& script)
{
    tmux({"-f", "/dev/null", "new-session", "-d", "-x", QString::number(size.width), "-y",
          QString::number(size.height), "-c", folder(), "-e",
          "DATA=" + QString::fromStdString(dataFolder().native()), "sh", "-c",
          "unset DISPLAY WAYLAND_DISPLAY NO_COLOR\n" + script + "\necho ended with $?; exec cat"});
}

void TmuxPlayer::resize(Size size)
{
    tmux({"resize-window", "-x", QString::number(size.width), "-y", QString::number(size.height)});
}

void TmuxPlayer::hangUp()
{
    tmux({"kill-server"});
}

std::filesystem::path TmuxPlayer::dataFolder() const
{
    return m_folder.filePath("my 数据").toStdString();
}

QString TmuxPlayer::contentsOf(const QString& name) const
{
    QFile file(m_folder.filePath(name));
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

QString TmuxPlayer::tmux(const QStringList& arguments)
{
    QProcess process;
    process.start("tmux", QStringList{"-u", "-S", m_folder.filePath("socket")} + arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput());
}

void TmuxPlayer::press(Key key)
{
    if (std::exchange(m_lastKey, key) == key) {
        std::this_thread::sleep_for(3 * console::HeldKeys::kRunGap);
    }
    repeat(key, 1);
}

void TmuxPlayer::repeat(Key key, int times)
{
    if (times > 0) {
        tmux({"send-keys", "-N", QString::number(times), tmuxNameOf(key)});
        m_lastKey = key;
    }
}

bool TmuxPlayer::linger(int moments)
{
    std::this_thread::sleep_for(kMoment);
    return moments < kMostMoments;
}

void addSizesAndLanguages()
{
    QTest::addColumn<QSize>("size");
    QTest::addColumn<QString>("language");
    for (const char* language : {"en", "zh"}) {
        QTest::addRow("80x24 %s", language) << QSize(80, 24) << language;
        QTest::addRow("120x30 %s", language) << QSize(120, 30) << language;
    }
}

void walkInTmux(const QString& command)
{
    QFETCH(QSize, size);
    QFETCH(QString, language);
    TmuxPlayer player;
    player.language = languageWithCode(language.toStdString()).value();
    addCorridor(player.dataFolder());
    player.start({size.width(), size.height()}, command + " --lang " + language);
    walkThroughEveryScreen(player);
    QVERIFY(QTest::currentTestFailed() || player.sees(Text("ended with 0")));
}

} // namespace snake::test
