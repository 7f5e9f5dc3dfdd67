#include "core/bots/twist_pilot.h"

#include "core/bots/twist_routes.h"

#include <algorithm>
#include <iterator>

namespace snake {

bool TwistPilot::isNeededIn(const Position& position, SnakeId id)
{
    const Twists twists = position.twists().without(Twist::Gaps).without(Twist::Dark);
    // Among walls, a long snake lives longer on a cycle, even one that each new wall breaks.
    const bool isLong = 4 * position.snake(id).length() > position.foodCells().count();
    return id == kFirstSnake && !twists.empty() && !(twists == Twists{Twist::Walls} && isLong);
}

Heading TwistPilot::choose(const Position& position, SnakeId id)
{
    // Alone, nothing new appears until the route's end.
    const Snake& snake = position.snake(id);
    const bool isOnRoute = m_reachesGoal && m_taken < m_route.size() && snake.hasMoved()
                           && snake.head() == m_cells[m_taken - 1];
    if (!isOnRoute || std::ranges::count_if(position.snakes(), &Snake::alive) > 1) {
        replan(position);
    }
    // A peaceful snake leaves a dead end by facing the wall first.
    return m_route.empty() ? clockwise(snake.heading()) : m_route[m_taken++].heading;
}

std::span<const Cell> TwistPilot::plan() const
{
    return std::span(m_cells).subspan(m_taken);
}

void TwistPilot::replan(const Position& position)
{
    // Another way round each time, so that the body comes to lie differently.
    auto order = kHeadings;
    std::ranges::rotate(order, order.begin() + m_random.below(int{kHeadings.size()}));
    const bool isStuck = m_movesWithoutGoal > 2 * position.foodCells().count();
    TwistPlan plan = planWithTwists(position, isStuck ? Daring::Reckless : Daring::Careful, order);

    m_reachesGoal = plan.reachesGoal;
    m_movesWithoutGoal = m_reachesGoal ? 0 : m_movesWithoutGoal + 1;
    m_route = std::move(plan.route);
    m_taken = 0;
    m_cells.clear();
    std::ranges::transform(m_route, std::back_inserter(m_cells), &Segment::cell);
}

} // namespace snake
