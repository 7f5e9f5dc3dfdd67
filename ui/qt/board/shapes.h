#pragma once

#include "core/model/geometry.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>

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

/// A transparent picture, `cells` cells of `side` pixels square.
[[nodiscard]] QImage blankSprite(int side, int cells = 1);

/// Paints smoothly on a sprite, with no pen. The origin is the sprite's middle.
class SpritePainter : public QPainter {
public:
    SpritePainter(QImage& sprite, int side);

    void fillDisc(QPointF centre, double radius, const QBrush& brush);
};

[[nodiscard]] QPen roundPen(const QColor& colour, double width);

/// Points up, round the origin.
[[nodiscard]] QPainterPath starShape(int points, double outerRadius, double innerRadius);

/// Bold words round the origin, `height` high. As outlines they scale with the cell exactly.
[[nodiscard]] QPainterPath wordShape(const QString& words, double height);

} // namespace snake::qt
