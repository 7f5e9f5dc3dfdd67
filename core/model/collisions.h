#pragma once

#include "core/model/position.h"

#include <array>
#include <optional>

namespace snake {

/// What one snake is about to do.
struct Move {
    std::optional<Cell> target; ///< Nothing for a wall, or for a snake that is already dead.
    bool eats = false;
    std::optional<Cause> death;
    bool waits = false; ///< It stays where it is, tail and all, and has no target.
};

/// Indexed by SnakeId.
using TickMoves = std::array<Move, kMaxSnakes>;

/// Decides every living snake's move, in the heading it has, before any of them moves.
[[nodiscard]] TickMoves resolveMoves(const Position& position);

} // namespace snake
