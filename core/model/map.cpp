#include "core/model/map.h"

#include <algorithm>

namespace snake {

bool isPuzzle(const Map& map)
{
    return map.info.pace == Pace::Steps || map.info.foods == 0
           || std::ranges::any_of(map.tiles.cells(), [&](Cell cell) {
                  return map.tiles[cell].isPiece() && map.tiles[cell] != Tile::exit();
              });
}

std::optional<int> goalOf(const Map& map)
{
    if (!isPuzzle(map)) {
        return map.info.goal;
    }
    const int placed = countOf(map.tiles, TileKind::Food);
    return std::min(placed, map.info.goal.value_or(placed));
}

bool hasPieces(const Tiles& tiles)
{
    return std::ranges::any_of(tiles.cells(), [&](Cell cell) { return tiles[cell].isPiece(); });
}

int countOf(const Tiles& tiles, TileKind kind)
{
    return static_cast<int>(std::ranges::count_if(
        tiles.cells(), [&](Cell cell) { return tiles[cell].kind() == kind; }));
}

std::vector<Start> startsOf(const Tiles& tiles)
{
    std::vector<Start> starts;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell].isStart()) {
            starts.push_back({cell, tiles[cell].heading()});
        }
    }
    return starts;
}

std::vector<Start> seatedStarts(const Map& map)
{
    std::vector<Start> starts = startsOf(map.tiles);
    if (map.info.playerStart > 1 && map.info.playerStart <= std::ssize(starts)) {
        const auto after = starts.begin() + map.info.playerStart;
        std::ranges::rotate(starts.begin(), after - 1, after);
    }
    return starts;
}

Map emptyField(Size floor)
{
    Map map;
    map.info.name = std::to_string(floor.width) + "×" + std::to_string(floor.height);
    map.tiles = Tiles({floor.width + 2, floor.height + 2});
    for (const Cell cell : map.tiles.cells()) {
        if (map.size().isOnEdge(cell)) {
            map.tiles[cell] = Tile::wall();
        }
    }
    map.tiles[{(floor.width + 1) / 2, (floor.height + 1) / 2}] = Tile::start(Heading::Right);
    return map;
}

bool hasBorder(const Tiles& tiles)
{
    return std::ranges::all_of(tiles.cells(), [&](Cell cell) {
        return !tiles.size().isOnEdge(cell) || tiles[cell].isWall();
    });
}

Tiles withoutBorder(const Tiles& tiles)
{
    const Size inside{tiles.size().width - 2, tiles.size().height - 2};
    if (std::min(inside.width, inside.height) < kMapSide.min || !hasBorder(tiles)) {
        return tiles;
    }
    Tiles open(inside);
    for (const Cell cell : open.cells()) {
        open[cell] = tiles[{cell.x + 1, cell.y + 1}];
    }
    return open;
}

} // namespace snake
