#include "ui/qt/theme/icons.h"

#include "core/model/enum_table.h"
#include "ui/qt/theme/svg.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace snake::qt {
namespace {

constexpr EnumTable<Icon, const char*> kIconFiles({
    {Icon::Snake, "icons/snake"},
    {Icon::Bolt, "icons/bolt"},
    {Icon::Gem, "icons/gem"},
    {Icon::Stopwatch, "icons/stopwatch"},
    {Icon::Flag, "icons/flag"},
    {Icon::Swords, "icons/swords"},
    {Icon::Calendar, "icons/calendar"},
    {Icon::Rewind, "icons/rewind"},
    {Icon::Ghost, "icons/ghost"},
    {Icon::Robot, "icons/robot"},
    {Icon::Play, "icons/play"},
    {Icon::Pause, "icons/pause"},
    {Icon::StepBack, "icons/step-back"},
    {Icon::StepOn, "icons/step-on"},
    {Icon::Resume, "icons/resume"},
    {Icon::Podium, "icons/podium"},
    {Icon::File, "icons/file"},
    {Icon::Grid, "icons/grid"},
    {Icon::Pencil, "icons/pencil"},
    {Icon::Terminal, "icons/terminal"},
    {Icon::Hourglass, "icons/hourglass"},
    {Icon::Plus, "icons/plus"},
    {Icon::Bin, "icons/bin"},
    {Icon::Warning, "icons/warning"},
});

/// Paints afresh each time, so the icon suits every theme and scale.
class ThemedIconEngine final : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        const QColor ink = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        paintSvg(*painter, m_name, area, {{"ink", ink}});
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        painter.end();
        return picture;
    }

private:
    QString m_name;
};

} // namespace

void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& ink)
{
    paintSvg(painter, kIconFiles[icon], box, {{"ink", ink}});
}

QIcon themedIcon(const QString& name)
{
    return QIcon(new ThemedIconEngine(name));
}

QImage appIconImage(int side)
{
    constexpr int kSmallestWithSpots = 32;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintSvg(painter, "app-icon", image.rect(),
             side < kSmallestWithSpots ? QVariantMap{{"spots", "none"}} : QVariantMap());
    return image;
}

QIcon appIcon()
{
    QIcon icon;
    for (const int side : {16, 32, 64, 128}) {
        icon.addPixmap(QPixmap::fromImage(appIconImage(side)));
    }
    return icon;
}

} // namespace snake::qt
