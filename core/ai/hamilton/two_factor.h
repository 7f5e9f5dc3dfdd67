#pragma once

#include "core/ai/hamilton/floor_graph.h"
#include "core/model/random.h"

#include <bit>

namespace snake {

/// Roughly the number of nodes looked at. Searches are bounded by it and not by a clock, so that
/// they decide alike on every machine.
using Work = std::int64_t;

/// One end of an edge.
struct Edge {
    Node from = 0;
    Heading heading = Heading::Up;
};

/// Four nodes with links along two facing sides, `side` and `facing`, and none across.
struct Square {
    Edge side;
    Edge facing;
    Heading across = Heading::Up;
};

/// A choice of a graph's edges, the links, with at most two at each node. Where every node has
/// two it is a 2-factor, and a 2-factor of one loop is a Hamiltonian cycle.
///
/// A node with one link is a loose end, and one with none is a spare. With no loose ends the links
/// form loops. They are changed along alternating paths, which make a link and break one in turn,
/// and so leave every node on the way with as many as it had. The graph must outlive it.
class TwoFactor {
public:
    /// Where an alternating path may end.
    enum class Ends : std::uint8_t { Loose, LooseOrSpare };

    /// How hard to try to tie a loose end.
    struct RepairBudget {
        std::size_t reach = 0; ///< The most nodes in one search.
        int trades = 0;        ///< The most nodes to take in or leave out.
    };

    TwoFactor(const FloorGraph& graph, Seed seed);

    [[nodiscard]] const FloorGraph& graph() const { return *m_graph; }
    [[nodiscard]] int degree(Node node) const { return kCounts[m_links[node]]; }
    [[nodiscard]] bool isLinked(Edge edge) const
    {
        return (m_links[edge.from] & bitOf(edge.heading)) != 0;
    }
    /// Whether the edge exists and may be linked or unlinked.
    [[nodiscard]] bool isOpen(Edge edge) const
    {
        return (m_open[edge.from] & bitOf(edge.heading)) != 0;
    }
    [[nodiscard]] Node endOf(Edge edge) const { return m_graph->beside(edge.from, edge.heading); }

    /// The node that `node` is linked to besides `previous`. With kNoNode, either.
    [[nodiscard]] Node after(Node node, Node previous) const
    {
        const unsigned links = m_links[node];
        const auto& around = m_graph->around(node);
        const Node first = around[static_cast<std::size_t>(std::countr_zero(links))];
        const Node second = around[static_cast<std::size_t>(std::bit_width(links >> 1U))];
        // Without a branch, which could not be predicted.
        return previous == kNoNode ? first : first ^ second ^ previous;
    }

    /// Closes every edge of the node, or opens them again.
    void hold(Node node);
    void release(Node node);
    [[nodiscard]] bool isHeld(Node node) const { return m_held[node] != 0; }

    /// Makes a link or breaks it.
    void toggle(Edge edge);
    /// The square on that side of the link `side`, if there is one and it is open.
    [[nodiscard]] std::optional<Square> squareOn(Edge side, Heading across) const
    {
        const Edge first{side.from, across};
        if (!isLinked(side) || !isOpen(side) || !isOpen(first) || isLinked(first)) {
            return std::nullopt;
        }
        const Edge second{endOf(side), across};
        const Edge facing{endOf(first), side.heading};
        const bool isSquare = isLinked(facing) && isOpen(facing) && endOf(facing) == endOf(second)
                              && !isLinked(second);
        return isSquare ? std::optional(Square{side, facing, across}) : std::nullopt;
    }
    /// Links the square across instead of along. If two loops passed it, they become one.
    void cross(const Square& square);
    /// Links the nodes in turn.
    void lay(std::span<const Node> path);

    /// Gives `from` one more link by a shortest alternating path, and returns the node at its far
    /// end, which gains one too; or kNoNode.
    Node augment(Node from, Ends ends, std::size_t reach);
    /// The nodes at which the last augment() tried to make a link.
    [[nodiscard]] std::span<const Node> reached() const { return m_queue; }

    /// Rids the links of one loose end. After a failure, undo.
    bool tie(Node node, RepairBudget budget);
    /// Links all of `edges`, and mends what that breaks so that only loops are left. The links
    /// were loops before. After a failure, undo.
    bool force(std::span<const Edge> edges, RepairBudget budget);

    /// What was toggled since forget(), in order.
    [[nodiscard]] std::span<const Edge> changes() const { return m_changes; }
    /// Takes back all but the first `kept` changes.
    void undo(std::size_t kept = 0);
    void forget() { m_changes.clear(); }

    [[nodiscard]] Work work() const { return m_work; }
    void charge(Work work) { m_work += work; }
    /// Uniform in [0, bound). It has nothing to do with a game's seed.
    [[nodiscard]] std::uint32_t pick(std::size_t bound)
    {
        return static_cast<std::uint32_t>((m_random.next() >> 32U) * bound >> 32U);
    }

private:
    using Sides = std::uint8_t; ///< A bit for each heading.

    /// How a search came to a node: it linked `edge`, and unlinked from the end of that.
    struct Trace {
        std::uint32_t search = 0;
        Edge edge;
    };

    static constexpr std::array<std::uint8_t, 16> kCounts{0, 1, 1, 2, 1, 2, 2, 3,
                                                          1, 2, 2, 3, 2, 3, 3, 4};

    static constexpr unsigned bitOf(Heading heading) { return 1U << std::to_underlying(heading); }

    void flip(std::vector<Sides>& sides, Edge edge) const;
    bool unlinkOne(Node node);
    bool visit(Edge edge, Ends ends);
    [[nodiscard]] bool wouldRetrace(Edge edge) const;

    const FloorGraph* m_graph;
    std::vector<Sides> m_links;
    std::vector<Sides> m_open;
    std::vector<std::uint8_t> m_held;
    std::vector<Edge> m_changes;
    std::vector<Trace> m_traces;
    std::vector<Node> m_queue;
    std::uint32_t m_search = 0;
    Work m_work = 0;
    Random m_random;
};

} // namespace snake
