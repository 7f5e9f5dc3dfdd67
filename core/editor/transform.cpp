#include "core/editor/transform.h"

#include <algorithm>

namespace snake::editor {
namespace {

int shiftFor(Align align, int growth)
{
    switch (align) {
    case Align::Begin: return 0;
    case Align::Middle: return growth / 2;
    case Align::End: return growth;
    }
    std::unreachable();
}

Cell cornerFor(Size from, Size to, Anchor anchor)
{
    return {shiftFor(anchor.across, to.width - from.width),
            shiftFor(anchor.down, to.height - from.height)};
}

/// What is in the border stays in it, and moves along it with the rest.
int placeOnEdge(int place, int shift, int oldSide, int side)
{
    if (place == 0 || place == oldSide - 1) {
        return place == 0 ? 0 : side - 1;
    }
    return std::clamp(place + shift, 1, side - 2);
}

} // namespace

Tiles flipped(const Tiles& tiles, Reflection reflection)
{
    Tiles result(tiles.size());
    for (const Cell cell : tiles.cells()) {
        result[reflection.of(cell, tiles.size())] = reflection.of(tiles[cell]);
    }
    return result;
}

Tiles rotated(const Tiles& tiles)
{
    Tiles result({tiles.size().height, tiles.size().width});
    for (const Cell cell : tiles.cells()) {
        const Tile tile = tiles[cell];
        result[{tiles.size().height - 1 - cell.y, cell.x}] =
            tile.hasHeading() ? tile.facing(clockwise(tile.heading())) : tile;
    }
    return result;
}

Tiles resized(const Tiles& tiles, Size size, Anchor anchor)
{
    const Cell corner = cornerFor(tiles.size(), size, anchor);
    const Size old = tiles.size();
    const auto isOpening = [&](Cell cell) {
        return old.isOnEdge(cell) && !tiles[cell].isWall() && tiles[cell] != Tile::exit();
    };
    if (std::ranges::any_of(tiles.cells(), isOpening)) {
        return overlaid(Tiles(size), tiles, corner);
    }
    Tiles result =
        withEdge(overlaid(Tiles(size), withEdge(tiles, Tile::floor()), corner), Tile::wall());
    for (const Cell cell : tiles.cells()) {
        if (old.isOnEdge(cell) && tiles[cell] == Tile::exit()) {
            result[{placeOnEdge(cell.x, corner.x, old.width, size.width),
                    placeOnEdge(cell.y, corner.y, old.height, size.height)}] = Tile::exit();
        }
    }
    return result;
}

Tiles withEdge(Tiles tiles, Tile tile)
{
    for (const Cell cell : tiles.cells()) {
        if (tiles.size().isOnEdge(cell)) {
            tiles[cell] = tile;
        }
    }
    return tiles;
}

Tiles withBorder(const Tiles& tiles)
{
    const Size size{std::min(tiles.size().width + 2, kMapSide.max),
                    std::min(tiles.size().height + 2, kMapSide.max)};
    const Cell corner = cornerFor(tiles.size(), size, {Align::Middle, Align::Middle});
    return withEdge(overlaid(Tiles(size), tiles, corner), Tile::wall());
}

Tiles cutOut(const Tiles& tiles, Area area)
{
    Tiles piece(area.size);
    for (const Cell inner : piece.cells()) {
        piece[inner] = tiles[area.at(inner)];
    }
    return piece;
}

Tiles overlaid(Tiles tiles, const Tiles& piece, Cell corner)
{
    const Area area{corner, piece.size()};
    for (const Cell inner : piece.cells()) {
        if (tiles.size().contains(area.at(inner))) {
            tiles[area.at(inner)] = piece[inner];
        }
    }
    return tiles;
}

} // namespace snake::editor
