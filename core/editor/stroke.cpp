#include "core/editor/stroke.h"

#include "core/editor/portals.h"

#include <cstdlib>
#include <ranges>

namespace snake::editor {
namespace {

Tiles painted(Tiles tiles, const Cells& cells, Tile tile, Mirror mirror)
{
    // Last to first, so that on the mirror's own line a start faces the way it was drawn.
    for (const Reflection reflection : reflectionsOf(mirror) | std::views::reverse) {
        for (const Cell cell : cells) {
            if (tiles.size().contains(cell)) {
                tiles[reflection.of(cell, tiles.size())] = reflection.of(tile);
            }
        }
    }
    return tiles;
}

Tiles filled(const Tiles& tiles, Cell origin, Mirror mirror)
{
    const Tile filling = tiles[origin] == Tile::floor() ? Tile::wall() : Tile::floor();
    Tiles result = tiles;
    for (const Reflection reflection : reflectionsOf(mirror)) {
        const Cell image = reflection.of(origin, tiles.size());
        if (tiles[image] == tiles[origin]) {
            result = painted(std::move(result), joinedCells(tiles, image), filling, Mirror::Off);
        }
    }
    return result;
}

Heading aimOf(const Stroke& stroke, Tile pressed)
{
    const Offset drag = stroke.points.back() - stroke.points.front();
    if (drag == Offset{}) {
        return pressed.isStart() ? clockwise(pressed.heading()) : stroke.heading;
    }
    if (std::abs(drag.x) >= std::abs(drag.y)) {
        return drag.x > 0 ? Heading::Right : Heading::Left;
    }
    return drag.y > 0 ? Heading::Down : Heading::Up;
}

std::expected<Tiles, Refusal> withStart(Tiles tiles, const Stroke& stroke)
{
    const Cell cell = stroke.points.front();
    const Tile start = Tile::start(aimOf(stroke, tiles[cell]));
    const std::vector<Start> before = startsOf(tiles);
    if (before.size() == 1 && stroke.variant == Variant::Plain) {
        tiles[before.front().cell] = Tile::floor();
    }
    tiles = painted(std::move(tiles), {cell}, start, stroke.mirror);
    if (startsOf(tiles).size() > std::max<std::size_t>(kMaxSnakes, before.size())) {
        return std::unexpected(Refusal::TooManyStarts);
    }
    return tiles;
}

std::expected<Tiles, Refusal> withPortals(Tiles tiles, const Stroke& stroke)
{
    const Size size = tiles.size();
    for (const Reflection reflection : reflectionsOf(stroke.mirror)) {
        for (const Cell end : {stroke.points.front(), clamped(stroke.points.back(), size)}) {
            const Cell cell = reflection.of(end, size);
            if (tiles[cell].isPortal()) {
                continue;
            }
            const auto letter = nextPortalLetter(tiles);
            if (!letter) {
                return std::unexpected(Refusal::TooManyPortals);
            }
            tiles[cell] = Tile::portal(*letter);
        }
    }
    return tiles;
}

Cells boxedCells(const Stroke& stroke, Size size)
{
    const Area area = Area::spanning(stroke.points.front(), stroke.points.back()).clippedTo(size);
    if (stroke.tool == Tool::Ellipse) {
        return stroke.variant == Variant::More ? solidEllipseCells(area)
                                               : ellipseOutlineCells(area);
    }
    return stroke.variant == Variant::More ? solidCells(area) : outlineCells(area);
}

} // namespace

std::expected<Tiles, Refusal> drawn(const Tiles& tiles, const Stroke& stroke)
{
    const Cell first = stroke.points.front();
    const auto paint = [&](const Cells& cells, Tile tile) {
        return painted(tiles, cells, tile, stroke.mirror);
    };
    const bool beganOnMap = tiles.size().contains(first);
    switch (stroke.tool) {
    case Tool::Brush: return paint(trailCells(stroke.points), Tile::wall());
    case Tool::Eraser: return paint(trailCells(stroke.points), Tile::floor());
    case Tool::Food: return paint(trailCells(stroke.points), Tile::food());
    case Tool::Line: return paint(lineCells(first, stroke.points.back()), Tile::wall());
    case Tool::Rectangle:
    case Tool::Ellipse:
        return beganOnMap || tiles.size().contains(stroke.points.back())
                   ? paint(boxedCells(stroke, tiles.size()), Tile::wall())
                   : tiles;
    case Tool::Fill: return beganOnMap ? filled(tiles, first, stroke.mirror) : tiles;
    case Tool::Start: return beganOnMap ? withStart(tiles, stroke) : tiles;
    case Tool::Portal: return beganOnMap ? withPortals(tiles, stroke) : tiles;
    case Tool::Select: return tiles;
    }
    std::unreachable();
}

} // namespace snake::editor
