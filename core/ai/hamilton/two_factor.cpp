#include "core/ai/hamilton/two_factor.h"

#include <algorithm>

namespace snake {

TwoFactor::TwoFactor(const FloorGraph& graph, Seed seed)
    : m_graph(&graph)
    , m_links(graph.count())
    , m_open(graph.count())
    , m_held(graph.count())
    , m_traces(graph.count())
    , m_random(seed)
{
    for (Node node = 0; node < graph.count(); ++node) {
        for (const Heading heading : {Heading::Right, Heading::Down}) {
            if (graph.beside(node, heading) != kNoNode) {
                flip(m_open, {node, heading});
            }
        }
    }
}

void TwoFactor::hold(Node node)
{
    m_held[node] = 1;
    for (const Heading heading : kHeadings) {
        if (isOpen({node, heading})) {
            flip(m_open, {node, heading});
        }
    }
}

void TwoFactor::release(Node node)
{
    m_held[node] = 0;
    for (const Heading heading : kHeadings) {
        if (const Node other = endOf({node, heading}); other != kNoNode && !isHeld(other)) {
            flip(m_open, {node, heading});
        }
    }
}

void TwoFactor::toggle(Edge edge)
{
    flip(m_links, edge);
    m_changes.push_back(edge);
}

void TwoFactor::cross(const Square& square)
{
    for (const Edge edge : {square.side, square.facing, Edge{square.side.from, square.across},
                            Edge{endOf(square.side), square.across}}) {
        toggle(edge);
    }
}

void TwoFactor::lay(std::span<const Node> path)
{
    for (std::size_t at = 1; at < path.size(); ++at) {
        flip(m_links, {path[at - 1], m_graph->headingTo(path[at - 1], path[at])});
    }
}

Node TwoFactor::augment(Node from, Ends ends, std::size_t reach)
{
    if (++m_search == 0) {
        std::ranges::fill(m_traces, Trace());
        m_search = 1;
    }
    m_traces[from].search = m_search;
    m_queue.assign(1, from);
    const std::uint64_t turns = m_random.next();
    for (std::size_t next = 0; next < std::min(reach, m_queue.size()); ++next) {
        const Node node = m_queue[next];
        m_work += 2;
        for (std::size_t turn = 0; turn < kHeadings.size(); ++turn) {
            Edge edge{node, kHeadings[(turn + (turns >> (2 * next % 64))) % kHeadings.size()]};
            if (!isOpen(edge) || isLinked(edge) || !visit(edge, ends)) {
                continue;
            }
            const Node end = endOf(edge);
            toggle(edge);
            for (Node at = node; at != from; at = edge.from) {
                edge = m_traces[at].edge;
                toggle({at, m_graph->headingTo(at, endOf(edge))});
                toggle(edge);
            }
            return end;
        }
    }
    return kNoNode;
}

/// Whether a path may end by linking `edge`. If not, queues the nodes to which it could go on.
bool TwoFactor::visit(Edge edge, Ends ends)
{
    const Node node = endOf(edge);
    if (m_traces[node].search == m_search && wouldRetrace(edge)) {
        return false;
    }
    if (degree(node) < 2) {
        return degree(node) == 1 || ends == Ends::LooseOrSpare;
    }
    for (unsigned sides = m_links[node] & m_open[node]; sides != 0; sides &= sides - 1) {
        const Node other = m_graph->around(node)[static_cast<std::size_t>(std::countr_zero(sides))];
        if (m_traces[other].search != m_search) {
            m_traces[other] = {m_search, edge};
            m_queue.push_back(other);
        }
    }
    return false;
}

/// Only a graph without two colours lets a path come back on itself. A spare may be both its ends.
bool TwoFactor::wouldRetrace(Edge edge) const
{
    const Node from = m_queue.front();
    const Node target = endOf(edge);
    Node first = kNoNode;
    for (Node at = edge.from; at != from; at = m_traces[at].edge.from) {
        if (at == target) {
            return true;
        }
        first = endOf(m_traces[at].edge);
    }
    return target == from && (degree(from) > 0 || first == edge.from);
}

bool TwoFactor::tie(Node node, RepairBudget budget)
{
    bool mayTakeIn = true;
    while (degree(node) == 1 && augment(node, Ends::Loose, budget.reach) == kNoNode) {
        if (budget.trades-- == 0) {
            return false;
        }
        const Node spare = mayTakeIn ? augment(node, Ends::LooseOrSpare, budget.reach) : kNoNode;
        mayTakeIn = spare != kNoNode;
        const Node next = mayTakeIn ? spare : after(node, kNoNode);
        if (!mayTakeIn && !unlinkOne(node)) {
            return false;
        }
        node = next;
    }
    return true;
}

bool TwoFactor::force(std::span<const Edge> edges, RepairBudget budget)
{
    const std::size_t first = m_changes.size();
    for (const Edge edge : edges) {
        if (!isLinked(edge)) {
            toggle(edge);
        }
        flip(m_open, edge);
    }
    const auto makeRoom = [this](Node node) { return degree(node) <= 2 || unlinkOne(node); };
    bool isMended = std::ranges::all_of(
        edges, [&](Edge edge) { return makeRoom(edge.from) && makeRoom(endOf(edge)); });
    const std::size_t last = m_changes.size();
    for (std::size_t at = first; isMended && at < last; ++at) {
        const Edge edge = m_changes[at];
        isMended = tie(endOf(edge), budget) && tie(edge.from, budget);
    }
    for (const Edge edge : edges) {
        flip(m_open, edge);
    }
    return isMended;
}

void TwoFactor::undo(std::size_t kept)
{
    for (; m_changes.size() > kept; m_changes.pop_back()) {
        flip(m_links, m_changes.back());
    }
}

void TwoFactor::flip(std::vector<Sides>& sides, Edge edge) const
{
    const Node other = endOf(edge);
    sides[edge.from] = static_cast<Sides>(sides[edge.from] ^ bitOf(edge.heading));
    sides[other] = static_cast<Sides>(sides[other] ^ bitOf(opposite(edge.heading)));
}

/// Breaks one of the node's open links, at random.
bool TwoFactor::unlinkOne(Node node)
{
    unsigned sides = m_links[node] & m_open[node];
    if (sides == 0) {
        return false;
    }
    for (auto skipped = pick(kCounts[sides]); skipped > 0; --skipped) {
        sides &= sides - 1;
    }
    toggle({node, kHeadings[static_cast<std::size_t>(std::countr_zero(sides))]});
    return true;
}

} // namespace snake
