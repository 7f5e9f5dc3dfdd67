#pragma once

#include "core/model/position.h"

#include <memory>
#include <span>

namespace snake {

/// Steers one snake from what a player can see.
class Bot {
public:
    Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot() = default;

    /// The heading for the coming tick. The snake is alive and has no turn queued.
    [[nodiscard]] virtual Heading choose(const Position& position, SnakeId id) = 0;

    /// The cells that it means to pass after the move that it last chose, nearest first.
    [[nodiscard]] virtual std::span<const Cell> plan() const { return {}; }
};

/// The heading that takes the snake to `next`, which is one move from its head.
[[nodiscard]] inline Heading headingTo(Cell next, const Position& position, const Snake& snake)
{
    const Heading ahead = snake.heading();
    for (const Heading side : {clockwise(ahead), anticlockwise(ahead)}) {
        if (position.board().neighbour(snake.head(), side) == next) {
            return side;
        }
    }
    return ahead;
}

} // namespace snake
