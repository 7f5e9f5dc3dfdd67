#pragma once

#include "core/ai/search/breadth_first.h"
#include "core/ai/search/occupancy.h"

// Ways across any map, for a snake that lies in any shape.

namespace snake {

/// Moves to make, the first one first.
using Route = std::vector<Segment>;

/// The order in which a search tries headings, which decides between routes of one length.
using SearchOrder = std::array<Heading, kHeadings.size()>;

/// What findRoute() does with a cell that it comes to.
enum class Visit : std::uint8_t { Skip, Pass, Stop };

/// Searches outwards from the head, asking `visit(cell, moves)` about each cell. Returns a shortest
/// route to the one at which that stops it; empty if there is none.
Route findRoute(const Occupancy& occupancy, const SearchOrder& order, auto visit)
{
    const Board& board = occupancy.board();
    BreadthFirstSearch<Segment> search(cellKeysOf(board));
    search.push(occupancy.head()); // With no key, since a route may come back to it.
    while (const auto from = search.next()) {
        for (const Heading heading : order) {
            const auto to = board.neighbour(from->cell, heading);
            if (!to || search.hasReached(keyOf(*to, board)) || heading == opposite(from->heading)) {
                continue;
            }
            if (const Visit verdict = visit(*to, search.depth() + 1); verdict == Visit::Pass) {
                search.push({*to, heading}, keyOf(*to, board));
            } else if (verdict == Visit::Stop) {
                Route route = search.path();
                route.push_back({*to, heading});
                return route;
            }
        }
    }
    return {};
}

/// A shortest route to the nearest food, through cells that the body will have left by then. Empty
/// if none is found.
[[nodiscard]] Route routeToFood(const Occupancy& occupancy, const SearchOrder& order = kHeadings);

/// The same to a free cell, passing no food.
[[nodiscard]] Route routeTo(Cell goal, const Occupancy& occupancy, const SearchOrder& order);

/// The heading in which an open exit is one move from `cell`, if there is one.
[[nodiscard]] std::optional<Heading> wayOutFrom(Cell cell, const Position& position);

/// The first snake's shortest route into an exit. Empty if none is open, or none is found.
[[nodiscard]] Route routeToExit(const Position& position);

/// Whether the snake survives `route` and has then won, or can go on to its tail over free cells. A
/// snake that can do that lives for as long as it likes, wherever food appears.
[[nodiscard]] bool isSafe(Occupancy occupancy, std::span<const Segment> route);

struct Escape {
    Route route;

    /// The route ends on the body, which has left that cell this many moves before the head comes.
    /// Nothing if the body would still be there, and then the route stops short of it.
    std::optional<int> spareMoves;
};

/// A long route over free cells to the first part of the body that will make way.
[[nodiscard]] Escape longestEscape(const Occupancy& occupancy,
                                   const SearchOrder& order = kHeadings);

/// `route` and then the longest escape from its end, if that has `spareMoves`. Otherwise empty.
[[nodiscard]] Route withWayOut(Occupancy occupancy, Route route, int spareMoves,
                               const SearchOrder& order = kHeadings);

} // namespace snake
