#pragma once

#include "core/model/map.h"
#include "ui/qt/theme/theme.h"

#include <optional>

namespace snake {
struct GameSetup;
}

namespace snake::qt {

/// What a game or a map adds to the player's appearance.
struct Scenery {
    std::optional<World> world;   ///< Each has its own ground, walls and food.
    bool hasPlayersSnake = false; ///< Otherwise each snake has its seat's colours.

    /// The current theme as it looks here.
    [[nodiscard]] const Theme& theme() const;
};

[[nodiscard]] Scenery sceneryOf(const GameSetup& setup);

} // namespace snake::qt
