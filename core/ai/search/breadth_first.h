#pragma once

#include "core/model/board.h"
#include "core/model/snake.h"

#include <algorithm>
#include <limits>

namespace snake {

/// The queue of a breadth-first search, which remembers how it came to each state. The caller says
/// what follows from a state:
///
///     BreadthFirstSearch<Node> search(graph.count());
///     search.push(origin, origin);
///     while (const auto node = search.next()) {
///         for (const Node other : neighboursOf(*node)) {
///             search.push(other, other);
///         }
///     }
template <typename State>
class BreadthFirstSearch {
public:
    static constexpr int kUnreached = std::numeric_limits<int>::max();

    struct Entry {
        State state;
        int depth = 0;
        std::uint32_t parent = 0; ///< Its place in the queue, from 1. An origin has 0.
    };

    /// A key is a number below `keys` that tells one state from another.
    explicit BreadthFirstSearch(std::size_t keys = 0, int originDepth = 0)
        : m_places(keys)
        , m_nextDepth(originDepth)
    {
        m_queue.reserve(keys);
    }

    /// Queues a state that is one step beyond the current one. Before next(), it is an origin.
    void push(State state) { m_queue.push_back({std::move(state), m_nextDepth, m_visited}); }

    /// The same, unless a state with this key has been queued. Returns whether it was new.
    bool push(State state, std::size_t key)
    {
        if (hasReached(key)) {
            return false;
        }
        push(std::move(state));
        m_places[key] = static_cast<std::uint32_t>(m_queue.size());
        return true;
    }

    /// Makes the nearest state that is still queued the current one.
    std::optional<State> next()
    {
        if (m_visited == m_queue.size()) {
            return std::nullopt;
        }
        m_nextDepth = m_queue[m_visited].depth + 1;
        return m_queue[m_visited++].state;
    }

    /// Of the current state.
    [[nodiscard]] int depth() const { return m_nextDepth - 1; }
    [[nodiscard]] bool hasReached(std::size_t key) const { return m_places[key] != 0; }
    [[nodiscard]] int depthOf(std::size_t key) const
    {
        return hasReached(key) ? m_queue[m_places[key] - 1].depth : kUnreached;
    }

    /// All that next() has given, nearest first.
    [[nodiscard]] std::span<const Entry> visited() const { return {m_queue.data(), m_visited}; }

    /// A shortest way to the current state, without its origin.
    [[nodiscard]] std::vector<State> path() const
    {
        std::vector<State> path;
        for (auto at = m_visited; m_queue[at - 1].parent != 0; at = m_queue[at - 1].parent) {
            path.push_back(m_queue[at - 1].state);
        }
        std::ranges::reverse(path);
        return path;
    }

private:
    std::vector<Entry> m_queue;
    std::vector<std::uint32_t> m_places; ///< In the queue, by key, from 1.
    std::uint32_t m_visited = 0;
    int m_nextDepth;
};

/// How many keys the cells of a board need, and the key of one.
[[nodiscard]] inline std::size_t cellKeysOf(const Board& board)
{
    return static_cast<std::size_t>(board.size().area());
}

[[nodiscard]] inline std::size_t keyOf(Cell cell, const Board& board)
{
    const int key = cell.y * board.size().width + cell.x;
    return static_cast<std::size_t>(key);
}

/// Where a snake can go next, since it cannot turn back. Straight on comes first.
[[nodiscard]] constexpr std::array<Heading, 3> headingsAfter(Heading ahead)
{
    return {ahead, clockwise(ahead), anticlockwise(ahead)};
}

/// For a search in which the heading matters too, which needs four keys for each cell. Queues each
/// move of a snake from `from` on to a cell for which `canEnter(cell)`.
void pushMovesAfter(Segment from, const Board& board, BreadthFirstSearch<Segment>& search,
                    auto canEnter)
{
    for (const Heading heading : headingsAfter(from.heading)) {
        if (const auto to = board.neighbour(from.cell, heading); to && canEnter(*to)) {
            search.push({*to, heading},
                        keyOf(*to, board) * kHeadings.size() + std::to_underlying(heading));
        }
    }
}

/// In how many moves each cell can be reached, if the first move is on to one of the origins.
class FloodFill {
public:
    static constexpr int kUnreached = BreadthFirstSearch<Cell>::kUnreached;

    /// Spreads wherever `canEnter(cell, move)`, and stops at the cell for which `isEnough(cell,
    /// cells so far)`. An origin that is given twice counts twice.
    FloodFill(const Board& board, std::span<const Cell> origins, auto canEnter, auto isEnough)
        : m_board(board)
        , m_search(cellKeysOf(board), 1)
    {
        for (const Cell origin : origins) {
            if (!m_search.push(origin, keyOf(origin, board))) {
                m_search.push(origin);
            }
        }
        for (auto from = m_search.next(); from && !isEnough(*from, count());
             from = m_search.next()) {
            for (const Heading heading : kHeadings) {
                const auto to = board.neighbour(*from, heading);
                if (to && canEnter(*to, m_search.depth() + 1)) {
                    m_search.push(*to, keyOf(*to, board));
                }
            }
        }
    }

    [[nodiscard]] int movesTo(Cell cell) const { return m_search.depthOf(keyOf(cell, m_board)); }
    [[nodiscard]] int count() const { return static_cast<int>(m_search.visited().size()); }

    /// Nearest first.
    [[nodiscard]] auto cells() const
    {
        return m_search.visited() | std::views::transform(&BreadthFirstSearch<Cell>::Entry::state);
    }

private:
    const Board& m_board;
    BreadthFirstSearch<Cell> m_search;
};

} // namespace snake
