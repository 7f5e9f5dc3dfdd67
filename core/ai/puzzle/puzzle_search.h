#pragma once

#include "core/ai/puzzle/lower_bound.h"
#include "core/ai/puzzle/puzzle_solver.h"
#include "core/ai/puzzle/state_table.h"

namespace snake {

/// A* over the states of one puzzle.
class PuzzleSearch {
public:
    PuzzleSearch(const Position& opening, std::size_t bytes);
    PuzzleSearch(const PuzzleSearch&) = delete;
    PuzzleSearch& operator=(const PuzzleSearch&) = delete;
    ~PuzzleSearch() = default;

    /// `start` is the opening, or follows from it. After an Unsolvable the states that were met are
    /// known to lead nowhere, and the next search does not go through them again.
    [[nodiscard]] PuzzleSolution from(const Position& start, const Budget& budget);

private:
    using Id = StateTable::Id;

    struct Open {
        Id id = 0;
        std::uint32_t moves = 0; ///< When it was queued. A shorter way may have been found since.
    };

    PuzzleSolution::Answer search(const Budget& budget, std::size_t mostStates);
    void expand(Open open);
    void offer(PackedState state, StateTable::Way way);
    [[nodiscard]] std::size_t bytesLeft() const;
    [[nodiscard]] std::vector<Segment> routeFrom(const Position& start) const;

    PackedPuzzle m_puzzle;
    LowerBound m_bound;
    StateTable m_states;
    std::size_t m_bytes;
    Id m_firstHopeful = 0;
    Id m_last = 0; ///< The state in which the puzzle is passed.

    /// By the least length of a solution through them, above that of the start.
    std::vector<std::vector<Open>> m_open;
    std::uint32_t m_leastMoves = 0;
    std::size_t m_openRoom = 0; ///< The sum of their capacities.
    std::vector<std::uint64_t> m_next;
};

} // namespace snake
