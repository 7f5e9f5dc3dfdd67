#pragma once

#include "core/model/position.h"

#include <algorithm>

namespace snake {

/// When each cell of the board is free, as one snake sees it. The snake can be moved on in thought,
/// with no new food appearing. The position must outlive it.
class Occupancy {
public:
    /// For a cell with a deadly item.
    static constexpr int kNever = 1 << 28;

    Occupancy(const Position& position, SnakeId id);

    [[nodiscard]] const Board& board() const { return m_position->board(); }
    [[nodiscard]] Segment head() const { return m_head; }
    /// The growth that is still owed.
    [[nodiscard]] int growth() const { return std::max(0, m_growth - m_hungryMoves); }
    /// The length, once that is paid.
    [[nodiscard]] int fullLength() const { return m_fullLength; }

    /// The first move that may enter `cell` if the snake eats nothing: 0 for a free cell, and 1 for
    /// its tail if that is about to leave.
    [[nodiscard]] int freeAt(Cell cell) const
    {
        return std::max(0, m_freeAt[cell] - m_hungryMoves);
    }

    [[nodiscard]] bool isTail(Cell cell) const { return freeAt(cell) == growth() + 1; }

    [[nodiscard]] bool hasFood(Cell cell) const
    {
        return m_freeAt[cell] == 0 && m_position->food().contains(cell);
    }

    /// Nothing is left to eat, and no new food could appear.
    [[nodiscard]] bool isFull() const;

    void setFreeAt(Cell cell, int move) { m_freeAt[cell] = move + m_hungryMoves; }

    /// Frees the cells on which a twist lets the first snake cross its own body.
    void allowCrossing();

    void advance(Segment step);

private:
    const Position* m_position;
    Grid<int> m_freeAt; ///< Counted from the position, in moves that eat nothing.
    Segment m_head;
    int m_growth; ///< In the position.
    int m_fullLength;
    int m_hungryMoves = 0; ///< Only a move that eats nothing brings the tail nearer to leaving.
};

/// Whether a twist would let the first snake cross its own body on `cell`.
[[nodiscard]] inline bool canCrossAt(const Position& position, Cell cell)
{
    return position.twists().has(Twist::Peaceful) || position.isGap(cell);
}

} // namespace snake
