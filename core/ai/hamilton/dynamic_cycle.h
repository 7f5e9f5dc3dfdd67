#pragma once

#include "core/ai/hamilton/two_factor.h"

namespace snake {

/// A cycle with a snake on it, which is repaired as the snake goes. The part under the body is
/// fixed. The rest, called the way, runs from the head to the tail and can be changed.
///
/// A change is proposed, and then accepted or rejected. A proposal takes time for the links that it
/// touches and hardly for the length of the way. The graph must outlive it.
class DynamicCycle {
public:
    /// A shorter snake is taken to be this long, so that it has a neck.
    static constexpr int kShortestBody = 3;
    static constexpr int kOffWay = std::numeric_limits<int>::max();

    struct Proposal {
        int gain = 0;        ///< In the length of the cycle.
        int moves = kOffWay; ///< From the head to the goal.
    };

    /// `cycle` starts at the head, and ends with the rest of a body of `length`.
    DynamicCycle(const FloorGraph& graph, std::span<const Node> cycle, int length);

    /// From the head to the tail, with both.
    [[nodiscard]] std::span<const Node> way() const { return std::span(m_way).subspan(m_head); }
    /// The free nodes on the way.
    [[nodiscard]] int slack() const { return static_cast<int>(way().size()) - 2; }
    [[nodiscard]] int bodyLength() const { return m_bodyLength; }
    [[nodiscard]] int length() const { return m_bodyLength + m_skippedCount + slack(); }
    [[nodiscard]] int movesTo(Node node) const
    {
        return m_places[node] == kOffWay ? kOffWay : m_places[node] - static_cast<int>(m_head);
    }
    [[nodiscard]] bool isSpare(Node node) const { return m_links.degree(node) == 0; }
    [[nodiscard]] TwoFactor& links() { return m_links; }

    /// Moves the head to `node` on the way, and the tail so that the body has `length`, one more at
    /// most. What the head cuts off stays in the cycle, and joins the way when the tail passes.
    void advance(Node node, int length);

    /// A cycle with all of `edges` in it, which are open. Loops that this splits off are joined on
    /// again so that `goal` comes as soon as it can, or else left out if `budget` allows trades.
    /// accept() or reject() must follow.
    [[nodiscard]] std::optional<Proposal> propose(std::span<const Edge> edges, Node goal,
                                                  TwoFactor::RepairBudget budget);
    void accept();
    void reject() { m_links.undo(); }

private:
    /// Where a node lies in a proposal. Loop 0 is the way.
    struct Site {
        int loop = -1;
        int offset = 0;
    };

    /// An end of the way, or a node whose links the proposal changed. Between two marks the old
    /// way is whole, though it may now run backwards.
    struct Mark {
        Node node = 0;
        int place = 0;
        Site site{};
        Site gap{};   ///< Of the node after it on the old way, if that is no mark.
        int step = 1; ///< From one offset in that gap to the next.
    };

    struct Loop {
        Node first = 0;
        int length = 0;
    };

    void pullTail();
    void findLoops();
    void trace(std::size_t first);
    [[nodiscard]] bool isMark(Node node) const
    {
        return m_markOf[node] < m_marks.size() && m_marks[m_markOf[node]].node == node;
    }
    [[nodiscard]] Site siteOf(Node node) const;
    bool joinSmallest(Node goal, TwoFactor::RepairBudget budget);
    bool joinAtBorder(TwoFactor::RepairBudget budget);
    [[nodiscard]] int delayBy(const Square& square, Site goal) const;
    void dropLoop(Node first);

    TwoFactor m_links;
    std::vector<Node> m_way; ///< Before m_head is what has been passed.
    std::size_t m_head = 0;
    std::vector<int> m_places; ///< In m_way.
    Node m_neck;
    int m_bodyLength;
    std::vector<std::uint8_t> m_skipped;
    int m_skippedCount = 0;

    std::vector<Mark> m_marks; ///< In the order of the old way, and then what was not on it.
    std::vector<std::uint32_t> m_markOf;
    std::vector<Loop> m_loops;
    std::vector<std::size_t> m_wayMarks; ///< In the order of the proposed way.
    std::vector<Node> m_oldWay;
    std::vector<Edge> m_borders;
};

} // namespace snake
