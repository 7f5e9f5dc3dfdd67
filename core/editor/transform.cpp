#include "core/editor/transform.h"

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
    if (!hasBorder(tiles)) {
        return overlaid(Tiles(size), tiles, corner);
    }
    return withEdge(overlaid(Tiles(size), withEdge(tiles, Tile::floor()), corner), Tile::wall());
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
