#pragma once

#include "core/ai/hamilton/floor_graph.h"

// Entering a cycle: how a snake that lies anywhere comes to lie along it.

namespace snake {

/// A fixed cycle, and whether a snake that lies anywhere can follow it from there. The graph must
/// outlive it.
class FixedCycle {
public:
    FixedCycle(const FloorGraph& graph, std::vector<Node> nodes);

    [[nodiscard]] std::span<const Node> nodes() const { return m_nodes; }
    /// Whether it has every node of the graph.
    [[nodiscard]] bool isHamiltonian() const { return m_nodes.size() == m_graph->count(); }
    [[nodiscard]] bool contains(Cell cell) const { return placeOf(cell) != kNoNode; }
    /// `cell` is on the cycle, as in movesTo().
    [[nodiscard]] Cell after(Cell cell) const;
    [[nodiscard]] int movesTo(Cell from, Cell to) const;
    void reverse();

    /// Whether each cell of the body that is on the cycle comes just before the one nearer the
    /// head.
    [[nodiscard]] bool carries(std::span<const Cell> body) const;

private:
    [[nodiscard]] Node placeOf(Cell cell) const;
    void number();

    const FloorGraph* m_graph;
    std::vector<Node> m_nodes;
    std::vector<Node> m_places;
};

/// The next cell on a shortest way after which a lone snake can follow `cycle`, which is turned
/// that way round. Nothing if there is none among the `most` shortest ways.
[[nodiscard]] std::optional<Cell> stepTowardsCycle(FixedCycle& cycle, const Position& position,
                                                   const Snake& snake, std::size_t most);

/// Whether a lone snake can come to lie along `cycle`, which is Hamiltonian, wherever each food
/// falls. False too if that takes long to tell. One food is on the board, once the map's own are
/// eaten.
[[nodiscard]] bool canAlwaysEnter(const FixedCycle& cycle, const Position& position);

} // namespace snake
