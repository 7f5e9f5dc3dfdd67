#include "ui/qt/board/twist_item_art.h"

#include "ui/qt/board/emblem_art.h"
#include "ui/qt/board/fruit_art.h"
#include "ui/qt/board/shapes.h"
#include "ui/qt/theme/colours.h"

namespace snake::qt {

namespace {

constexpr QColor kBone(0xfb, 0xf7, 0xff);
constexpr QColor kSocket(0x2a, 0x0a, 0x40);
constexpr QColor kSteel(0xd5, 0xdc, 0xe4);

QPainterPath roundedBox(const QRectF& box, double radius)
{
    QPainterPath shape;
    shape.addRoundedRect(box, radius, radius);
    return shape;
}

void paintMark(SpritePainter& painter, int mark, QPointF centre, double height,
               const BoardColours& colours)
{
    painter.fillPath(wordShape(QString::number(mark), height).translated(centre), colours.floor);
}

void paintSmallFruit(SpritePainter& painter, QPointF centre, double size,
                     const BoardColours& colours)
{
    painter.save();
    painter.translate(centre);
    painter.scale(size, size);
    paintFruit(painter, colours);
    painter.restore();
}

} // namespace

QColor markColour(int mark, const BoardColours& colours)
{
    return colours.portals.at(static_cast<std::size_t>(std::max(0, mark - 1))
                              % colours.portals.size());
}

QColor poisonColour(const BoardColours& colours)
{
    return colours.floor.lightness() > 128 ? QColor(0x5c, 0x14, 0x94) : QColor(0xa8, 0x48, 0xf0);
}

void paintPoison(SpritePainter& painter, const BoardColours& colours)
{
    const QColor venom = poisonColour(colours);
    QPainterPath bone = roundedBox({-0.56, -0.055, 1.12, 0.11}, 0);
    bone.setFillRule(Qt::WindingFill);
    for (const QPointF knuckle :
         {QPointF(0.56, 0.06), QPointF(0.56, -0.06), QPointF(-0.56, 0.06), QPointF(-0.56, -0.06)}) {
        bone.addEllipse(knuckle, 0.075, 0.075);
    }
    for (const double degrees : {42.0, -42.0}) {
        paintOutlined(painter, QTransform().rotate(degrees).map(bone), kBone, venom, 0.07);
    }

    QPainterPath skull = ovalShape({0, -0.07}, 0.37, 0.34);
    skull.setFillRule(Qt::WindingFill);
    skull.addRoundedRect(QRectF(-0.2, 0.1, 0.4, 0.3), 0.08, 0.08);
    paintOutlined(painter, skull, kBone, venom, 0.08);
    for (const double flank : {-1.0, 1.0}) {
        painter.fillDisc({0.155 * flank, -0.04}, 0.115, kSocket);
        painter.fillRect(QRectF(0.07 * flank - 0.02, 0.26, 0.04, 0.14), kSocket);
    }
    painter.fillPath(polygonShape({{0, 0.08}, {0.06, 0.19}, {-0.06, 0.19}}), kSocket);
}

void paintKey(SpritePainter& painter, int mark, const BoardColours& colours)
{
    constexpr QPointF kBow(-0.2, -0.2);
    QPainterPath key = ovalShape({}, 0.37, 0.37);
    key.setFillRule(Qt::WindingFill);
    key.addRoundedRect(QRectF(0.2, -0.08, 0.86, 0.16), 0.06, 0.06);
    key.addRect(QRectF(0.62, 0, 0.13, 0.27));
    key.addRect(QRectF(0.87, 0, 0.13, 0.31));
    paintOutlined(painter, QTransform::fromTranslate(kBow.x(), kBow.y()).rotate(40).map(key), kGold,
                  outlineOf(kGold), 0.055);
    painter.fillDisc(kBow, 0.3, markColour(mark, colours));
    paintMark(painter, mark, kBow, 0.42, colours);
}

/// A padlock whose shackle goes round the food.
void paintLockedFood(SpritePainter& painter, int mark, const BoardColours& colours)
{
    paintSmallFruit(painter, {0, -0.21}, 0.74, colours);

    QPainterPath shackle(QPointF(-0.37, 0.1));
    shackle.arcTo(QRectF(-0.37, -0.62, 0.74, 0.74), 180, -180);
    shackle.lineTo(0.37, 0.1);
    painter.strokePath(shackle, roundPen(colours.pupil, 0.19));
    painter.strokePath(shackle, roundPen(kSteel, 0.1));

    const QRectF body(-0.5, -0.02, 1, 0.58);
    paintOutlined(painter, roundedBox(body, 0.1), kGold, outlineOf(kGold), 0.055);
    painter.fillPath(roundedBox(body.adjusted(0.17, 0.035, -0.17, -0.035), 0.2),
                     markColour(mark, colours));
    paintMark(painter, mark, body.center(), 0.42, colours);
}

void paintWarpFood(SpritePainter& painter, int mark, const BoardColours& colours)
{
    constexpr QPointF kBadge(0.42, 0.4);
    const QColor colour = markColour(mark, colours);
    painter.fillDisc({}, 0.6, withOpacity(colour, 0.22));
    for (int arm = 0; arm < 3; ++arm) {
        const auto at = [arm](double turns, double radius) {
            return towards(turns + arm / 3.0 + 0.16) * radius;
        };
        QPainterPath blade(at(0, 0.48));
        blade.quadTo(at(0.11, 0.92), at(0.3, 0.7));
        blade.quadTo(at(0.14, 0.7), at(0, 0.48));
        paintOutlined(painter, blade, colour, colour, 0.025);
    }
    paintSmallFruit(painter, {}, 0.92, colours);
    painter.fillDisc(kBadge, 0.33, colours.floor);
    painter.fillDisc(kBadge, 0.29, colour);
    paintMark(painter, mark, kBadge, 0.4, colours);
}

} // namespace snake::qt
