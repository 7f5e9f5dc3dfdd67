#pragma once

#include "core/bots/floor_graph.h"

namespace snake {

/// A fixed cycle, and whether a snake that lies anywhere can follow it from there. The graph must
/// outlive it.
class Track {
public:
    /// A snake with its head on the track.
    struct Rider {
        std::span<const Cell> body; ///< From the head.
        int growth = 0;
        std::optional<Cell> behind; ///< Where it cannot go next.
    };

    Track(const FloorGraph& graph, std::vector<Node> cycle);

    [[nodiscard]] std::span<const Node> nodes() const { return m_nodes; }
    /// Whether it has every node of the graph.
    [[nodiscard]] bool isWhole() const { return m_nodes.size() == m_graph->count(); }
    [[nodiscard]] bool contains(Cell cell) const { return placeOf(cell) != kNoNode; }
    /// `cell` is on the track, as in movesTo().
    [[nodiscard]] Cell after(Cell cell) const;
    [[nodiscard]] int movesTo(Cell from, Cell to) const;
    void reverse();

    /// Whether each cell of the body that is on the track comes just before the one nearer the
    /// head.
    [[nodiscard]] bool carries(std::span<const Cell> body) const;
    /// How many foods the snake could eat on the way without meeting its body. It is negative if
    /// it meets the body anyway.
    [[nodiscard]] int marginFor(const Rider& rider) const;

private:
    [[nodiscard]] Node placeOf(Cell cell) const;
    void number();

    const FloorGraph* m_graph;
    std::vector<Node> m_nodes;
    std::vector<Node> m_places;
};

} // namespace snake
