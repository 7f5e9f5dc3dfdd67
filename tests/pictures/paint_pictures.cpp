// Paints the application's icons, or the frames of a recording as the desktop edition shows it.

#include "core/formats/recording_reader.h"
#include "core/session/replay_session.h"
#include "tests/ui/qt/play/stage.h"
#include "ui/qt/theme/app_icon.h"
#include "ui/qt/theme/appearance.h"

#include <QApplication>
#include <QDir>

#include <iostream>

namespace {

using namespace snake;

constexpr Milliseconds kFrameTime{30};
constexpr int kFrames = 330;
constexpr QSize kWindow(800, 480);

Result<> save(const QImage& image, const QString& path)
{
    return image.save(path) ? Result<>() : failure(Text("cannot write " + path.toStdString()));
}

Result<> paintIcons(const QDir& folder)
{
    for (const int side : {16, 32, 48, 64, 128, 256}) {
        const QString name = QStringLiteral("snake-%1.png").arg(side);
        if (auto saved = save(qt::appIconImage(side), folder.filePath(name)); !saved) {
            return saved;
        }
    }
    return {};
}

/// The last seconds of the recording, where the snake is longest.
Result<> paintFrames(const QDir& folder, const QString& recordingPath)
{
    QFile file(recordingPath);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(Text("cannot read " + recordingPath.toStdString()));
    }
    const Result<Recording> recording = readRecording(file.readAll().toStdString());
    if (!recording) {
        return failure(recording.error());
    }
    qt::Appearance::instance().setThemeId("dark");
    test::Stage stage;
    auto& replay = stage.start<ReplaySession>(*recording);
    stage.page().resize(kWindow);
    stage.page().show();
    replay.seek(replay.lastTick());
    replay.seek(replay.lastTick() - kFrames * kFrameTime / replay.game().interval() - 2);
    for (int frame = 0; frame < kFrames; ++frame) {
        stage.pass(kFrameTime);
        const QString name = QStringLiteral("%1.png").arg(frame, 4, 10, QChar('0'));
        if (auto saved = save(stage.page().grab().toImage(), folder.filePath(name)); !saved) {
            return saved;
        }
    }
    return {};
}

Result<> paint(const QStringList& arguments)
{
    if (arguments.size() == 2 && arguments[0] == "icons") {
        return paintIcons(arguments[1]);
    }
    if (arguments.size() == 3 && arguments[0] == "frames" && QDir().mkpath(arguments[1])) {
        return paintFrames(arguments[1], arguments[2]);
    }
    return failure(Text("usage: paint_pictures icons FOLDER | frames FOLDER RECORDING"));
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    const Result<> painted = paint(QApplication::arguments().mid(1));
    if (!painted) {
        std::cerr << painted.error().in(Language::English) << '\n';
    }
    return painted ? 0 : 1;
}
