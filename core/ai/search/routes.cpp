#include "core/ai/search/routes.h"

#include <algorithm>

namespace snake {
namespace {

/// Of the body's cells that the head can get to, one is left first. This is the shortest route to
/// it.
Route routeToFirstGap(const Occupancy& occupancy, const SearchOrder& order)
{
    int soonest = occupancy.fullLength();
    const auto search = [&](auto isGap) {
        return findRoute(occupancy, order, [&](Cell cell, int) {
            if (occupancy.freeAt(cell) == 0) {
                return Visit::Pass;
            }
            soonest = std::min(soonest, occupancy.freeAt(cell));
            return isGap(cell) ? Visit::Stop : Visit::Skip;
        });
    };
    const Route toTail = search([&](Cell cell) { return occupancy.isTail(cell); });
    return toTail.empty() ? search([&](Cell cell) { return occupancy.freeAt(cell) == soonest; })
                          : toTail;
}

/// Makes a route longer by turning each step into a detour over two free cells beside it.
class RouteStretcher {
public:
    RouteStretcher(const Occupancy& occupancy, const SearchOrder& order)
        : m_occupancy(occupancy)
        , m_order(order)
        , m_used(occupancy.board().size())
    {
    }

    Route stretched(const Route& route)
    {
        for (const Segment step : route) {
            m_used[step.cell] = 1;
        }
        Route done;
        Route pending(route.rbegin(), route.rend());
        Segment from = m_occupancy.head();
        while (!pending.empty()) {
            const Segment step = pending.back();
            pending.pop_back();
            if (const auto detour = detourOf(from, step)) {
                m_used[(*detour)[0].cell] = 1;
                m_used[(*detour)[1].cell] = 1;
                pending.insert(pending.end(), detour->rbegin(), detour->rend());
            } else {
                done.push_back(step);
                from = step;
            }
        }
        return done;
    }

private:
    [[nodiscard]] std::optional<Cell> spareCell(Cell from, Heading heading) const
    {
        const auto cell = m_occupancy.board().neighbour(from, heading);
        return cell && m_used[*cell] == 0 && m_occupancy.freeAt(*cell) == 0 ? cell : std::nullopt;
    }

    [[nodiscard]] std::optional<std::array<Segment, 3>> detourOf(Segment from, Segment step) const
    {
        for (const Heading side : m_order) {
            const auto out = spareCell(from.cell, side);
            if (!out || side == opposite(from.heading)) {
                continue;
            }
            const auto along = spareCell(*out, step.heading);
            if (along && m_occupancy.board().neighbour(*along, opposite(side)) == step.cell) {
                return {{{{*out, side}, {*along, step.heading}, {step.cell, opposite(side)}}}};
            }
        }
        return std::nullopt;
    }

    const Occupancy& m_occupancy;
    const SearchOrder& m_order;
    Grid<std::uint8_t> m_used;
};

/// Of a route over free cells that ends on the body; see Escape.
std::optional<int> spareMovesOf(const Occupancy& occupancy, const Route& route)
{
    const auto movesWithoutFood =
        std::ranges::count_if(route, [&](Segment step) { return !occupancy.hasFood(step.cell); });
    const int spare = static_cast<int>(movesWithoutFood) - occupancy.freeAt(route.back().cell);
    return spare >= 0 ? std::optional(spare) : std::nullopt;
}

} // namespace

Route routeToFood(const Occupancy& occupancy, const SearchOrder& order)
{
    return findRoute(occupancy, order, [&](Cell cell, int moves) {
        if (occupancy.freeAt(cell) > moves) {
            return Visit::Skip;
        }
        return occupancy.hasFood(cell) ? Visit::Stop : Visit::Pass;
    });
}

Route routeTo(Cell goal, const Occupancy& occupancy, const SearchOrder& order)
{
    return findRoute(occupancy, order, [&](Cell cell, int moves) {
        if (occupancy.freeAt(cell) > moves || occupancy.hasFood(cell)) {
            return Visit::Skip;
        }
        return cell == goal ? Visit::Stop : Visit::Pass;
    });
}

std::optional<Heading> wayOutFrom(Cell cell, const Position& position)
{
    if (position.isExitOpen()) {
        for (const Heading heading : kHeadings) {
            if (position.tileAt(position.board().target(cell, heading)) == Tile::exit()) {
                return heading;
            }
        }
    }
    return std::nullopt;
}

Route routeToExit(const Position& position)
{
    if (!position.isExitOpen()) {
        return {};
    }
    Occupancy occupancy(position, kFirstSnake);
    occupancy.allowCrossing();
    Segment last = occupancy.head();
    Route route;
    if (wayOutFrom(last.cell, position).value_or(opposite(last.heading))
        == opposite(last.heading)) {
        route = findRoute(occupancy, kHeadings, [&](Cell cell, int moves) {
            if (occupancy.freeAt(cell) > moves) {
                return Visit::Skip;
            }
            return wayOutFrom(cell, position) ? Visit::Stop : Visit::Pass;
        });
        if (route.empty()) {
            return {};
        }
        last = route.back();
    }
    const Heading out = *wayOutFrom(last.cell, position);
    route.push_back({position.board().target(last.cell, out), out});
    return route;
}

bool isSafe(Occupancy occupancy, std::span<const Segment> route)
{
    for (const Segment step : route) {
        if (occupancy.freeAt(step.cell) > 1) {
            return false;
        }
        occupancy.advance(step);
    }
    const Route toTail = findRoute(occupancy, kHeadings, [&](Cell cell, int) {
        if (occupancy.isTail(cell)) {
            return Visit::Stop;
        }
        return occupancy.freeAt(cell) == 0 ? Visit::Pass : Visit::Skip;
    });
    if (toTail.empty()) {
        return occupancy.isFull();
    }
    return occupancy.growth() == 0
           || spareMovesOf(occupancy, RouteStretcher(occupancy, kHeadings).stretched(toTail))
                  .has_value();
}

Escape longestEscape(const Occupancy& occupancy, const SearchOrder& order)
{
    Route route = routeToFirstGap(occupancy, order);
    if (route.empty()) {
        // A dead end, in which the snake cannot even turn round: go on while there is floor.
        route = findRoute(occupancy, order, [&](Cell cell, int) {
            return occupancy.freeAt(cell) == 0 ? Visit::Stop : Visit::Skip;
        });
        return {.route = std::move(route)};
    }
    route = RouteStretcher(occupancy, order).stretched(route);
    const std::optional<int> spareMoves = spareMovesOf(occupancy, route);
    if (!spareMoves) {
        route.pop_back();
    }
    return {.route = std::move(route), .spareMoves = spareMoves};
}

Route withWayOut(Occupancy occupancy, Route route, int spareMoves, const SearchOrder& order)
{
    if (route.empty()) {
        return {};
    }
    for (const Segment step : route) {
        occupancy.advance(step);
    }
    const Escape escape = longestEscape(occupancy, order);
    if (escape.spareMoves < spareMoves) {
        return {};
    }
    route.insert(route.end(), escape.route.begin(), escape.route.end());
    return route;
}

} // namespace snake
