#include "ui/qt/board/sprites/tiles.h"

#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/pieces.h"
#include "ui/qt/board/sprites/pixel_art.h"
#include "ui/qt/board/sprites/shapes.h"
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
    case TileKind::Wall: return colours.wall;
    case TileKind::Food: return colours.food;
    case TileKind::Start: return startColours(look, colours).body;
    case TileKind::Portal: return portalColour(look.tile, colours);
    case TileKind::Exit:
    case TileKind::Door:
    case TileKind::Key:
    case TileKind::Plate:
    case TileKind::Arrow:
    case TileKind::Box: return plainColourOf(look.tile, colours);
    case TileKind::Floor: break;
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

constexpr unsigned kOrnaments = 4;
/// The last ornament of each ground is its showy one, and the rest are the same in other places.
constexpr unsigned kShowy = kOrnaments;

void paintTuft(SpritePainter& painter, bool isShowy, const BoardColours& colours)
{
    if (isShowy) {
        for (int petal = 0; petal < 5; ++petal) {
            painter.fillDisc(towards(petal / 5.0) * 0.1, 0.07,
                             mixed(colours.floor, colours.eye, colours.floor.lightnessF() * 0.9));
        }
        painter.fillDisc({}, 0.05, colours.floorMark);
        return;
    }
    for (const double lean : {-1.0, 0.0, 1.0}) {
        painter.drawLine(QPointF(0.06 * lean, 0.1),
                         QPointF(0.15 * lean, -0.12 + 0.06 * lean * lean));
    }
}

void paintRipple(SpritePainter& painter, double height)
{
    QPainterPath wave(QPointF(-0.26, 0));
    wave.quadTo(-0.13, height, 0, 0);
    wave.quadTo(0.13, -height, 0.26, 0);
    painter.drawPath(wave);
}

void paintOrnament(SpritePainter& painter, bool isShowy, const BoardColours& colours)
{
    switch (colours.ground) {
    case Ground::Plain: break;
    case Ground::Lawn: paintTuft(painter, isShowy, colours); break;
    case Ground::Water:
        if (isShowy) {
            painter.drawEllipse(QPointF(-0.06, 0.06), 0.1, 0.1);
            painter.fillDisc({0.14, -0.15}, 0.05, colours.floorMark);
        } else {
            paintRipple(painter, 0.16);
        }
        break;
    case Ground::Stars:
        painter.fillPath(isShowy ? starShape(4, 0.24, 0.06) : ovalShape({}, 0.05, 0.05),
                         colours.floorMark);
        break;
    case Ground::Paving:
        if (isShowy) {
            painter.drawPolyline(
                QList<QPointF>{{-0.2, -0.16}, {-0.04, -0.05}, {-0.02, 0.08}, {0.14, 0.18}});
        }
        break;
    case Ground::Sand:
        if (isShowy) {
            painter.fillPath(ovalShape({-0.06, 0}, 0.12, 0.08), colours.floorMark);
            painter.fillPath(ovalShape({0.15, 0.1}, 0.06, 0.045), colours.floorMark);
        } else {
            paintRipple(painter, -0.08);
        }
        break;
    }
}

/// How a style's outline differs from a box.
struct Outline {
    double corner = 0;
    int bumps = 0; ///< Along each open side of a cell.
};

constexpr EnumTable<Walls, Outline> kOutlines({
    {Walls::Brick, {0.32, 0}},
    {Walls::Hedge, {0.4, 3}},
    {Walls::Coral, {0.45, 2}},
    {Walls::Crystal, {0.14, 0}},
    {Walls::Roof, {0.1, 0}},
    {Walls::Rock, {0.36, 0}},
});

/// A wall reaches past each side on which it joins another. Its lower edge is raised by `lift`.
QPainterPath wallShape(const TileLook& look, const Theme& theme, double lift)
{
    const Outline outline = kOutlines[theme.board.walls];
    const double bump = outline.bumps > 0 ? 0.6 / outline.bumps : 0;
    const auto isBumpy = [&](Heading side) {
        return !has(look.walls, side) && !has(look.rim, side);
    };
    const auto reach = [&](Heading side) {
        return has(look.walls, side) ? 1.5 : 0.5 - (isBumpy(side) ? bump * 0.55 : 0);
    };
    const double radius = outline.corner * theme.roundness;
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addRoundedRect(QRectF(QPointF(-reach(Heading::Left), -reach(Heading::Up)),
                                QPointF(reach(Heading::Right), reach(Heading::Down) - lift)),
                         radius, radius);
    for (const Heading side : kHeadings) {
        for (int index = 0; isBumpy(side) && index < outline.bumps; ++index) {
            QPointF centre = vectorOf(side) * (0.5 - bump)
                             + vectorOf(clockwise(side)) * ((index + 0.5) / outline.bumps - 0.5);
            centre.setY(
                std::min(centre.y(), has(look.walls, Heading::Down) ? 1 : 0.5 - lift - bump));
            shape.addEllipse(centre, bump, bump);
        }
    }
    return shape;
}

/// Staggered, with each brick two cells long.
void paintBricks(SpritePainter& painter, const TileLook& look, double line,
                 const BoardColours& colours)
{
    const QColor mortar = mixed(colours.wall, colours.wallShade, 0.5);
    if (has(look.walls, Heading::Up)) {
        painter.fillRect(QRectF(-0.5, -0.5, 1, line), mortar);
    }
    if (has(look.walls, Heading::Left) && look.isOtherFloor == 0) {
        painter.fillRect(QRectF(-0.5, -0.5, line, 1), mortar);
    }
}

void paintLeaves(SpritePainter& painter, const TileLook& look, const BoardColours& colours)
{
    for (int leaf = 0; leaf < 6; ++leaf) {
        painter.save();
        painter.translate(towards(leaf * 0.382 + look.isOtherFloor * 0.45) * (0.14 + 0.045 * leaf));
        painter.rotate(leaf * 67 + look.isOtherFloor * 40);
        painter.fillPath(
            ovalShape({}, 0.13, 0.07),
            mixed(colours.wall, leaf % 3 == 0 ? colours.wallShade : colours.wallLight, 0.6));
        painter.restore();
    }
}

void paintPolyps(SpritePainter& painter, const TileLook& look, const BoardColours& colours)
{
    for (int polyp = 0; polyp < 3; ++polyp) {
        const QPointF centre =
            towards(polyp / 3.0 + look.isOtherFloor * 0.17) * 0.25 - QPointF(0, 0.04);
        const double radius = 0.14 - 0.035 * polyp;
        painter.fillDisc(centre, radius, mixed(colours.wall, colours.wallLight, 0.8));
        painter.fillDisc(centre, radius * 0.5, mixed(colours.wall, colours.wallShade, 0.5));
    }
}

void paintFacets(SpritePainter& painter, const BoardColours& colours)
{
    const EnumTable<Heading, double> light({{Heading::Up, 0.7},
                                            {Heading::Left, 0.35},
                                            {Heading::Right, -0.3},
                                            {Heading::Down, -0.55}});
    for (const Heading side : kHeadings) {
        const QPainterPath facet =
            QTransform()
                .rotate(degreesOf(side))
                .map(polygonShape({{0.5, -0.5}, {0.5, 0.5}, {0.26, 0.26}, {0.26, -0.26}}));
        painter.fillPath(facet, mixed(colours.wall,
                                      light[side] > 0 ? colours.wallLight : colours.wallShade,
                                      std::abs(light[side])));
    }
    painter.fillPath(polygonShape({{-0.26, -0.26}, {0.1, -0.26}, {-0.26, 0.1}}),
                     mixed(colours.wall, colours.wallLight, 0.3));
}

void paintRoofTiles(SpritePainter& painter, const BoardColours& colours)
{
    for (int row = 2; row >= 0; --row) {
        for (int column = -1; column <= 1; ++column) {
            const QPointF centre(0.5 * column + 0.25 * (row % 2), 0.5 * row - 0.56);
            QLinearGradient glaze(centre - QPointF(0, 0.2), centre + QPointF(0, 0.3));
            glaze.setColorAt(0, colours.wall);
            glaze.setColorAt(1, mixed(colours.wall, colours.wallLight, 0.7));
            QPainterPath tile;
            tile.addRoundedRect(QRectF(centre - QPointF(0.23, 0.6), QSizeF(0.46, 0.9)), 0.23, 0.23);
            paintOutlined(painter, tile, glaze, colours.wall.darker(140), 0.045);
        }
    }
}

void paintBoulder(SpritePainter& painter, const TileLook& look, const BoardColours& colours)
{
    painter.fillRect(QRectF(-0.5, -0.5, 1, 1), mixed(colours.wall, colours.wallShade, 0.65));
    painter.scale(look.isOtherFloor != 0 ? -1 : 1, 1);
    paintOutlined(painter,
                  polygonShape({{-0.42, -0.2},
                                {-0.2, -0.43},
                                {0.3, -0.41},
                                {0.43, -0.1},
                                {0.38, 0.33},
                                {0.05, 0.42},
                                {-0.38, 0.34}}),
                  colours.wall, colours.wall, 0.05);
    painter.fillPath(polygonShape({{-0.42, -0.2},
                                   {-0.2, -0.45},
                                   {0.3, -0.43},
                                   {0.38, -0.2},
                                   {0.05, -0.1},
                                   {-0.15, -0.16}}),
                     mixed(colours.wall, colours.wallLight, 0.75));
    painter.fillPath(polygonShape({{0.05, 0.12}, {0.42, 0.02}, {0.4, 0.36}, {0.05, 0.45}}),
                     mixed(colours.wall, colours.wallShade, 0.25));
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
    if (look.tile.isPiece()) {
        TileLook ground = look;
        ground.tile = Tile::floor();
        sprite = paintSprite(ground, side, theme);
        QPainter(&sprite).drawImage(0, 0, paintSprite(PieceLook{look.tile}, side, theme));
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
    switch (look.tile.kind()) {
    case TileKind::Portal: paintPortal(painter, look.tile, colours); break;
    case TileKind::Start: paintStart(painter, look, colours); break;
    case TileKind::Food: paintFruit(painter, colours); break;
    default: break;
    }
    return sprite;
}

std::uint8_t ornamentAt(Cell cell)
{
    unsigned hash =
        static_cast<unsigned>(cell.x) * 0x9E3779B1U + static_cast<unsigned>(cell.y) * 0x85EBCA77U;
    hash = (hash ^ (hash >> 15U)) * 0x2C1B3C6DU;
    const unsigned pick = (hash >> 16U) % (6 * kOrnaments);
    return static_cast<std::uint8_t>(pick <= kOrnaments ? pick : 0);
}

void paintGround(SpritePainter& painter, const TileLook& look, const BoardColours& colours)
{
    painter.save();
    painter.setPen(roundPen(colours.floorMark, 0.055));
    if (colours.ground == Ground::Paving) {
        painter.drawRoundedRect(QRectF(-0.5, -0.5, 1, 1), 0.16, 0.16);
    }
    if (look.ornament != 0) {
        painter.translate(towards(0.3 * look.ornament) * 0.18);
        paintOrnament(painter, look.ornament == kShowy, colours);
    }
    painter.restore();
}

QImage wallSprite(const TileLook& look, int side, const Theme& theme)
{
    const BoardColours& colours = theme.board;
    const auto wholePixels = [side](double share) {
        return std::max(1.0, std::round(share * side)) / side;
    };
    const QPainterPath top = wallShape(look, theme, wholePixels(0.2));

    // The top with its lit edge, its texture within that, and then the shaded front behind both.
    QImage sprite = blankSprite(side);
    SpritePainter painter(sprite, side);
    painter.fillPath(top, colours.wallLight);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillPath(top.translated(0, wholePixels(0.07)), colours.wall);
    painter.save();
    switch (colours.walls) {
    case Walls::Brick: paintBricks(painter, look, wholePixels(0.04), colours); break;
    case Walls::Hedge: paintLeaves(painter, look, colours); break;
    case Walls::Coral: paintPolyps(painter, look, colours); break;
    case Walls::Crystal: paintFacets(painter, colours); break;
    case Walls::Roof: paintRoofTiles(painter, colours); break;
    case Walls::Rock: paintBoulder(painter, look, colours); break;
    }
    painter.restore();
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillPath(wallShape(look, theme, 0), colours.wallShade);
    return sprite;
}

} // namespace snake::qt
