#pragma once

#include "core/model/position.h"

#include <limits>
#include <span>
#include <vector>

namespace snake {

/// A cell of a FloorGraph, numbered from 0.
using Node = std::uint32_t;
inline constexpr Node kNoNode = std::numeric_limits<Node>::max();

/// Some cells of a board and the moves between them, across edges and portals too.
///
/// Every edge can be followed back by the opposite heading, and no two edges join the same nodes.
class FloorGraph {
public:
    FloorGraph(const Board& board, const CellSet& cells);

    [[nodiscard]] Node count() const { return static_cast<Node>(m_cells.size()); }
    [[nodiscard]] Cell cellOf(Node node) const { return m_cells[node]; }
    /// kNoNode for a cell that is not in the graph.
    [[nodiscard]] Node nodeOf(Cell cell) const { return m_nodes[cell]; }

    /// kNoNode if there is no edge.
    [[nodiscard]] Node beside(Node node, Heading heading) const
    {
        return m_neighbours[node][std::to_underlying(heading)];
    }
    /// By heading, with kNoNode where there is no edge.
    [[nodiscard]] const std::array<Node, kHeadings.size()>& around(Node node) const
    {
        return m_neighbours[node];
    }
    /// `to` is beside `from`.
    [[nodiscard]] Heading headingTo(Node from, Node to) const;

    /// For each node, 0 or 1, so that every edge joins the two. Empty if that cannot be done.
    [[nodiscard]] std::vector<std::uint8_t> colours() const;

    /// Two nodes for each cell, with every edge going from one copy of the floor to the other. It
    /// has two colours even where this graph does not.
    [[nodiscard]] FloorGraph doubled() const;

private:
    FloorGraph() = default;

    Grid<Node> m_nodes;
    std::vector<Cell> m_cells;
    std::vector<std::array<Node, kHeadings.size()>> m_neighbours;
};

/// A snake's body as a path of `graph`. Empty if it lies off the graph or crosses itself.
[[nodiscard]] std::vector<Node> nodesFromTail(const FloorGraph& graph, const Position& position,
                                              SnakeId id);

} // namespace snake
