#pragma once

#include "core/model/map.h"

#include <functional>
#include <optional>

namespace snake::editor {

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
