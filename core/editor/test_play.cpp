#include "core/editor/test_play.h"

#include "core/editor/player_start.h"

#include <algorithm>

namespace snake::editor {

namespace {

int freeRun(const Tiles& tiles, Cell from, Heading heading)
{
    int run = 0;
    for (Cell cell = wrapped(from, heading, tiles.size());
         cell != from && !tiles[cell].blocks() && !tiles[cell].isStart();
         cell = wrapped(cell, heading, tiles.size())) {
        ++run;
    }
    return run;
}

} // namespace

Mode testModeOf(const Map& map)
{
    if (map.info.goal) {
        return Mode::Campaign;
    }
    return startsOf(map.tiles).size() > 1 ? Mode::Versus : Mode::Classic;
}

Result<Map> startedAt(Map map, Cell cell)
{
    if (!map.tiles[cell].isWalkable()) {
        return failure(message("A snake cannot start at %1, %2. Point at floor.")(cell.x, cell.y));
    }
    if (!map.tiles[cell].isStart()) {
        if (const std::optional<Cell> player = playerCell(map)) {
            map.tiles[*player] = Tile::floor();
        }
        map.tiles[cell] = Tile::start(std::ranges::max(
            kHeadings, {}, [&](Heading heading) { return freeRun(map.tiles, cell, heading); }));
    }
    map.info.playerStart = SeatedTiles{map.tiles, cell}.playerStart();
    map.info.solution = {};
    return map;
}

} // namespace snake::editor
