#include "ui/qt/board/wall_art.h"

#include "ui/qt/board/shapes.h"
#include "ui/qt/theme/colours.h"

#include <algorithm>
#include <cmath>

namespace snake::qt {
namespace {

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
