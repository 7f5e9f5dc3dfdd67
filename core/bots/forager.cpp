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

} // namespace

Heading Forager::choose(const Position& position, SnakeId id)
{
    const Snake& snake = position.snake(id);
    const bool hasEaten = std::exchange(m_length, snake.length()) != snake.length();
    m_hunger = hasEaten ? 0 : m_hunger + 1;

    // A meal holds the tail back, which may spoil the rest of the route.
    const bool isOnRoute = m_taken > 0 && m_cells[m_taken - 1] == snake.head();
    if (!isOnRoute
        || (hasEaten && !isSafe(Outlook(position, id), std::span(m_route).subspan(m_taken)))) {
        follow({});
    }
    if (hasEaten || m_taken >= std::min(m_nextThought, m_route.size())) {
        think(position, id);
    }
    return m_taken < m_route.size() ? m_route[m_taken++].heading : snake.heading();
}

std::span<const Cell> Forager::plan() const
{
    return std::span(m_cells).subspan(m_taken);
}

void Forager::think(const Position& position, SnakeId id)
{
    const Outlook outlook(position, id);
    const Leaning leaning = nextLeaning();
    const int area = position.board().size().area();
    Route toFood = routeToFood(outlook, leaning);
    if (!toFood.empty() && (m_hunger > kPatience * area || isSafe(outlook, toFood))) {
        follow(std::move(toFood));
        return;
    }

    const bool isIdle = m_taken == m_route.size();
    const bool isHungry = m_hunger > area;
    const int spareMoves = kSpareMoves + (isHungry ? 0 : m_length / kCellsPerSpareMove);
    Route venture = withWayOut(outlook, toFood, spareMoves, leaning);
    if (const CellSet& free = position.freeCells();
        venture.empty() && isIdle && isHungry && !free.empty()) {
        const Cell goal = free[m_whims.below(free.count())];
        venture = withWayOut(outlook, routeTo(goal, outlook, leaning), spareMoves, leaning);
    }
    if (!venture.empty()) {
        follow(std::move(venture));
        return;
    }

    const std::size_t pause = 1 + toFood.size() / kLooksOnTheWay;
    if (isIdle) {
        Escape escape = longestEscape(outlook, leaning);
        follow(escape.spareMoves || toFood.empty() ? std::move(escape.route) : std::move(toFood));
    }
    m_nextThought = m_taken + pause;
}

void Forager::follow(Route route)
{
    m_route = std::move(route);
    m_cells.resize(m_route.size());
    std::ranges::transform(m_route, m_cells.begin(), &Segment::cell);
    m_taken = 0;
    m_nextThought = m_route.size();
}

Leaning Forager::nextLeaning()
{
    Leaning leaning = kHeadings;
    for (std::size_t last = leaning.size() - 1; last > 0; --last) {
        const int other = m_whims.below(static_cast<int>(last) + 1);
        std::swap(leaning[last], leaning[static_cast<std::size_t>(other)]);
    }
    return leaning;
}

} // namespace snake
