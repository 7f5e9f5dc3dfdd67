#pragma once

#include "core/model/position.h"
#include "core/model/random.h"

#include <span>

// Where food may fall, and where it does.

namespace snake {

/// The floor that can be reached from any of `origins`, which are walkable cells.
[[nodiscard]] CellSet reachableCells(const Board& board, std::span<const Cell> origins);

/// What is left of `cells` once each with fewer than two different neighbours is taken away, again
/// and again.
[[nodiscard]] CellSet withoutDeadEnds(const Board& board, CellSet cells);

/// Whether so little of `reachable` is left `open` that food goes in the dead ends too.
[[nodiscard]] bool isMostlyDeadEnds(const CellSet& reachable, const CellSet& open);

/// Where food may appear when snakes set out from `origins`, in reading order: the reachable floor
/// less its dead ends, or all of it if the dead ends are more than half.
[[nodiscard]] CellSet foodCells(const Board& board, std::span<const Cell> origins);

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
