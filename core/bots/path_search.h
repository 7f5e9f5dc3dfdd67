#pragma once

#include "core/bots/two_factor.h"

namespace snake {

/// Tries every way through all the nodes of a small graph, nooks first. The graph must outlive it.
class PathSearch {
public:
    /// `work` is for all its searches together.
    PathSearch(const FloorGraph& graph, Work work);

    // Each is empty if none was found.
    /// Begins with `start`, which is a path itself, and does not go on to `behind`: even a snake of
    /// one cell cannot turn back.
    [[nodiscard]] std::vector<Node> pathFrom(std::span<const Node> start, Node behind = kNoNode);
    [[nodiscard]] std::vector<Node> anyPath();
    [[nodiscard]] std::vector<Node> cycle();

    /// Whether it ran out of work. If not, what it did not find does not exist.
    [[nodiscard]] bool gaveUp() const { return m_work < 0; }

private:
    bool extend(Node barred = kNoNode);
    [[nodiscard]] bool isHopeful();
    [[nodiscard]] int waysOn(Node node) const;

    const FloorGraph& m_graph;
    std::vector<std::uint8_t> m_colours;
    Work m_work;
    std::vector<Node> m_path;
    std::vector<std::uint8_t> m_taken;
    Node m_goal = kNoNode; ///< The path must end beside it.
};

} // namespace snake
