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
    static Route run(const Outlook& outlook, const Leaning& leaning, Visitor visit)
    {
        Search search(outlook);
        for (std::size_t next = 0; next < search.m_queue.size(); ++next) {
            const Entry from = search.m_queue[next];
            for (const Heading heading : leaning) {
                const auto to = outlook.board().neighbour(from.step.cell, heading);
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

    explicit Search(const Outlook& outlook) : m_seen(outlook.board().size())
    {
        m_queue.push_back({{outlook.head(), outlook.heading()}});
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
Route routeToFirstGap(const Outlook& outlook, const Leaning& leaning)
{
    int soonest = Outlook::kNever;
    const auto search = [&](auto isGap) {
        return Search::run(outlook, leaning, [&](Cell cell, int) {
            if (outlook.wait(cell) == 0) {
                return Visit::Pass;
            }
            soonest = std::min(soonest, outlook.wait(cell));
            return isGap(cell) ? Visit::Stop : Visit::Skip;
        });
    };
    const Route toTail = search([&](Cell cell) { return outlook.isTail(cell); });
    return toTail.empty() ? search([&](Cell cell) { return outlook.wait(cell) == soonest; })
                          : toTail;
}

/// Makes a route longer by bending its steps out into pairs of free cells beside them.
class Stretcher {
public:
    Stretcher(const Outlook& outlook, const Leaning& leaning)
        : m_outlook(outlook)
        , m_leaning(leaning)
        , m_used(outlook.board().size())
    {
    }

    Route stretched(const Route& route)
    {
        for (const Segment step : route) {
            m_used[step.cell] = 1;
        }
        Route done;
        Route pending(route.rbegin(), route.rend());
        Segment from{m_outlook.head(), m_outlook.heading()};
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
        const auto cell = m_outlook.board().neighbour(from, heading);
        return cell && m_used[*cell] == 0 && m_outlook.wait(*cell) == 0 ? cell : std::nullopt;
    }

    [[nodiscard]] std::optional<std::array<Segment, 3>> bendOf(Segment from, Segment step) const
    {
        for (const Heading side : m_leaning) {
            const auto out = spareCell(from.cell, side);
            if (!out || side == opposite(from.heading)) {
                continue;
            }
            const auto along = spareCell(*out, step.heading);
            if (along && m_outlook.board().neighbour(*along, opposite(side)) == step.cell) {
                return {{{{*out, side}, {*along, step.heading}, {step.cell, opposite(side)}}}};
            }
        }
        return std::nullopt;
    }

    const Outlook& m_outlook;
    const Leaning& m_leaning;
    Grid<std::uint8_t> m_used;
};

/// Of a route over free cells that ends on the body; see Escape.
std::optional<int> spareMovesOf(const Outlook& outlook, const Route& route)
{
    const auto movesWithoutFood =
        std::ranges::count_if(route, [&](Segment step) { return !outlook.hasFood(step.cell); });
    const int spare = static_cast<int>(movesWithoutFood) - outlook.wait(route.back().cell);
    return spare >= 0 ? std::optional(spare) : std::nullopt;
}

} // namespace

Route routeToFood(const Outlook& outlook, const Leaning& leaning)
{
    return Search::run(outlook, leaning, [&](Cell cell, int moves) {
        if (outlook.wait(cell) > moves) {
            return Visit::Skip;
        }
        return outlook.hasFood(cell) ? Visit::Stop : Visit::Pass;
    });
}

Route routeTo(Cell goal, const Outlook& outlook, const Leaning& leaning)
{
    return Search::run(outlook, leaning, [&](Cell cell, int moves) {
        if (outlook.wait(cell) > moves || outlook.hasFood(cell)) {
            return Visit::Skip;
        }
        return cell == goal ? Visit::Stop : Visit::Pass;
    });
}

bool isSafe(Outlook outlook, std::span<const Segment> route)
{
    for (const Segment step : route) {
        if (outlook.wait(step.cell) > 1) {
            return false;
        }
        outlook.advance(step);
    }
    const Route toTail = Search::run(outlook, kHeadings, [&](Cell cell, int) {
        if (outlook.isTail(cell)) {
            return Visit::Stop;
        }
        return outlook.wait(cell) == 0 ? Visit::Pass : Visit::Skip;
    });
    if (toTail.empty()) {
        return outlook.isFull();
    }
    return outlook.growth() == 0
           || spareMovesOf(outlook, Stretcher(outlook, kHeadings).stretched(toTail)).has_value();
}

Escape longestEscape(const Outlook& outlook, const Leaning& leaning)
{
    Route route = routeToFirstGap(outlook, leaning);
    if (route.empty()) {
        // A dead end, in which the snake cannot even turn round: go on while there is floor.
        route = Search::run(outlook, leaning, [&](Cell cell, int) {
            return outlook.wait(cell) == 0 ? Visit::Stop : Visit::Skip;
        });
        return {.route = std::move(route)};
    }
    route = Stretcher(outlook, leaning).stretched(route);
    const std::optional<int> spareMoves = spareMovesOf(outlook, route);
    if (!spareMoves) {
        route.pop_back();
    }
    return {.route = std::move(route), .spareMoves = spareMoves};
}

Route withWayOut(Outlook outlook, Route route, int spareMoves, const Leaning& leaning)
{
    if (route.empty()) {
        return {};
    }
    for (const Segment step : route) {
        outlook.advance(step);
    }
    const Escape escape = longestEscape(outlook, leaning);
    if (escape.spareMoves < spareMoves) {
        return {};
    }
    route.insert(route.end(), escape.route.begin(), escape.route.end());
    return route;
}

} // namespace snake
