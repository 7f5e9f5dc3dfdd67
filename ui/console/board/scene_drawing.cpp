#include "ui/console/board/scene_drawing.h"

namespace snake::console {
namespace {

/// Keeps the paper black where it can, so that most moves change no colour but the ink.
void drawHalves(Canvas& canvas, Cell at, Colour upper, Colour lower)
{
    if (upper == lower) {
        canvas.put(at, upper == Colour::Black ? U' ' : U'█', {upper});
    } else if (upper == Colour::Black) {
        canvas.put(at, U'▄', {lower});
    } else {
        canvas.put(at, U'▀', {upper, lower});
    }
}

/// One character for two rows of cells, for a terminal that has no half blocks.
void drawSketch(Canvas& canvas, Rect room, const Scene& scene)
{
    const Rect place = room.centred(screenSizeOf(scene.size(), Scale::HalfBlocks));
    for (const Cell cell : scene.cells()) {
        const Piece piece = scene[cell];
        const Cell at{place.x + cell.x, place.y + cell.y / 2};
        switch (piece.kind) {
        case Piece::Kind::Wall: canvas.put(at, U'#', {colourOf(piece)}); break;
        case Piece::Kind::Item: canvas.put(at, U'*', {colourOf(piece)}); break;
        case Piece::Kind::Head: canvas.put(at, U'O', {colourOf(piece)}); break;
        case Piece::Kind::Portal: canvas.put(at, piece.which, {colourOf(piece)}); break;
        default: break;
        }
    }
}

} // namespace

bool showsHalfBlocks(const Display& display)
{
    return display.hasColour && display.charset.trusts(GlyphGroup::Lines);
}

Size screenSizeOf(Size cells, Scale scale)
{
    return scale == Scale::Cells ? Size{cells.width * 2, cells.height}
                                 : Size{cells.width, (cells.height + 1) / 2};
}

void drawScene(Canvas& canvas, Cell corner, const Scene& scene, Scale scale, Look look)
{
    for (const Cell cell : scene.cells()) {
        if (scale == Scale::Cells && scene[cell].kind != Piece::Kind::Floor) {
            drawPiece(canvas, {corner.x + cell.x * 2, corner.y + cell.y}, scene[cell], look);
        } else if (scale == Scale::HalfBlocks && cell.y % 2 == 0) {
            const Cell lower = shifted(cell, Heading::Down);
            drawHalves(canvas, {corner.x + cell.x, corner.y + cell.y / 2}, colourOf(scene[cell]),
                       colourOf(scene.size().contains(lower) ? scene[lower] : Piece{}));
        }
    }
}

void drawPreview(Canvas& canvas, Rect room, const Map& map, Look look)
{
    const Size full = screenSizeOf(map.size(), Scale::Cells);
    if (room.centred(full).size() == full) {
        drawScene(canvas, room.centred(full).corner(), sceneOf(map, map.size()), Scale::Cells,
                  look);
        return;
    }
    const Scene scene = sceneOf(map, {room.width, room.height * 2});
    if (showsHalfBlocks(canvas.display())) {
        const Rect place = room.centred(screenSizeOf(scene.size(), Scale::HalfBlocks));
        drawScene(canvas, place.corner(), scene, Scale::HalfBlocks, look);
    } else {
        drawSketch(canvas, room, scene);
    }
}

} // namespace snake::console
