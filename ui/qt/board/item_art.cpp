#include "ui/qt/board/item_art.h"

#include "ui/qt/board/fruit_art.h"
#include "ui/qt/board/pixel_art.h"
#include "ui/qt/board/shapes.h"
#include "ui/qt/board/twist_item_art.h"
#include "ui/qt/theme/colours.h"

namespace snake::qt {
namespace {

void paintStar(SpritePainter& painter, const QColor& colour)
{
    paintOutlined(painter, starShape(5, 0.58, 0.27).translated(0, 0.03), QColor(0xff, 0xd2, 0x30),
                  colour, 0.07);
}

void paintHourglass(SpritePainter& painter, const QColor& colour)
{
    const QPainterPath glass = polygonShape({{-0.3, -0.42},
                                             {0.3, -0.42},
                                             {0.26, -0.24},
                                             {0.04, 0},
                                             {0.26, 0.24},
                                             {0.3, 0.42},
                                             {-0.3, 0.42},
                                             {-0.26, 0.24},
                                             {-0.04, 0},
                                             {-0.26, -0.24}});
    painter.strokePath(glass, roundPen(colour, 0.09));
    painter.fillPath(polygonShape({{-0.24, -0.22}, {0.24, -0.22}, {0, 0.04}}), colour);
    painter.fillPath(polygonShape({{-0.3, 0.42}, {0, 0.17}, {0.3, 0.42}}), colour);
    for (const double y : {-0.45, 0.45}) {
        painter.strokePath(polygonShape({{-0.34, y}, {0.34, y}}), roundPen(colour, 0.14));
    }
}

void paintScissors(SpritePainter& painter, const QColor& colour)
{
    for (const double flip : {-1.0, 1.0}) {
        painter.strokePath(ovalShape({0.25 * flip, 0.32}, 0.16, 0.16), roundPen(colour, 0.12));
        paintOutlined(painter,
                      polygonShape({{0.2 * flip, 0.16},
                                    {-0.34 * flip, -0.5},
                                    {-0.16 * flip, -0.1},
                                    {0.1 * flip, 0.18}}),
                      colour, colour, 0.035);
    }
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
    case Item::Kind::Food: paintFruit(painter, colours); break;
    case Item::Kind::ExtraPoints:
        paintPlate(painter, look, colours, pointsColour);
        paintStar(painter, pointsColour);
        break;
    case Item::Kind::SlowDown:
        paintPlate(painter, look, colours, slowColour);
        paintHourglass(painter, slowColour);
        break;
    case Item::Kind::Shrink:
        paintPlate(painter, look, colours, shrinkColour);
        paintScissors(painter, shrinkColour);
        break;
    case Item::Kind::Poison: paintPoison(painter, colours); break;
    case Item::Kind::Key: paintKey(painter, look.mark, colours); break;
    case Item::Kind::LockedFood: paintLockedFood(painter, look.mark, colours); break;
    case Item::Kind::WarpFood: paintWarpFood(painter, look.mark, colours); break;
    }
    return sprite;
}

} // namespace snake::qt
