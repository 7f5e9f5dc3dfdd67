#pragma once

#include "core/model/position.h"

#include <limits>
#include <vector>

namespace snake {

/// In how many moves a snake can be on each cell.
struct Reach {
    static constexpr int kNever = std::numeric_limits<int>::max();

    Grid<int> moves;
    std::vector<Cell> cells; ///< Those reached, nearest first.
};

/// What one snake among several sees of a position: where it can go, and who gets where first.
class Survey {
public:
    /// The position must outlive it.
    Survey(const Position& position, SnakeId id);

    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] const Snake& self() const { return m_self; }

    /// The moves that hit nothing deadly. Straight on comes first; which side follows it changes
    /// from position to position, so that mirrored seats fare alike.
    [[nodiscard]] std::vector<Segment> openMoves() const;

    /// Whether another snake's head could enter `cell` in the coming tick.
    [[nodiscard]] bool isContested(Cell cell) const;

    /// The `limit` or so cells nearest to a first move onto `cell`.
    [[nodiscard]] Reach reachVia(Cell cell, int limit) const;

    /// The same for all the other snakes together, whatever their first moves.
    [[nodiscard]] Reach reachOfRivals(int limit) const;

    /// The moves to the nearest food by way of `cell`, or Reach::kNever.
    [[nodiscard]] int movesToFoodVia(Cell cell) const;

    /// A number in [0, bound) that looks random but depends only on where the heads are.
    [[nodiscard]] int pseudoRandom(int bound) const;

private:
    [[nodiscard]] std::vector<Segment> movesOf(const Snake& snake) const;

    template <typename Enough>
    [[nodiscard]] Reach spread(std::vector<Cell> firstCells, Enough isEnough) const;

    const Position& m_position;
    const Snake& m_self;
    Grid<int> m_wait;               ///< The first move that may enter each cell.
    std::vector<Cell> m_rivalMoves; ///< Where the other heads can go next.
};

} // namespace snake
