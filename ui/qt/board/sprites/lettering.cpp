#include "ui/qt/board/sprites/lettering.h"

#include "ui/qt/board/sprites/pixels.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace snake::qt {
namespace {

/// A Chinese character in fewer dots cannot be read.
constexpr double kLeastOutlineDots = 9;

double dotOf(const QPainter& painter)
{
    return 1 / std::sqrt(std::abs(painter.transform().determinant()));
}

} // namespace

QPainterPath lettering(const QString& words, QSizeF room, const QPainter& painter,
                       const Theme& theme)
{
    if (theme.isPixelArt) {
        const double dot = dotOf(painter);
        const double fitting = std::min(room.height() / kDotFontHeight + dot / 2,
                                        room.width() / (4 * static_cast<double>(words.size())));
        if (const auto shape =
                dotWordShape(words, dot * std::max(1.0, std::floor(fitting / dot)))) {
            return *shape;
        }
        room.setHeight(std::max(room.height(), kLeastOutlineDots * dot));
    }
    QFont font;
    font.setBold(!theme.isPixelArt);
    font.setPixelSize(48);
    const double capitals = QFontMetricsF(font).capHeight();
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addText(0, capitals / 2, font, words);
    const QRectF bounds = shape.boundingRect();
    const double scale =
        std::min(room.height() / capitals, room.width() / std::max(1.0, bounds.width()));
    return QTransform::fromScale(scale, scale).map(shape.translated(-bounds.center().x(), 0));
}

double lineWidth(double width, const QPainter& painter, const Theme& theme)
{
    return theme.isPixelArt ? std::max(width, 1.1 * dotOf(painter)) : width;
}

} // namespace snake::qt
