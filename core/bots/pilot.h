#pragma once

#include "core/model/position.h"
#include "core/model/setup.h"

#include <memory>
#include <span>

namespace snake {

/// Steers one snake from what a player can see.
class Pilot {
public:
    Pilot() = default;
    Pilot(const Pilot&) = delete;
    Pilot& operator=(const Pilot&) = delete;
    virtual ~Pilot() = default;

    /// The heading for the coming tick. The snake is alive and has no turn queued.
    [[nodiscard]] virtual Heading choose(const Position& position, SnakeId id) = 0;

    /// The cells that it means to pass after the move that it last chose, nearest first.
    [[nodiscard]] virtual std::span<const Cell> plan() const { return {}; }
};

/// The heading that takes the snake to `next`, which is one move from its head.
[[nodiscard]] Heading headingTo(Cell next, const Position& position, const Snake& snake);

/// Nothing for a person.
[[nodiscard]] std::unique_ptr<Pilot> makePilot(Driver driver);

} // namespace snake
