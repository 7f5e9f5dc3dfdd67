#include "core/bots/routes.h"

#include <algorithm>

namespace snake {
namespace {

/// What a breadth-first search does with a cell that it comes to.
enum class Visit : std::uint8_t { Skip, Pass, Stop };

/// A breadth-first search from the head.
class Search {
public:
    /// Calls `visit(cell, moves)` on the way, and returns the route to where that stopped it.
    template <typename Visitor>
    static Route run(const Lookahead& lookahead, const SearchOrder& order, Visitor visit)
    {
        Search search(lookahead);
        for (std::size_t next = 0; next < search.m_queue.size(); ++next) {
            const Entry from = search.m_queue[next];
            for (const Heading heading : order) {
                const auto to = lookahead.board().neighbour(from.step.cell, heading);
                if (!to || search.m_seen[*to] != 0 || heading == opposite(from.step.heading)) {
                    continue;
                }
                const Visit verdict = visit(*to, from.moves + 1);
                if (verdict != Visit::Skip) {
                    search.m_seen[*to] = 1;
                    search.m_queue.push_back({{*to, heading}, from.moves + 1, next});
                }
                if (verdict == Visit::Stop) {
                    return search.routeToLast();
                }
            }
        }
        return {};
    }

private:
    struct Entry {
        Segment step;
        int moves = 0;
        std::size_t parent = 0;
    };

    explicit Search(const Lookahead& lookahead) : m_seen(lookahead.board().size())
    {
        m_queue.push_back({{lookahead.head(), lookahead.heading()}});
    }

    [[nodiscard]] Route routeToLast() const
    {
        Route route;
        for (std::size_t at = m_queue.size() - 1; at != 0; at = m_queue[at].parent) {
            route.push_back(m_queue[at].step);
        }
        std::ranges::reverse(route);
        return route;
    }

    Grid<std::uint8_t> m_seen;
    std::vector<Entry> m_queue;
};

/// The shortest route over free cells to the cell of the body, among those that it can touch, that
/// is left first.
Route routeToFirstGap(const Lookahead& lookahead, const SearchOrder& order)
{
    int soonest = Lookahead::kNever;
    const auto search = [&](auto isGap) {
        return Search::run(lookahead, order, [&](Cell cell, int) {
            if (lookahead.wait(cell) == 0) {
                return Visit::Pass;
            }
            soonest = std::min(soonest, lookahead.wait(cell));
            return isGap(cell) ? Visit::Stop : Visit::Skip;
        });
    };
    const Route toTail = search([&](Cell cell) { return lookahead.isTail(cell); });
    return toTail.empty() ? search([&](Cell cell) { return lookahead.wait(cell) == soonest; })
                          : toTail;
}

/// Makes a route longer by bending its steps out into pairs of free cells beside them.
class Stretcher {
public:
    Stretcher(const Lookahead& lookahead, const SearchOrder& order)
        : m_lookahead(lookahead)
        , m_order(order)
        , m_used(lookahead.board().size())
    {
    }

    Route stretched(const Route& route)
    {
        for (const Segment step : route) {
            m_used[step.cell] = 1;
        }
        Route done;
        Route pending(route.rbegin(), route.rend());
        Segment from{m_lookahead.head(), m_lookahead.heading()};
        while (!pending.empty()) {
            const Segment step = pending.back();
            pending.pop_back();
            if (const auto bend = bendOf(from, step)) {
                m_used[(*bend)[0].cell] = 1;
                m_used[(*bend)[1].cell] = 1;
                pending.insert(pending.end(), bend->rbegin(), bend->rend());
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
        const auto cell = m_lookahead.board().neighbour(from, heading);
        return cell && m_used[*cell] == 0 && m_lookahead.wait(*cell) == 0 ? cell : std::nullopt;
    }

    [[nodiscard]] std::optional<std::array<Segment, 3>> bendOf(Segment from, Segment step) const
    {
        for (const Heading side : m_order) {
            const auto out = spareCell(from.cell, side);
            if (!out || side == opposite(from.heading)) {
                continue;
            }
            const auto along = spareCell(*out, step.heading);
            if (along && m_lookahead.board().neighbour(*along, opposite(side)) == step.cell) {
                return {{{{*out, side}, {*along, step.heading}, {step.cell, opposite(side)}}}};
            }
        }
        return std::nullopt;
    }

    const Lookahead& m_lookahead;
    const SearchOrder& m_order;
    Grid<std::uint8_t> m_used;
};

/// Of a route over free cells that ends on the body; see Escape.
std::optional<int> spareMovesOf(const Lookahead& lookahead, const Route& route)
{
    const auto movesWithoutFood =
        std::ranges::count_if(route, [&](Segment step) { return !lookahead.hasFood(step.cell); });
    const int spare = static_cast<int>(movesWithoutFood) - lookahead.wait(route.back().cell);
    return spare >= 0 ? std::optional(spare) : std::nullopt;
}

} // namespace

Route routeToFood(const Lookahead& lookahead, const SearchOrder& order)
{
    return Search::run(lookahead, order, [&](Cell cell, int moves) {
        if (lookahead.wait(cell) > moves) {
            return Visit::Skip;
        }
        return lookahead.hasFood(cell) ? Visit::Stop : Visit::Pass;
    });
}

Route routeTo(Cell goal, const Lookahead& lookahead, const SearchOrder& order)
{
    return Search::run(lookahead, order, [&](Cell cell, int moves) {
        if (lookahead.wait(cell) > moves || lookahead.hasFood(cell)) {
            return Visit::Skip;
        }
        return cell == goal ? Visit::Stop : Visit::Pass;
    });
}

bool isSafe(Lookahead lookahead, std::span<const Segment> route)
{
    for (const Segment step : route) {
        if (lookahead.wait(step.cell) > 1) {
            return false;
        }
        lookahead.advance(step);
    }
    const Route toTail = Search::run(lookahead, kHeadings, [&](Cell cell, int) {
        if (lookahead.isTail(cell)) {
            return Visit::Stop;
        }
        return lookahead.wait(cell) == 0 ? Visit::Pass : Visit::Skip;
    });
    if (toTail.empty()) {
        return lookahead.isFull();
    }
    return lookahead.growth() == 0
           || spareMovesOf(lookahead, Stretcher(lookahead, kHeadings).stretched(toTail))
                  .has_value();
}

Escape longestEscape(const Lookahead& lookahead, const SearchOrder& order)
{
    Route route = routeToFirstGap(lookahead, order);
    if (route.empty()) {
        // A dead end, in which the snake cannot even turn round: go on while there is floor.
        route = Search::run(lookahead, order, [&](Cell cell, int) {
            return lookahead.wait(cell) == 0 ? Visit::Stop : Visit::Skip;
        });
        return {.route = std::move(route)};
    }
    route = Stretcher(lookahead, order).stretched(route);
    const std::optional<int> spareMoves = spareMovesOf(lookahead, route);
    if (!spareMoves) {
        route.pop_back();
    }
    return {.route = std::move(route), .spareMoves = spareMoves};
}

Route withWayOut(Lookahead lookahead, Route route, int spareMoves, const SearchOrder& order)
{
    if (route.empty()) {
        return {};
    }
    for (const Segment step : route) {
        lookahead.advance(step);
    }
    const Escape escape = longestEscape(lookahead, order);
    if (escape.spareMoves < spareMoves) {
        return {};
    }
    route.insert(route.end(), escape.route.begin(), escape.route.end());
    return route;
}

} // namespace snake
