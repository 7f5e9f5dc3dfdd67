#pragma once

#include "core/model/position.h"

#include <vector>

namespace snake {

/// The cells that a snake should pass next, nearest first, from any position.
///
/// It begins with the turns already queued. It leads to food if the snake can get out again after
/// eating; otherwise it is the way to stay alive longest. Empty if the next move is fatal.
[[nodiscard]] std::vector<Cell> hintFor(const Position& position, SnakeId id = kFirstSnake);

} // namespace snake
