#include "core/bots/lane_pilot.h"

namespace snake {
namespace {

/// For each move that the next food is away, on average. It is more than one move's toll because a
/// good shape serves for several meals.
constexpr Toll kNextMealWeight = 200;

/// For each junction that a route uses up, and against each that it leaves half used.
constexpr Toll kJunctionWeight = 200;

} // namespace

LanePilot::LanePilot(Lanes lanes)
    : m_lanes(std::move(lanes))
    , m_now(m_lanes)
    , m_afterMeal(m_lanes)
    , m_tolls(m_lanes, m_now)
    , m_beam(m_lanes, m_now, m_tolls)
{
}

Heading LanePilot::choose(const Position& position, SnakeId id)
{
    const Snake& snake = position.snake(id);
    if (m_taken == m_route.size() || snake.length() + snake.growth() != m_fullLength
        || (m_wasGrowing && snake.growth() == 0)) {
        replan(position, snake);
    }
    return headingTo(m_route[m_taken++], position, snake);
}

std::span<const Cell> LanePilot::plan() const
{
    return std::span(m_route).subspan(m_taken);
}

void LanePilot::replan(const Position& position, const Snake& snake)
{
    m_fullLength = snake.length() + snake.growth();
    m_wasGrowing = snake.growth() > 0;
    Trail body(static_cast<std::size_t>(snake.length()));
    std::ranges::transform(snake.body(), body.rbegin(),
                           [this](Cell cell) { return m_lanes.spotOf(cell); });
    m_now.lay(body);

    // While growth is owed the tail stays, so the snake must take the longest way to it.
    const bool isFull = m_now.freeCount() == 0;
    Trail route = m_wasGrowing || isFull ? Trail() : bestRouteToFood(position.food());
    if (route.empty()) {
        route = m_now.tour();
    }

    m_route.clear();
    m_taken = 0;
    for (const Spot spot : route) {
        const bool isLeftByThen = m_now.wait(spot) <= std::ssize(m_route);
        m_route.push_back(cellFor(spot, position.food(), isLeftByThen || isFull));
    }
}

Trail LanePilot::bestRouteToFood(const CellSet& food)
{
    std::vector<Spot> spots;
    for (const Cell cell : food) {
        spots.push_back(m_lanes.spotOf(cell));
    }
    m_now.findArrivals();
    m_tolls.aimAt(spots);

    std::optional<std::pair<Toll, Trail>> best;
    for (Trail& route : m_beam.routesTo(spots)) {
        const Toll cost = costOf(route);
        if (std::pair rated(cost, std::move(route)); !best || rated < *best) {
            best = std::move(rated);
        }
    }
    return best ? std::move(best->second) : Trail();
}

Toll LanePilot::costOf(const Trail& route)
{
    Trail trail(m_now.body().begin(), m_now.body().end());
    trail.insert(trail.end(), route.begin(), route.end());
    m_afterMeal.lay(std::span(trail).last(m_now.body().size() + 1));
    const Toll nextMeal =
        kNextMealWeight * m_afterMeal.sumOfFreeArrivals() / std::max(1, m_afterMeal.freeCount());
    return kMoveToll * std::ssize(route) + nextMeal - tidinessOf(route);
}

/// A half-used junction is a place where free floor is only one lane wide.
Toll LanePilot::tidinessOf(const Trail& route)
{
    std::vector<bool> passed(m_lanes.count());
    Toll balance = 0;
    Spot from = m_now.head();
    int move = 0;
    for (const Spot to : route) {
        ++move;
        if (const Lanes::Links& links = m_lanes[from]; links.forks()) {
            const Spot other = links.exits[links.exits[Lanes::Stay] == to ? 1 : 0];
            const int hugged = passed[other] ? m_now.length() : m_now.wait(other) - move;
            balance += hugged > 0 ? hugged : -m_now.length();
        }
        passed[to] = true;
        from = to;
    }
    return kJunctionWeight * balance / m_now.length();
}

/// Of the two cells of a shared spot, picks the one with food exactly if eating is allowed.
Cell LanePilot::cellFor(Spot spot, const CellSet& food, bool mayEat) const
{
    const Cell cell = m_lanes.cellOf(spot);
    return food.contains(cell) == mayEat ? cell : m_lanes.spareOf(spot).value_or(cell);
}

} // namespace snake
