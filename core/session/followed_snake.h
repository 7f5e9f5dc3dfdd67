#pragma once

#include "core/model/game.h"

namespace snake {

/// The snake to keep in sight on a map too big to show whole: the first that is alive, since people
/// take the first seats, or once the game is over the first that is still on the board.
[[nodiscard]] const Snake& followedSnake(const Game& game);

} // namespace snake
