#include "core/editor/symmetry.h"

#include "core/editor/portals.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace snake::editor {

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
