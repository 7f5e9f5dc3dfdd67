#include "ui/qt/board/shapes.h"

#include <QFont>
#include <QFontMetricsF>

#include <cmath>
#include <numbers>

namespace snake::qt {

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
    QPainterPath disc;
    disc.addEllipse(centre, radius, radius);
    fillPath(disc, brush);
}

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath starShape(int points, double outerRadius, double innerRadius)
{
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const double angle = std::numbers::pi * corner / points;
        const double radius = corner % 2 == 0 ? outerRadius : innerRadius;
        corners.append(QPointF(std::sin(angle), -std::cos(angle)) * radius);
    }
    QPainterPath star;
    star.addPolygon(corners);
    star.closeSubpath();
    return star;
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
