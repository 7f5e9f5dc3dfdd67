#pragma once

#include "core/ai/hamilton/two_factor.h"

namespace snake {

/// Looks for a Hamiltonian cycle, which passes every node of a graph once, or else for a long
/// cycle. It works a little at a time, so that a bot can go on playing.
///
/// Each round gives as many nodes as it can two links, which makes loops. It then changes the links
/// at random where loops meet, and keeps each change that makes no more of them. The graph must
/// outlive it.
class CycleSearch {
public:
    /// The cycle is to contain `path`, if that has three nodes or more.
    explicit CycleSearch(const FloorGraph& graph, std::vector<Node> path = {});

    /// Goes on for about that long, or until it is complete or a round ends.
    void advance(Work work);

    /// The longest cycle of the rounds that have ended. It may be empty.
    [[nodiscard]] const std::vector<Node>& best() const { return m_best; }
    [[nodiscard]] bool isComplete() const { return m_best.size() == m_links.graph().count(); }
    /// Whether more rounds are unlikely to find a longer one.
    [[nodiscard]] bool isSpent() const;
    [[nodiscard]] int rounds() const { return m_rounds; }
    [[nodiscard]] Work work() const { return m_workBefore + m_links.work(); }

private:
    enum class Stage : std::uint8_t { Start, Pair, Trim, Join, Swap };

    /// The loops that the links form, counted.
    struct Census {
        std::vector<Node> loopOf; ///< For each node, the first of its loop; kNoNode for a spare.
        int loops = 0;
        int covered = 0;
        int longest = 0;
        Node main = kNoNode; ///< The longest loop.
    };

    void start();
    void pairNext();
    void trimNext();
    void startSwapping();
    void joinSquares(Census& census);
    void swapOnce();
    void endRound();
    void count(Census& census);
    void findBorders();
    [[nodiscard]] std::vector<Edge> edgesToForce();

    std::vector<Node> m_path;
    TwoFactor m_links;
    Stage m_stage = Stage::Start;
    Node m_next = 0; ///< In a stage that goes through the nodes.
    Census m_now;
    Census m_trial;
    std::vector<Edge> m_borders;    ///< From the lesser loops to anything else.
    std::vector<Edge> m_spareEdges; ///< From spares to anything else.
    int m_idle = 0;                 ///< Swaps since the last gain.
    int m_rounds = 0;
    bool m_hasCoveredAll = false; ///< With loops, in some round.
    Work m_workBefore = 0;
    std::vector<Node> m_best;
};

/// Backtracks to find a Hamiltonian path or cycle of a small graph. It tries first the node with
/// the fewest ways on (Warnsdorff's rule). The graph must outlive it.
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
