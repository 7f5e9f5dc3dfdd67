#include "ui/qt/board/tile_art.h"

#include "ui/qt/board/item_art.h"
#include "ui/qt/board/shapes.h"
#include "ui/qt/theme/colours.h"

#include <algorithm>
#include <cmath>

namespace snake::qt {
namespace {

/// Below this many pixels a cell is a plain square, since detail would only blur it.
constexpr int kLeastDetailedSide = 6;
constexpr QRectF kCell(-0.5, -0.5, 1, 1);

bool has(std::uint8_t mask, Heading side)
{
    return (mask & bitOf(side)) != 0;
}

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

/// A wall reaches past each side on which it joins another, and is rounded at the other corners.
QPainterPath wallShape(std::uint8_t joined, double radius)
{
    const auto reach = [joined](Heading side) { return has(joined, side) ? 1.0 : 0.0; };
    QPainterPath shape;
    shape.addRoundedRect(kCell.adjusted(-reach(Heading::Left), -reach(Heading::Up),
                                        reach(Heading::Right), reach(Heading::Down)),
                         radius, radius);
    return shape;
}

/// Staggered, as in brickwork, with each stone two cells long.
void paintJoints(SpritePainter& painter, const TileLook& look, double pixel, const QColor& colour)
{
    const double width = pixel * std::max(1.0, std::round(0.04 / pixel));
    if (has(look.walls, Heading::Up)) {
        painter.fillRect(QRectF(-0.5, -0.5, 1, width), colour);
    }
    if (has(look.walls, Heading::Left) && look.isOtherFloor == 0) {
        painter.fillRect(QRectF(-0.5, -0.5, width, 1), colour);
    }
}

/// A block with a lit top edge and a shaded front.
void paintWall(SpritePainter& painter, const TileLook& look, int side, const Theme& theme)
{
    const auto pixels = [side](double share) {
        return std::max(1.0, std::round(share * side)) / side;
    };
    const double front = has(look.walls, Heading::Down) ? 0 : pixels(0.2);
    const double light = has(look.walls, Heading::Up) ? 0 : pixels(0.07);
    const QPainterPath block = wallShape(look.walls, 0.32 * theme.roundness);
    const QPainterPath top = block & block.translated(0, -front);
    painter.fillPath(block, theme.board.wallShade);
    painter.fillPath(top, theme.board.wallLight);
    painter.fillPath(top & block.translated(0, light), theme.board.wall);
    paintJoints(painter, look, 1.0 / side, mixed(theme.board.wall, theme.board.wallShade, 0.5));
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

/// Pairs differ by letter as well as by colour.
void paintPortal(SpritePainter& painter, Tile tile, const BoardColours& colours)
{
    const QColor colour = portalColour(tile, colours);
    QRadialGradient glow(0, 0, 0.48);
    glow.setColorAt(0.45, withOpacity(colour, 0));
    glow.setColorAt(1, withOpacity(colour, 0.55));
    painter.fillDisc({}, 0.48, glow);
    painter.setPen(roundPen(colour, 0.09));
    for (const int degrees : {20, 140, 260}) {
        painter.drawArc(QRectF(-0.44, -0.44, 0.88, 0.88), degrees * 16, 92 * 16);
    }
    painter.setPen(Qt::NoPen);
    painter.fillPath(wordShape(QString(QChar(tile.symbol())), 0.38), colour);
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
    sprite.fill(look.isOtherFloor != 0 ? colours.otherFloor : colours.floor);
    SpritePainter painter(sprite, side);
    if (look.tile.isWall()) {
        paintBehindWall(painter, look, theme);
        paintWall(painter, look, side, theme);
        return sprite;
    }
    if (has(look.walls, Heading::Up)) {
        QLinearGradient shadow(0, -0.5, 0, -0.2);
        shadow.setColorAt(0, colours.shadow);
        shadow.setColorAt(1, withOpacity(colours.shadow, 0));
        painter.fillRect(kCell, shadow);
    }
    paintRim(painter, look, colours);
    if (look.tile.isPortal()) {
        paintPortal(painter, look.tile, colours);
    } else if (look.tile.isStart()) {
        paintStart(painter, look, colours);
    } else if (look.tile == Tile::food()) {
        paintApple(painter, colours);
    }
    return sprite;
}

} // namespace snake::qt
