// Paints the application's icons, the maps, or a recording's frames, as the desktop edition does.

#include "core/formats/recording/recording_format.h"
#include "core/library/map_library.h"
#include "core/session/level.h"
#include "core/session/replay_session.h"
#include "tests/support/campaign.h"
#include "tests/ui/qt/play/stage.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/icons.h"

#include <QApplication>
#include <QDir>
#include <QPainter>

#include <iostream>

namespace {

using namespace snake;

constexpr Milliseconds kFrameTime{30};
constexpr int kFrames = 330;
constexpr QSize kWindow(860, 540);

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

/// The maps in rows of `columns`. Those of a campaign are each in their level's world.
QImage sheetOf(const std::vector<Map>& maps, int columns, MapOrigin origin)
{
    constexpr int kWidth = 1200;
    constexpr int kGap = 10;
    const QSize slot(kWidth / columns, kWidth / columns * 4 / 5);
    const int rows = (static_cast<int>(maps.size()) + columns - 1) / columns;
    QImage sheet(kWidth, rows * slot.height(), QImage::Format_RGB32);
    sheet.fill(Qt::white);
    QPainter painter(&sheet);
    for (int index = 0; const Map& map : maps) {
        const qt::Scenery scenery{.world = origin == MapOrigin::Level ? campaignWorld(index + 1)
                                                                      : std::nullopt};
        painter.drawPixmap(index % columns * slot.width() + kGap / 2,
                           index / columns * slot.height() + kGap / 2,
                           qt::mapThumbnail(map, slot - QSize(kGap, kGap), 1,
                                            qt::MapDetail::WithOpening, scenery));
        ++index;
    }
    return sheet;
}

Result<> paintMaps(const QDir& folder)
{
    std::vector<Map> maps;
    for (const std::string_view id : builtInMapIds()) {
        maps.push_back(builtInMap(id).value());
    }
    std::vector<Map> levels;
    for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
        levels.push_back(campaignLevel(number).value());
    }
    const Result<> saved =
        save(sheetOf(maps, 7, MapOrigin::Chosen), folder.filePath("built-in-maps.png"));
    return saved ? save(sheetOf(levels, campaignPack().chapters().front().levels.max,
                                MapOrigin::Level),
                        folder.filePath("campaign-levels.png"))
                 : saved;
}

/// The pixels of `frame` that differ from `before`, with their place, as an animation holds them.
QImage changeOf(const QImage& before, const QImage& frame)
{
    if (before.isNull()) {
        return frame;
    }
    QImage change(frame.size(), QImage::Format_ARGB32);
    change.fill(Qt::transparent);
    QRect area;
    for (int y = 0; y < frame.height(); ++y) {
        const auto* was = reinterpret_cast<const QRgb*>(before.scanLine(y));
        const auto* is = reinterpret_cast<const QRgb*>(frame.scanLine(y));
        for (int x = 0, width = frame.width(); x < width; ++x) {
            if (is[x] != was[x]) {
                change.setPixel(x, y, is[x]);
                area |= QRect(x, y, 1, 1);
            }
        }
    }
    change = change.copy(area.isNull() ? QRect(0, 0, 1, 1) : area);
    change.setOffset(area.topLeft());
    return change;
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
    QImage before;
    for (int frame = 0; frame < kFrames; ++frame) {
        stage.pass(kFrameTime);
        const QString name = QStringLiteral("%1.png").arg(frame, 4, 10, QChar('0'));
        const QImage whole = stage.page().grab().toImage();
        if (auto saved = save(changeOf(before, whole), folder.filePath(name)); !saved) {
            return saved;
        }
        before = whole;
    }
    return {};
}

Result<> paint(const QStringList& arguments)
{
    if (arguments.size() == 2 && arguments[0] == "icons") {
        return paintIcons(arguments[1]);
    }
    if (arguments.size() == 2 && arguments[0] == "maps") {
        return paintMaps(arguments[1]);
    }
    if (arguments.size() == 3 && arguments[0] == "frames" && QDir().mkpath(arguments[1])) {
        return paintFrames(arguments[1], arguments[2]);
    }
    return failure(Text("usage: paint_pictures icons|maps FOLDER | frames FOLDER RECORDING"));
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
