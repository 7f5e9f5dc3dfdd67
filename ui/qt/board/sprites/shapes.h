#pragma once

#include "core/model/geometry.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <vector>

// What the pictures of the board have in common. Their unit is the cell.

namespace snake::qt {

/// One cell's length in the direction of `heading`.
[[nodiscard]] constexpr QPointF vectorOf(Heading heading)
{
    const Cell step = shifted({0, 0}, heading);
    return {static_cast<qreal>(step.x), static_cast<qreal>(step.y)};
}

/// Clockwise from the right, as QPainter::rotate() takes it.
[[nodiscard]] constexpr double degreesOf(Heading heading)
{
    return 90.0 * (std::to_underlying(heading) - 1);
}

[[nodiscard]] constexpr QPointF centreOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

/// The unit vector that is `turns` of a circle clockwise from the right.
[[nodiscard]] QPointF towards(double turns);

/// The square of cells within `reach` of `cell`.
[[nodiscard]] constexpr QRect cellsAround(Cell cell, int reach)
{
    return {cell.x - reach, cell.y - reach, 2 * reach + 1, 2 * reach + 1};
}

void addCells(std::vector<Cell>& cells, const QRect& area);

/// A transparent picture, `cells` cells of `side` pixels square.
[[nodiscard]] QImage blankSprite(int side, int cells = 1);

/// Paints smoothly on a sprite, with no pen. The origin is the sprite's middle.
class SpritePainter : public QPainter {
public:
    SpritePainter(QImage& sprite, int side);

    void fillDisc(QPointF centre, double radius, const QBrush& brush);
};

[[nodiscard]] QPen roundPen(const QColor& colour, double width);

/// Fills `shape`, with a line of `width` outside it.
void paintOutlined(QPainter& painter, const QPainterPath& shape, const QBrush& fill,
                   const QColor& line, double width);

[[nodiscard]] QPainterPath polygonShape(const QList<QPointF>& corners);
[[nodiscard]] QPainterPath ovalShape(QPointF centre, double radiusX, double radiusY);

/// A dark line to go round a shape of this colour.
[[nodiscard]] QColor outlineOf(const QColor& colour);

/// Points up, round the origin.
[[nodiscard]] QPainterPath starShape(int points, double outerRadius, double innerRadius);

/// Bold words round the origin, `height` high. As outlines they scale with the cell exactly.
[[nodiscard]] QPainterPath wordShape(const QString& words, double height);

} // namespace snake::qt
