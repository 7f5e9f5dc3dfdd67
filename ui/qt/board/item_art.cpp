#include "ui/qt/board/item_art.h"

#include "ui/qt/board/shapes.h"
#include "ui/qt/theme/colours.h"

namespace snake::qt {
namespace {

QPainterPath polygon(const QList<QPointF>& corners)
{
    QPainterPath shape;
    shape.addPolygon(corners);
    shape.closeSubpath();
    return shape;
}

QPainterPath hourglassShape()
{
    return polygon(
        {{-0.18, -0.22}, {0.18, -0.22}, {0.03, 0}, {0.18, 0.22}, {-0.18, 0.22}, {-0.03, 0}});
}

QPainterPath meetingArrowsShape()
{
    const QPainterPath arrow = polygon({{-0.02, 0},
                                        {-0.18, -0.17},
                                        {-0.18, -0.05},
                                        {-0.3, -0.05},
                                        {-0.3, 0.05},
                                        {-0.18, 0.05},
                                        {-0.18, 0.17}});
    QPainterPath arrows = QTransform::fromScale(-1, 1).map(arrow);
    arrows.addPath(arrow);
    return arrows;
}

/// A solid coin, unlike a portal, in a ring that runs down like a clock.
void paintCoin(SpritePainter& painter, const ItemLook& look, const BoardColours& colours,
               const QColor& colour, const QPainterPath& emblem)
{
    painter.fillDisc({}, 0.37, colour);
    painter.fillPath(emblem, colours.floor);
    painter.setPen(roundPen(colours.ink, 0.07));
    painter.drawArc(QRectF(-0.46, -0.46, 0.92, 0.92), 90 * 16,
                    360 * 16 * look.timeLeft / ItemLook::kWhole);
}

} // namespace

void paintApple(SpritePainter& painter, const BoardColours& colours)
{
    painter.setBrush(colours.shadow);
    painter.drawEllipse(QPointF(0, 0.38), 0.3, 0.1);

    QPainterPath fruit(QPointF(0, -0.22));
    fruit.cubicTo(0.2, -0.38, 0.42, -0.22, 0.41, 0.03);
    fruit.cubicTo(0.4, 0.28, 0.22, 0.48, 0, 0.4);
    fruit.cubicTo(-0.22, 0.48, -0.4, 0.28, -0.41, 0.03);
    fruit.cubicTo(-0.42, -0.22, -0.2, -0.38, 0, -0.22);
    QRadialGradient skin(-0.12, -0.08, 0.6);
    skin.setColorAt(0.45, colours.food);
    skin.setColorAt(1, colours.food.darker(135));
    painter.fillPath(fruit, skin);

    QPainterPath shine(QPointF(-0.27, 0.04));
    shine.quadTo(-0.28, -0.1, -0.17, -0.14);
    painter.strokePath(shine, roundPen(withOpacity(colours.eye, 0.75), 0.07));

    QPainterPath leaf(QPointF(0, -0.24));
    leaf.quadTo(0, -0.52, 0.3, -0.48);
    leaf.quadTo(0.27, -0.24, 0, -0.24);
    painter.fillPath(leaf, colours.leaf);
    painter.strokePath(polygon({{0, -0.2}, {-0.06, -0.39}}),
                       roundPen(colours.leaf.darker(140), 0.06));
}

QImage paintSprite(const ItemLook& look, int side, const Theme& theme)
{
    QImage sprite = blankSprite(side);
    SpritePainter painter(sprite, side);
    const double size = static_cast<double>(look.size) / ItemLook::kWhole;
    painter.scale(size, size);
    const BoardColours& colours = theme.board;
    const auto& [pointsColour, slowColour, shrinkColour] = colours.bonuses;
    switch (look.kind) {
    case Item::Kind::Food: paintApple(painter, colours); break;
    case Item::Kind::ExtraPoints:
        paintCoin(painter, look, colours, pointsColour, starShape(5, 0.3, 0.14));
        break;
    case Item::Kind::SlowDown:
        paintCoin(painter, look, colours, slowColour, hourglassShape());
        break;
    case Item::Kind::Shrink:
        paintCoin(painter, look, colours, shrinkColour, meetingArrowsShape());
        break;
    }
    return sprite;
}

} // namespace snake::qt
