#include "core/bots/track.h"

#include <algorithm>

namespace snake {

Track::Track(const FloorGraph& graph, std::vector<Node> cycle)
    : m_graph(&graph)
    , m_nodes(std::move(cycle))
    , m_places(graph.count(), kNoNode)
{
    number();
}

Cell Track::after(Cell cell) const
{
    return m_graph->cellOf(m_nodes[(placeOf(cell) + 1) % m_nodes.size()]);
}

int Track::movesTo(Cell from, Cell to) const
{
    return static_cast<int>((m_nodes.size() + placeOf(to) - placeOf(from)) % m_nodes.size());
}

void Track::reverse()
{
    std::ranges::reverse(m_nodes);
    number();
}

bool Track::carries(std::span<const Cell> body) const
{
    for (std::size_t at = 1; at < body.size(); ++at) {
        if (contains(body[at]) && after(body[at]) != body[at - 1]) {
            return false;
        }
    }
    return true;
}

int Track::marginFor(const Rider& rider) const
{
    const Cell head = rider.body.front();
    if (after(head) == rider.behind) {
        return -1;
    }
    int margin = std::numeric_limits<int>::max();
    // Round a whole cycle, a snake has won by the time that it meets its tail.
    if (isWhole() && carries(rider.body)) {
        return margin;
    }
    int wait = static_cast<int>(rider.body.size()) + rider.growth;
    for (const Cell cell : rider.body.subspan(1)) {
        --wait;
        if (contains(cell)) {
            margin = std::min(margin, movesTo(head, cell) - wait);
        }
    }
    return margin;
}

Node Track::placeOf(Cell cell) const
{
    const Node node = m_graph->nodeOf(cell);
    return node == kNoNode ? kNoNode : m_places[node];
}

void Track::number()
{
    for (Node place = 0; place < m_nodes.size(); ++place) {
        m_places[m_nodes[place]] = place;
    }
}

} // namespace snake
