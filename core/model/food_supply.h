#pragma once

#include "core/model/position.h"
#include "core/model/random.h"

namespace snake {

/// A free food cell, drawn uniformly. The first draw is among all food cells, so that two games on
/// one seed get the same cell by any route, unless a body is in the way. There must be a free cell.
[[nodiscard]] Cell drawFreeCell(const Position& position, Random& random);

/// Deals a game's food. The k-th piece comes from the seed and k alone.
class FoodSupply {
public:
    explicit FoodSupply(Seed seed) : m_seed(seed) {}

    /// Adds food until there are `wanted` pieces or no food cell is free.
    void topUp(Position& position, int wanted);

private:
    Seed m_seed;
    std::uint64_t m_dealt = 0;
};

} // namespace snake
