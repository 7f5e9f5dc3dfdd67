#include "ui/qt/board/sprites/items.h"

#include "ui/qt/board/sprites/pixel_art.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/svg.h"

namespace snake::qt {
namespace {

/// The viewBox of resources/art/items, in cells.
constexpr QRectF kItemBox(-1, -1, 2, 2);

void paintItem(QPainter& painter, const QString& name, const QColor& colour)
{
    paintSvg(painter, "items/" + name, kItemBox, {{"colour", colour}});
}

void paintMark(QPainter& painter, int mark, QPointF centre, double height,
               const BoardColours& colours)
{
    painter.fillPath(wordShape(QString::number(mark), height).translated(centre), colours.floor);
}

void paintSmallFruit(QPainter& painter, QPointF centre, double size, const BoardColours& colours)
{
    painter.save();
    painter.translate(centre);
    painter.scale(size, size);
    paintFruit(painter, colours);
    painter.restore();
}

/// A pale food on a pale floor is served on a dark dish.
void paintFood(SpritePainter& painter, const BoardColours& colours)
{
    constexpr int kPale = 200;
    if (colours.food.lightness() < kPale || contrastRatio(colours.food, colours.floor) >= 2) {
        paintFruit(painter, colours);
        return;
    }
    painter.fillDisc({}, 0.5, colours.pupil);
    paintSmallFruit(painter, {0, -0.02}, 0.84, colours);
}

void paintLockedFood(QPainter& painter, int mark, const BoardColours& colours)
{
    paintSmallFruit(painter, {0, -0.21}, 0.74, colours);
    paintSvg(painter, "items/padlock", kItemBox,
             {{"colour", markColour(mark, colours)}, {"outline", colours.pupil}});
    paintMark(painter, mark, {0, 0.27}, 0.42, colours);
}

void paintWarpFood(SpritePainter& painter, int mark, const BoardColours& colours)
{
    constexpr QPointF kBadge(0.42, 0.4);
    paintItem(painter, "swirl", markColour(mark, colours));
    paintSmallFruit(painter, {}, 0.92, colours);
    painter.fillDisc(kBadge, 0.33, colours.floor);
    painter.fillDisc(kBadge, 0.29, markColour(mark, colours));
    paintMark(painter, mark, kBadge, 0.4, colours);
}

/// A plate that walls show through, in a ring that runs down like a clock.
void paintPlate(SpritePainter& painter, const ItemLook& look, const BoardColours& colours,
                const QColor& colour)
{
    const bool isFloorPale = colours.floor.lightness() > 128;
    painter.fillDisc({}, 0.8, withOpacity(isFloorPale ? colours.eye : colours.pupil, 0.7));
    painter.strokePath(ovalShape({}, 0.8, 0.8), roundPen(withOpacity(colour, 0.25), 0.19));
    painter.setPen(roundPen(colour, 0.19));
    painter.drawArc(QRectF(-0.8, -0.8, 1.6, 1.6), 90 * 16,
                    360 * 16 * look.timeLeft / ItemLook::kWhole);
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

void paintFruit(QPainter& painter, const BoardColours& colours)
{
    constexpr QRectF kInsideOutline(-0.48, -0.48, 0.96, 0.96);
    const QColor outline = outlineOf(colours.food);
    painter.fillPath(ovalShape({0, 0.384}, 0.307, 0.096), colours.shadow);
    paintSvg(painter, "fruit/" + QString::fromUtf8(kFruitIds[colours.fruit]), kInsideOutline,
             {{"food", colours.food},
              {"shade", mixed(colours.food, outline, 0.3)},
              {"crease", mixed(colours.food, outline, 0.55)},
              {"outline", outline},
              {"leaf", colours.leaf},
              {"leaf-outline", outlineOf(colours.leaf)},
              {"stem", colours.leaf.darker(140)},
              {"shine", colours.eye},
              {"seed", mixed(colours.eye, Qt::yellow, 0.3)},
              {"pip", colours.pupil}});
}

ItemLook lookOf(const Item& item)
{
    ItemLook look{.kind = item.kind, .mark = static_cast<std::uint8_t>(item.mark)};
    if (item.lifetime > 0) {
        look.timeLeft =
            static_cast<std::uint8_t>(ItemLook::kWhole * item.ticksLeft / item.lifetime);
    }
    return look;
}

QImage paintSprite(const ItemLook& look, int side, const Theme& theme)
{
    if (theme.isPixelArt) {
        return pixelSprite(look, side, theme);
    }
    QImage sprite = blankSprite(side, 1 + 2 * reachOf(look.kind));
    SpritePainter painter(sprite, side);
    const double size = static_cast<double>(look.size) / ItemLook::kWhole;
    painter.scale(size, size);
    const BoardColours& colours = theme.board;
    const auto& [pointsColour, slowColour, shrinkColour] = colours.bonuses;
    switch (look.kind) {
    case Item::Kind::Food: paintFood(painter, colours); break;
    case Item::Kind::ExtraPoints:
        paintPlate(painter, look, colours, pointsColour);
        paintItem(painter, "extra-points", pointsColour);
        break;
    case Item::Kind::SlowDown:
        paintPlate(painter, look, colours, slowColour);
        paintItem(painter, "slow-down", slowColour);
        break;
    case Item::Kind::Shrink:
        paintPlate(painter, look, colours, shrinkColour);
        paintItem(painter, "shrink", shrinkColour);
        break;
    case Item::Kind::Poison: paintItem(painter, "poison", poisonColour(colours)); break;
    case Item::Kind::Key:
        paintItem(painter, "key", markColour(look.mark, colours));
        paintMark(painter, look.mark, {-0.2, -0.2}, 0.42, colours);
        break;
    case Item::Kind::LockedFood: paintLockedFood(painter, look.mark, colours); break;
    case Item::Kind::WarpFood: paintWarpFood(painter, look.mark, colours); break;
    }
    return sprite;
}

QImage paintSprite(const PlanLook& look, int side, const Theme& theme)
{
    if (theme.isPixelArt) {
        return pixelSprite(look, side, theme);
    }
    QImage sprite = blankSprite(side);
    SpritePainter painter(sprite, side);
    painter.setPen(roundPen(withOpacity(theme.board.ink, 0.6), 0.09));
    if (look.isLast != 0) {
        painter.drawEllipse(QPointF(), 0.44, 0.44);
    } else {
        painter.rotate(degreesOf(look.heading));
        painter.drawPolyline(QList<QPointF>{{-0.08, -0.17}, {0.09, 0}, {-0.08, 0.17}});
    }
    return sprite;
}

} // namespace snake::qt
