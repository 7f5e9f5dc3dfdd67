#include "core/editor/portals.h"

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

} // namespace snake::editor
