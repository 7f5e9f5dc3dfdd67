#include "core/bots/path_pilot.h"

#include "core/bots/path_search.h"

#include <algorithm>

namespace snake {

namespace {

/// Enough for about a thousand free cells, within one tick.
constexpr Work kPathWork = 600'000;

} // namespace

bool PathPilot::isNeededIn(const Position& position, SnakeId id)
{
    // Only a move that eats nothing pays off growth.
    const int growth = position.snake(id).growth();
    return growth > 0 && growth >= position.freeCells().count()
           && position.foodCells().count() % 2 == 1;
}

std::unique_ptr<Pilot> PathPilot::finding(const Position& position, SnakeId id)
{
    const FloorGraph graph(position.board(), position.foodCells());
    const std::vector<Node> body = nodesFromTail(graph, position, id);
    const Snake& snake = position.snake(id);
    const auto behind = position.board().neighbour(snake.head(), opposite(snake.heading()));
    const std::vector<Node> nodes =
        body.empty()
            ? body
            : PathSearch(graph, kPathWork).pathFrom(body, behind ? graph.nodeOf(*behind) : kNoNode);
    if (nodes.empty()) {
        return nullptr;
    }
    std::vector<Cell> path(nodes.size() - body.size());
    std::ranges::transform(std::span(nodes).subspan(body.size()), path.begin(),
                           [&](Node node) { return graph.cellOf(node); });
    return std::make_unique<PathPilot>(std::move(path));
}

Heading PathPilot::choose(const Position& position, SnakeId id)
{
    return m_taken < m_path.size() ? headingTo(m_path[m_taken++], position, position.snake(id))
                                   : m_forager.choose(position, id);
}

std::span<const Cell> PathPilot::plan() const
{
    return m_taken < m_path.size() ? std::span(m_path).subspan(m_taken) : m_forager.plan();
}

} // namespace snake
