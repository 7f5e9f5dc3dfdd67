#include "ui/qt/board/tile_art.h"

#include "ui/qt/board/ground_art.h"
#include "ui/qt/board/item_art.h"
#include "ui/qt/board/pixel_art.h"
#include "ui/qt/board/shapes.h"
#include "ui/qt/board/wall_art.h"
#include "ui/qt/theme/colours.h"

#include <algorithm>
#include <cmath>

namespace snake::qt {
namespace {

/// Below this many pixels a cell is a plain square, since detail would only blur it.
constexpr int kLeastDetailedSide = 6;
constexpr QRectF kCell(-0.5, -0.5, 1, 1);

QColor portalColour(Tile tile, const BoardColours& colours)
{
    return colours.portals[kPortalLetters.find(tile.symbol()) % colours.portals.size()];
}

const SnakeColours& startColours(const TileLook& look, const BoardColours& colours)
{
    return colours.snakes[look.startIndex % colours.snakes.size()];
}

QColor plainColour(const TileLook& look, const BoardColours& colours)
{
    switch (look.tile.kind()) {
    case Tile::Kind::Wall: return colours.wall;
    case Tile::Kind::Food: return colours.food;
    case Tile::Kind::Start: return startColours(look, colours).body;
    case Tile::Kind::Portal: return portalColour(look.tile, colours);
    case Tile::Kind::Floor: break;
    }
    return look.openRim != 0 ? mixed(colours.floor, colours.openEdge, 0.3) : colours.floor;
}

/// A round corner on the edge of the map shows the window behind it, and any other the floor.
void paintBehindWall(SpritePainter& painter, const TileLook& look, const Theme& theme)
{
    for (const Heading side : kHeadings) {
        if (has(look.rim, side) && has(look.rim, clockwise(side))) {
            const QPointF corner = (vectorOf(side) + vectorOf(clockwise(side))) / 2;
            painter.fillRect(QRectF(QPointF(), corner).normalized(), theme.ui.window);
        }
    }
}

/// Dashes where a snake can pass, and a solid line where it would meet the wall opposite.
void paintRim(SpritePainter& painter, const TileLook& look, const BoardColours& colours)
{
    for (const Heading side : kHeadings) {
        painter.save();
        painter.rotate(degreesOf(side));
        if (has(look.openRim, side)) {
            QLinearGradient glow(0.5, 0, -0.1, 0);
            glow.setColorAt(0, withOpacity(colours.openEdge, 0.2));
            glow.setColorAt(1, withOpacity(colours.openEdge, 0));
            painter.fillRect(kCell, glow);
            painter.fillRect(QRectF(0.41, -0.25, 0.09, 0.5), colours.openEdge);
        } else if (has(look.rim, side)) {
            painter.fillRect(QRectF(0.38, -0.5, 0.12, 1), colours.wall);
        }
        painter.restore();
    }
}

/// A whirl round the origin, which reaches into the cells next to the portal's.
void paintWhirl(SpritePainter& painter, const QColor& colour)
{
    QRadialGradient glow(0, 0, 1);
    glow.setColorAt(0.4, withOpacity(colour, 0.45));
    glow.setColorAt(1, withOpacity(colour, 0));
    painter.fillDisc({}, 1, glow);
    constexpr int kArms = 5;
    for (int arm = 0; arm < kArms; ++arm) {
        const auto at = [arm](double turns, double radius) {
            return towards(turns + static_cast<double>(arm) / kArms) * radius;
        };
        QPainterPath blade(at(0, 0.46));
        blade.quadTo(at(0.07, 0.86), at(0.22, 0.82));
        blade.quadTo(at(0.11, 0.7), at(0.1, 0.44));
        painter.fillPath(blade, withOpacity(colour, 0.8));
    }
}

void paintWhirls(SpritePainter& painter, const TileLook& look, const BoardColours& colours)
{
    for (std::size_t index = 0; index < kNeighbours.size(); ++index) {
        if (const Tile portal = look.portals.at(index); portal.isPortal()) {
            painter.translate(kNeighbours.at(index));
            paintWhirl(painter, portalColour(portal, colours));
            painter.translate(-kNeighbours.at(index));
        }
    }
}

/// Pairs differ by letter as well as by colour.
void paintPortal(SpritePainter& painter, Tile tile, const BoardColours& colours)
{
    const QColor colour = portalColour(tile, colours);
    paintWhirl(painter, colour);
    painter.fillDisc({}, 0.5, colour);
    painter.fillPath(wordShape(QString(QChar(tile.symbol())), 0.56), colours.floor);
}

/// A numbered drop that points the way.
void paintStart(SpritePainter& painter, const TileLook& look, const BoardColours& colours)
{
    const SnakeColours& snake = startColours(look, colours);
    QPainterPath drop(QPointF(0.46, 0));
    drop.arcTo(QRectF(-0.46, -0.36, 0.72, 0.72), 50, 260);
    drop.closeSubpath();
    drop = QTransform().rotate(degreesOf(look.tile.heading())).map(drop);
    painter.fillPath(drop, snake.body);
    painter.strokePath(drop, roundPen(snake.outline, 0.06));
    const bool isPale =
        contrastRatio(snake.body, colours.pupil) > contrastRatio(snake.body, colours.eye);
    painter.fillPath(wordShape(QString::number(look.startIndex + 1), 0.38)
                         .translated(-0.08 * vectorOf(look.tile.heading())),
                     isPale ? colours.pupil : colours.eye);
}

} // namespace

QImage paintSprite(const TileLook& look, int side, const Theme& theme)
{
    const BoardColours& colours = theme.board;
    QImage sprite(side, side, QImage::Format_RGB32);
    if (side < kLeastDetailedSide) {
        sprite.fill(plainColour(look, colours));
        return sprite;
    }
    if (theme.isPixelArt) {
        return pixelSprite(look, side, theme);
    }
    sprite.fill(look.isOtherFloor != 0 ? colours.otherFloor : colours.floor);
    SpritePainter painter(sprite, side);
    if (look.tile.isWall()) {
        paintBehindWall(painter, look, theme);
        painter.resetTransform();
        painter.drawImage(0, 0, wallSprite(look, side, theme));
        return sprite;
    }
    paintGround(painter, look, colours);
    if (has(look.walls, Heading::Up)) {
        QLinearGradient shadow(0, -0.5, 0, -0.2);
        shadow.setColorAt(0, colours.shadow);
        shadow.setColorAt(1, withOpacity(colours.shadow, 0));
        painter.fillRect(kCell, shadow);
    }
    paintRim(painter, look, colours);
    paintWhirls(painter, look, colours);
    if (look.tile.isPortal()) {
        paintPortal(painter, look.tile, colours);
    } else if (look.tile.isStart()) {
        paintStart(painter, look, colours);
    } else if (look.tile == Tile::food()) {
        paintFruit(painter, colours);
    }
    return sprite;
}

} // namespace snake::qt
