#include "ui/qt/board/sprites/shapes.h"

#include "ui/qt/theme/colours.h"

#include <QFont>
#include <QFontMetricsF>

#include <cmath>
#include <numbers>

namespace snake::qt {

QPointF towards(double turns)
{
    return {std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)};
}

void addCells(std::vector<Cell>& cells, const QRect& area)
{
    for (const Cell place : CellRange({area.width(), area.height()})) {
        cells.push_back({area.x() + place.x, area.y() + place.y});
    }
}

QImage blankSprite(int side, int cells)
{
    QImage sprite(side * cells, side * cells, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    return sprite;
}

SpritePainter::SpritePainter(QImage& sprite, int side) : QPainter(&sprite)
{
    setRenderHint(QPainter::Antialiasing);
    setPen(Qt::NoPen);
    translate(sprite.width() / 2.0, sprite.height() / 2.0);
    scale(side, side);
}

void SpritePainter::fillDisc(QPointF centre, double radius, const QBrush& brush)
{
    fillPath(ovalShape(centre, radius, radius), brush);
}

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintOutlined(QPainter& painter, const QPainterPath& shape, const QBrush& fill,
                   const QColor& line, double width)
{
    painter.strokePath(shape, roundPen(line, 2 * width));
    painter.fillPath(shape, fill);
}

QPainterPath polygonShape(const QList<QPointF>& corners)
{
    QPainterPath shape;
    shape.addPolygon(corners);
    shape.closeSubpath();
    return shape;
}

QPainterPath ovalShape(QPointF centre, double radiusX, double radiusY)
{
    QPainterPath oval;
    oval.addEllipse(centre, radiusX, radiusY);
    return oval;
}

QColor outlineOf(const QColor& colour)
{
    return mixed(colour, QColor(0x38, 0x14, 0x00), 0.74);
}

QPainterPath starShape(int points, double outerRadius, double innerRadius)
{
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const double angle = std::numbers::pi * corner / points;
        const double radius = corner % 2 == 0 ? outerRadius : innerRadius;
        corners.append(QPointF(std::sin(angle), -std::cos(angle)) * radius);
    }
    return polygonShape(corners);
}

QPainterPath wordShape(const QString& words, double height)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(48);
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addText(0, 0, font, words);
    const QRectF bounds = shape.boundingRect();
    if (bounds.isEmpty()) {
        return shape;
    }
    const double scale = height / bounds.height();
    return QTransform::fromScale(scale, scale).map(shape.translated(-bounds.center()));
}

} // namespace snake::qt
