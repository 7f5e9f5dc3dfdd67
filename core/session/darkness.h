#pragma once

#include "core/model/game.h"

namespace snake {

/// Whether a view shows only what lightsOf() lights. The dark lifts when the game ends.
[[nodiscard]] inline bool isDark(const Game& game)
{
    return game.position().twists().has(Twist::Dark) && !game.isOver();
}

} // namespace snake
