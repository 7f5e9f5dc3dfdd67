#include "core/editor/puzzle_start.h"

#include "core/editor/generators.h"
#include "core/editor/transform.h"

#include <algorithm>

namespace snake::editor {

Map newPuzzle(Size size)
{
    constexpr int kLength = 3;
    Map puzzle{{.length = kLength, .pace = Pace::Steps}, withEdge(Tiles(size), Tile::wall())};
    const Cell exit{size.width - 2, size.height / 2};
    puzzle.tiles[exit] = Tile::exit();
    puzzle.tiles[{std::min(kLength, exit.x - 1), exit.y}] = Tile::start(Heading::Right);
    return puzzle;
}

std::optional<Map> puzzleInPlaceOf(const Map& map)
{
    if (isLevel(map) || map.tiles != emptyTiles()) {
        return std::nullopt;
    }
    const Map fresh = newPuzzle();
    Map puzzle{map.info, fresh.tiles};
    puzzle.info.length = map.info.length ? map.info.length : fresh.info.length;
    puzzle.info.pace = fresh.info.pace;
    return puzzle;
}

Map withFittingRules(const Map& before, Map after)
{
    if (isPuzzle(before) != isPuzzle(after)) {
        after.info.stars.reset();
        if (after.info.goal > goalOf(after)) {
            after.info.goal.reset();
        }
    }
    return after;
}

Pace paceAfterDrawing(const Map& map, const Tiles& drawn)
{
    if (isPuzzle(map)) {
        return map.info.pace;
    }
    const bool gainsExit = !hasPieces(map.tiles) && hasPieces(drawn);
    return isPuzzle({.tiles = drawn}) || (gainsExit && !map.info.goal) ? Pace::Steps
                                                                       : map.info.pace;
}

} // namespace snake::editor
