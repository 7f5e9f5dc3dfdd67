#pragma once

#include "core/model/position.h"

#include <vector>

namespace snake {

/// Moves to make, the first one first.
using Route = std::vector<Segment>;

/// A position as one snake will find it after moves that it is only thinking of. Other snakes are
/// taken to stay where they are, and no new food appears. The position must outlive it.
class Lookahead {
public:
    /// The wait for a cell that holds another snake or a deadly item.
    static constexpr int kNever = 1 << 28;

    Lookahead(const Position& position, SnakeId id);

    [[nodiscard]] const Board& board() const { return m_position->board(); }
    [[nodiscard]] Cell head() const { return m_head.cell; }
    [[nodiscard]] Heading heading() const { return m_head.heading; }
    [[nodiscard]] int growth() const { return m_growth; }

    /// The first move that may enter `cell` if nothing is eaten: 0 for a free cell, and 1 for a
    /// tail that is about to leave.
    [[nodiscard]] int wait(Cell cell) const
    {
        return m_laid[cell] > m_pulled ? m_laid[cell] - m_pulled + m_growth : 0;
    }

    [[nodiscard]] bool isTail(Cell cell) const { return m_laid[cell] == m_pulled + 1; }

    [[nodiscard]] bool hasFood(Cell cell) const
    {
        return m_laid[cell] == 0 && m_position->food().contains(cell);
    }

    /// Nothing is left to eat, and no new food could appear.
    [[nodiscard]] bool isFull() const;

    void advance(Segment step);

private:
    const Position* m_position;
    Grid<int> m_laid; ///< The order in which the snake came to each cell, from 1; or 0.
    Segment m_head;
    int m_pulled = 0; ///< Cells that the tail has left.
    int m_growth;
};

} // namespace snake
