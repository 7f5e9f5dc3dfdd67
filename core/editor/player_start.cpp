#include "core/editor/player_start.h"

#include <algorithm>

namespace snake::editor {

int SeatedTiles::playerStart() const
{
    const std::vector<Start> starts = startsOf(tiles);
    const auto found =
        std::ranges::find_if(starts, [&](Start start) { return start.cell == player; });
    return found == starts.end() ? 1 : static_cast<int>(found - starts.begin()) + 1;
}

std::optional<Cell> playerCell(const Map& map)
{
    const std::vector<Start> starts = startsOf(map.tiles);
    const auto index = static_cast<std::size_t>(map.info.playerStart - 1);
    return index < starts.size() ? std::optional(starts[index].cell) : std::nullopt;
}

SeatedTiles moved(const SeatedTiles& from, const std::function<Tiles(const Tiles&)>& move)
{
    Tiles alone = from.tiles;
    for (const Start start : startsOf(from.tiles)) {
        if (start.cell != from.player) {
            alone[start.cell] = Tile::floor();
        }
    }
    const std::vector<Start> found = startsOf(move(alone));
    return {move(from.tiles), found.empty() ? std::nullopt : std::optional(found.front().cell)};
}

} // namespace snake::editor
