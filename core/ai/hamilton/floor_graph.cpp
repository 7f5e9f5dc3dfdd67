#include "core/ai/hamilton/floor_graph.h"

#include "core/ai/search/breadth_first.h"

#include <algorithm>

namespace snake {

FloorGraph::FloorGraph(const Board& board, const CellSet& cells)
    : m_nodes(board.size(), kNoNode)
    , m_cells(cells.begin(), cells.end())
    , m_neighbours(m_cells.size(), {kNoNode, kNoNode, kNoNode, kNoNode})
{
    for (Node node = 0; node < count(); ++node) {
        m_nodes[m_cells[node]] = node;
    }
    for (Node node = 0; node < count(); ++node) {
        for (const Heading heading : {Heading::Right, Heading::Down}) {
            const auto cell = board.neighbour(m_cells[node], heading);
            const Node other = cell ? m_nodes[*cell] : kNoNode;
            if (other != kNoNode && std::ranges::count(m_neighbours[node], other) == 0) {
                m_neighbours[node][std::to_underlying(heading)] = other;
                m_neighbours[other][std::to_underlying(opposite(heading))] = node;
            }
        }
    }
}

Heading FloorGraph::headingTo(Node from, Node to) const
{
    // They are neighbours, so the last heading need not be tried.
    return *std::ranges::find(kHeadings.begin(), kHeadings.end() - 1, to,
                              [&](Heading heading) { return beside(from, heading); });
}

std::vector<std::uint8_t> FloorGraph::colours() const
{
    BreadthFirstSearch<Node> search(count());
    std::vector<std::uint8_t> colours(count());
    for (Node first = 0; first < count(); ++first) {
        search.push(first, first);
        while (const auto node = search.next()) {
            colours[*node] = static_cast<std::uint8_t>(search.depth() % 2);
            for (const Node other : around(*node)) {
                // Two neighbours at one depth close a cycle of odd length.
                if (other != kNoNode && !search.push(other, other)
                    && search.depthOf(other) == search.depth()) {
                    return {};
                }
            }
        }
    }
    return colours;
}

FloorGraph FloorGraph::doubled() const
{
    FloorGraph both;
    both.m_nodes = m_nodes;
    for (const Node otherCopy : {count(), Node{0}}) {
        both.m_cells.insert(both.m_cells.end(), m_cells.begin(), m_cells.end());
        for (auto neighbours : m_neighbours) {
            for (Node& other : neighbours) {
                other = other == kNoNode ? kNoNode : other + otherCopy;
            }
            both.m_neighbours.push_back(neighbours);
        }
    }
    return both;
}

std::vector<Node> nodesFromTail(const FloorGraph& graph, const Position& position, SnakeId id)
{
    const Snake& snake = position.snake(id);
    std::vector<Node> nodes(static_cast<std::size_t>(snake.length()));
    std::ranges::transform(snake.body(), nodes.rbegin(), [&](Cell cell) {
        return position.isCrossing(cell) ? kNoNode : graph.nodeOf(cell);
    });
    return std::ranges::count(nodes, kNoNode) == 0 ? nodes : std::vector<Node>();
}

} // namespace snake
