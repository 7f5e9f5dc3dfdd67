#pragma once

#include "core/bots/lookahead.h"

// Ways across any map, for a snake that lies in any shape.

namespace snake {

/// The order in which a search tries headings, which decides between routes of one length.
using SearchOrder = std::array<Heading, kHeadings.size()>;

/// A shortest route to the nearest food, through cells that the body will have left by then. Empty
/// if none is found.
[[nodiscard]] Route routeToFood(const Lookahead& lookahead, const SearchOrder& order = kHeadings);

/// The same to a free cell, passing no food.
[[nodiscard]] Route routeTo(Cell goal, const Lookahead& lookahead, const SearchOrder& order);

/// Whether the snake survives `route` and has then won, or can go on to its tail over free cells. A
/// snake that can do that lives for as long as it likes, wherever food appears.
[[nodiscard]] bool isSafe(Lookahead lookahead, std::span<const Segment> route);

struct Escape {
    Route route;

    /// How many moves earlier the body leaves its last cell than it must. Nothing if the body would
    /// still be there, and then the route stops short.
    std::optional<int> spareMoves;
};

/// A long route over free cells to the first part of the body that will make way.
[[nodiscard]] Escape longestEscape(const Lookahead& lookahead,
                                   const SearchOrder& order = kHeadings);

/// `route` and then the longest escape from its end, if that has `spareMoves`. Otherwise empty.
[[nodiscard]] Route withWayOut(Lookahead lookahead, Route route, int spareMoves,
                               const SearchOrder& order = kHeadings);

} // namespace snake
