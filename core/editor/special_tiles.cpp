#include "core/editor/special_tiles.h"

#include <algorithm>
#include <map>

namespace snake::editor {

namespace {

using LetterCounts = std::map<char, int>;

LetterCounts countPortals(const Tiles& tiles)
{
    LetterCounts counts;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell].isPortal()) {
            ++counts[tiles[cell].symbol()];
        }
    }
    return counts;
}

std::optional<char> firstUnused(const LetterCounts& counts)
{
    const auto letter =
        std::ranges::find_if(kPortalLetters, [&](char each) { return !counts.contains(each); });
    return letter == kPortalLetters.end() ? std::nullopt : std::optional(*letter);
}

} // namespace

std::optional<char> nextPortalLetter(const Tiles& tiles)
{
    const LetterCounts counts = countPortals(tiles);
    const auto lone = std::ranges::find(counts, 1, &LetterCounts::value_type::second);
    return lone != counts.end() ? lone->first : firstUnused(counts);
}

std::optional<char> unusedPortalLetter(const Tiles& tiles)
{
    return firstUnused(countPortals(tiles));
}

Tiles relettered(Tiles piece, const Tiles& map)
{
    const LetterCounts brought = countPortals(piece);
    LetterCounts all = countPortals(map);
    for (const auto& [letter, count] : brought) {
        all[letter] += count;
    }

    std::map<char, char> renamed;
    for (const auto& [letter, count] : brought) {
        const auto unused = firstUnused(all);
        if (unused && all[letter] > std::max(count, 2)) {
            renamed[letter] = *unused;
            all[*unused] = count;
        }
    }
    for (const Cell cell : piece.cells()) {
        if (const auto change = renamed.find(piece[cell].symbol()); change != renamed.end()) {
            piece[cell] = Tile::portal(change->second);
        }
    }
    return piece;
}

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
