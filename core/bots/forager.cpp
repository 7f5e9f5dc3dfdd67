#include "core/bots/forager.h"

#include <algorithm>

namespace snake {
namespace {

/// In moves for each cell of the map. A trial gives a game up at ten.
constexpr int kPatience = 8;

/// Food that is unsafe now is looked at again after this share of the way to it.
constexpr std::size_t kLooksOnTheWay = 4;

/// Each food that turns up on a timed way out uses up a spare move. A hungry snake asks for this
/// many; any other for one more to every few cells of its length.
constexpr int kSpareMoves = 6;
constexpr int kCellsPerSpareMove = 4;

/// With this many free cells to each of its own, a snake that has waited a while asks for one.
constexpr int kRoomyShare = 10;
constexpr int kMovesPerCellOfBody = 8;

} // namespace

Heading Forager::choose(const Position& position, SnakeId id)
{
    const Snake& snake = position.snake(id);
    const bool hasEaten = m_length != 0 && m_length != snake.length();
    m_length = snake.length();
    m_movesSinceMeal = hasEaten ? 0 : m_movesSinceMeal + 1;

    // A meal holds the tail back, which may spoil the rest of the route.
    const bool isOnRoute = m_taken > 0 && m_cells[m_taken - 1] == snake.head();
    if (!isOnRoute
        || (hasEaten && !isSafe(Lookahead(position, id), std::span(m_route).subspan(m_taken)))) {
        follow({});
    }
    if (hasEaten || m_taken >= std::min(m_nextReplan, m_route.size())) {
        replan(position, id);
    }
    return m_taken < m_route.size() ? m_route[m_taken++].heading : snake.heading();
}

std::span<const Cell> Forager::plan() const
{
    return std::span(m_cells).subspan(m_taken);
}

void Forager::replan(const Position& position, SnakeId id)
{
    const Lookahead lookahead(position, id);
    const SearchOrder order = nextSearchOrder();
    const int area = position.board().size().area();
    Route toFood = routeToFood(lookahead, order);
    if (!toFood.empty() && (m_movesSinceMeal > kPatience * area || isSafe(lookahead, toFood))) {
        follow(std::move(toFood));
        return;
    }

    const bool isIdle = m_taken == m_route.size();
    const bool isHungry = m_movesSinceMeal > area;
    // On a board this empty, hardly any food turns up on the way out.
    const bool isRoomy = kRoomyShare * m_length < position.freeCells().count()
                         && m_movesSinceMeal > kMovesPerCellOfBody * m_length;
    const int usualSpare = kSpareMoves + (isHungry ? 0 : m_length / kCellsPerSpareMove);
    const int spareMoves = isRoomy ? 1 : usualSpare;
    Route venture = withWayOut(lookahead, toFood, spareMoves, order);
    if (const CellSet& free = position.freeCells();
        venture.empty() && isIdle && isHungry && !free.empty()) {
        const Cell goal = free[m_random.below(free.count())];
        venture = withWayOut(lookahead, routeTo(goal, lookahead, order), spareMoves, order);
    }
    if (!venture.empty()) {
        follow(std::move(venture));
        return;
    }

    const std::size_t pause = 1 + toFood.size() / kLooksOnTheWay;
    if (isIdle) {
        Escape escape = longestEscape(lookahead, order);
        follow(escape.spareMoves || toFood.empty() ? std::move(escape.route) : std::move(toFood));
    }
    m_nextReplan = m_taken + pause;
}

void Forager::follow(Route route)
{
    m_route = std::move(route);
    m_cells.resize(m_route.size());
    std::ranges::transform(m_route, m_cells.begin(), &Segment::cell);
    m_taken = 0;
    m_nextReplan = m_route.size();
}

SearchOrder Forager::nextSearchOrder()
{
    SearchOrder order = kHeadings;
    for (std::size_t last = order.size() - 1; last > 0; --last) {
        const int other = m_random.below(static_cast<int>(last) + 1);
        std::swap(order[last], order[static_cast<std::size_t>(other)]);
    }
    return order;
}

} // namespace snake
