#pragma once

#include "core/model/map.h"

#include <functional>
#include <optional>

// The tiles that an edit cannot treat as mere cells: portals, and the player's start.

namespace snake::editor {

/// The letter for the next portal drawn: that of one still waiting for its twin, or else the first
/// not in use. Nothing if all are paired.
[[nodiscard]] std::optional<char> nextPortalLetter(const Tiles& tiles);

/// Nothing if every letter is in use.
[[nodiscard]] std::optional<char> unusedPortalLetter(const Tiles& tiles);

/// `piece` with new letters for the portals that would make more than a pair with those of `map`,
/// for as long as there are letters.
[[nodiscard]] Tiles relettered(Tiles piece, const Tiles& map);

// A map names the player's start by its number in reading order, which most edits change. The
// editor therefore follows its cell, and numbers it again after each edit.

/// Tiles, and where the player's start is among them.
struct SeatedTiles {
    Tiles tiles;
    std::optional<Cell> player;

    /// As MapInfo::playerStart. The first start takes the place of one that is gone.
    [[nodiscard]] int playerStart() const;
};

/// Nothing if the map has no such start.
[[nodiscard]] std::optional<Cell> playerCell(const Map& map);

/// After `move`, which carries starts along with the cells.
[[nodiscard]] SeatedTiles moved(const SeatedTiles& from,
                                const std::function<Tiles(const Tiles&)>& move);

} // namespace snake::editor
