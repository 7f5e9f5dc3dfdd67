#include "core/editor/stroke.h"

#include "core/editor/special_tiles.h"

#include <algorithm>
#include <cstdlib>
#include <map>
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

/// Each arrow of a drag points to the next, and the last goes on the same way.
Tiles withArrows(Tiles tiles, const Stroke& stroke)
{
    const Cells trail = trailCells(stroke.points);
    Tile arrow = stroke.piece;
    for (std::size_t index = 0; index < trail.size(); ++index) {
        for (const Heading heading : kHeadings) {
            if (index + 1 < trail.size() && shifted(trail[index], heading) == trail[index + 1]) {
                arrow = Tile::arrow(heading);
            }
        }
        tiles = painted(std::move(tiles), {trail[index]}, arrow, stroke.mirror);
    }
    return tiles;
}

Tiles withExit(Tiles tiles, const Stroke& stroke)
{
    const Cell cell = stroke.points.back();
    if (tiles.size().contains(cell) && stroke.variant == Variant::Plain
        && countOf(tiles, TileKind::Exit) == 1) {
        const auto cells = tiles.cells();
        const Cell old =
            *std::ranges::find_if(cells, [&](Cell each) { return tiles[each] == Tile::exit(); });
        // One that was set in the outer wall leaves no hole there.
        tiles[old] = tiles.size().isOnEdge(old) ? Tile::wall() : Tile::floor();
    }
    return painted(std::move(tiles), {cell}, Tile::exit(), stroke.mirror);
}

Tiles withPieces(const Tiles& tiles, const Stroke& stroke)
{
    switch (stroke.piece.kind()) {
    case TileKind::Arrow: return withArrows(tiles, stroke);
    case TileKind::Exit: return withExit(tiles, stroke);
    default: return painted(tiles, trailCells(stroke.points), stroke.piece, stroke.mirror);
    }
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
    case Tool::Piece: return withPieces(tiles, stroke);
    }
    std::unreachable();
}

namespace {

/// The images of one letter's `ends`, all or none. Returns false if no letter is left for them.
bool addPortalImages(Tiles& tiles, const Cells& ends, Reflection reflection)
{
    Cells images;
    for (const Cell end : ends) {
        images.push_back(reflection.of(end, tiles.size()));
    }
    if (std::ranges::any_of(images, [&](Cell image) { return tiles[image] != Tile::floor(); })) {
        return true;
    }
    const bool isLone =
        std::ranges::count_if(tiles.cells(),
                              [&](Cell cell) { return tiles[cell] == tiles[ends.front()]; })
        == 1;
    const std::optional<char> letter =
        isLone ? tiles[ends.front()].symbol() : unusedPortalLetter(tiles);
    for (const Cell image : images) {
        tiles[image] = letter ? Tile::portal(*letter) : Tile::floor();
    }
    return letter.has_value();
}

} // namespace

std::expected<Tiles, Refusal> mirrored(const Tiles& tiles, Area area, Mirror mirror)
{
    std::map<char, Cells> portals;
    Cells others;
    for (const Cell cell : solidCells(area)) {
        (tiles[cell].isPortal() ? portals[tiles[cell].symbol()] : others).push_back(cell);
    }

    Tiles result = tiles;
    for (const Reflection reflection : reflectionsOf(mirror).subspan(1)) {
        for (const Cell cell : others) {
            if (Tile& image = result[reflection.of(cell, tiles.size())]; image == Tile::floor()) {
                image = reflection.of(tiles[cell]);
            }
        }
        for (const Cells& ends : portals | std::views::values) {
            if (!addPortalImages(result, ends, reflection)) {
                return std::unexpected(Refusal::TooManyPortals);
            }
        }
    }
    if (startsOf(result).size() > std::max<std::size_t>(kMaxSnakes, startsOf(tiles).size())) {
        return std::unexpected(Refusal::TooManyStarts);
    }
    return result;
}

} // namespace snake::editor
