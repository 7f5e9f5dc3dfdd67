#include "ui/qt/board/sprites/pieces.h"

#include "ui/qt/board/sprites/pixels.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/svg.h"

#include <cmath>

namespace snake::qt {
namespace {

using Cover = PieceLook::Cover;

constexpr QRectF kPieceBox(-0.5, -0.5, 1, 1);

struct Mark {
    QRgb colour;
    const char* path; ///< In the units of resources/art/pieces.
    std::array<std::string_view, 3> dots;
};

constexpr EnumTable<DoorColour, Mark> kMarks({
    {DoorColour::First,
     {0xffc21a, "M-17 0 A17 17 0 0 1 17 0 A17 17 0 0 1 -17 0 Z", {".#.", "#.#", ".#."}}},
    {DoorColour::Second, {0x2f9bff, "M-15 -15 H15 V15 H-15 Z", {"###", "###", "###"}}},
    {DoorColour::Third, {0xf25cc1, "M0 -20 L20 14 H-20 Z", {"...", ".#.", "###"}}},
});

// clang-format off
constexpr DotRows kDoor     {"#######", "#ooooo#", "#ooooo#", "#ooooo#", "#ooooo#", "#ooooo#", "#######"};
constexpr DotRows kDoorway  {"#.....#", ".......", ".......", "...o...", ".......", ".......", "#.....#"};
constexpr DotRows kDoorKey  {".......", ".......", "...####", "....#.#", "....#.#", ".......", "......."};
constexpr DotRows kPlate    {".......", ".......", ".......", "...o...", "ooooooo", ".#####.", "#######"};
constexpr DotRows kOneWay   {".......", "...#...", "....#..", ".#####.", "....#..", "...#...", "......."};
constexpr DotRows kBox      {"#######", "##ooo##", "#o#o#o#", "#oo#oo#", "#o#o#o#", "##ooo##", "#######"};
constexpr DotRows kHeldBox  {"#######", "#######", "#######", "#######", "#######", "#######", "#######"};
constexpr DotRows kShutExit {"..###..", ".#o#o#.", "#o#o#o#", "#o#o#o#", "#######", "#o#o#o#", "#o#o#o#"};
constexpr DotRows kOpenExit {"..###..", ".#ooo#.", "#ooooo#", "#oo#oo#", "#o###o#", "#oo#oo#", "#ooooo#"};
constexpr DotRows kPatch    {".......", ".......", "..###..", "..###..", "..###..", ".......", "......."};
constexpr DotRows kChevron  {".......", ".......", "...o...", "....o..", "...o...", ".......", "......."};
// clang-format on

void drawMark(DotPicture& picture, Tile tile, char dot, QPoint centre = {})
{
    for (const Cell place : CellRange({3, 3})) {
        const std::string_view row =
            kMarks[tile.colour()].dots.at(static_cast<std::size_t>(place.y));
        if (row.at(static_cast<std::size_t>(place.x)) == '#') {
            picture.set(centre + QPoint(place.x - 1, place.y - 1), dot);
        }
    }
}

void drawDots(DotPicture& picture, const PieceLook& look)
{
    const Tile tile = look.tile;
    const bool isActive = look.activity > 0;
    if (look.cover != Cover::None) {
        picture.draw(look.cover == Cover::Box ? kHeldBox : kPatch);
        if (tile.hasHeading()) {
            picture.draw(kChevron, tile.heading());
        } else {
            drawMark(picture, tile, 'o');
        }
        return;
    }
    switch (tile.kind()) {
    case TileKind::Exit: picture.draw(isActive ? kOpenExit : kShutExit); break;
    case TileKind::Arrow: picture.draw(kOneWay, tile.heading()); break;
    case TileKind::Box: picture.draw(kBox); break;
    case TileKind::Door:
        picture.draw(isActive ? kDoorway : kDoor);
        drawMark(picture, tile, '#');
        break;
    case TileKind::Key:
        picture.draw(kDoorKey);
        drawMark(picture, tile, '#', {-2, -1});
        break;
    case TileKind::Plate:
        picture.draw(kPlate);
        drawMark(picture, tile, '#', {0, isActive ? 0 : -1});
        break;
    default: break;
    }
}

QVariantMap variablesOf(Tile tile, const BoardColours& colours)
{
    if (!tile.hasColour()) {
        return {{"ink", colours.ink}};
    }
    const QColor colour = colourOf(tile.colour());
    const QColor dark(0x1c, 0x14, 0x24);
    return {{"mark", kMarks[tile.colour()].path},
            {"colour", colour},
            {"light", mixed(colour, Qt::white, 0.5)},
            {"shade", mixed(colour, dark, 0.33)},
            {"outline", mixed(colour, dark, 0.78)},
            {"line", colours.floor.lightness() > 128 ? mixed(colour, dark, 0.45) : colour}};
}

/// The two leaves slide apart.
void paintLeaves(QPainter& painter, double opening, const QVariantMap& variables)
{
    if (opening == 0) {
        paintSvg(painter, "pieces/door", kPieceBox, variables);
        return;
    }
    for (const double side : {-1.0, 1.0}) {
        painter.save();
        painter.translate(side * opening / 2, 0);
        painter.setClipRect(QRectF(0, -0.5, side / 2, 1).normalized());
        paintSvg(painter, "pieces/door", kPieceBox, variables);
        painter.restore();
    }
}

void paintPiece(QPainter& painter, const PieceLook& look, const BoardColours& colours)
{
    const Tile tile = look.tile;
    const double activity = static_cast<double>(look.activity) / PieceLook::kWhole;
    QVariantMap variables = variablesOf(tile, colours);
    const auto paint = [&](const QString& name, const QVariantMap& more = {}) {
        variables.insert(more);
        paintSvg(painter, "pieces/" + name, kPieceBox, variables);
    };
    if (tile.hasHeading()) {
        const double size = look.cover == Cover::None ? 1 : 0.6;
        painter.rotate(degreesOf(tile.heading()));
        painter.scale(size, size);
    } else if (look.cover != Cover::None) {
        if (look.cover == Cover::Box) {
            paint("box");
            painter.translate(0, -0.055);
        }
        paint("badge");
        return;
    }
    switch (tile.kind()) {
    case TileKind::Arrow: paint("arrow"); break;
    case TileKind::Box: paint("box"); break;
    case TileKind::Exit:
        paint("exit", {{"open", activity},
                       {"shut", 1 - activity},
                       {"bars", std::lerp(44, -32, activity)},
                       {"inside", mixed(QColor(0x10141a), QColor(0xffb81f), activity)}});
        break;
    case TileKind::Door:
        paint("doorway");
        paintLeaves(painter, activity, variables);
        break;
    case TileKind::Key:
        painter.scale(1 - activity, 1 - activity);
        paint("key");
        break;
    case TileKind::Plate:
        paint("plate",
              {{"top", std::lerp(-8, 5, activity)}, {"glow", std::lerp(0.14, 1, activity)}});
        break;
    default: break;
    }
}

} // namespace

QColor colourOf(DoorColour colour)
{
    return {kMarks[colour].colour};
}

QColor plainColourOf(Tile piece, const BoardColours& colours)
{
    const QColor colour = piece.hasColour() ? colourOf(piece.colour()) : colours.ink;
    const bool isSolid = piece.kind() == TileKind::Door || piece.kind() == TileKind::Exit;
    return mixed(colours.floor, colour, isSolid ? 1 : 0.5);
}

QImage paintSprite(const PieceLook& look, int side, const Theme& theme)
{
    if (theme.isPixelArt) {
        DotPicture picture(theme);
        drawDots(picture, look);
        return picture.sprite(side);
    }
    QImage sprite = blankSprite(side);
    SpritePainter painter(sprite, side);
    paintPiece(painter, look, theme.board);
    return sprite;
}

} // namespace snake::qt
