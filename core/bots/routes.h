#pragma once

#include "core/bots/outlook.h"

// Ways across any map, for a snake that lies in any shape.

namespace snake {

/// The order in which a search tries headings, which decides between routes of one length.
using Leaning = std::array<Heading, kHeadings.size()>;

/// A shortest route to the nearest food, through cells that the body will have left by then. Empty
/// if none is found.
[[nodiscard]] Route routeToFood(const Outlook& outlook, const Leaning& leaning = kHeadings);

/// Whether the snake has won at the end of `route`, or can go on to its tail over free cells. A
/// snake that can do that lives for as long as it likes, wherever food appears.
[[nodiscard]] bool isSafe(Outlook outlook, const Route& route);

struct Escape {
    Route route;
    bool lasts = false; ///< It ends on a cell that the body has left, and so can go on from there.
};

/// A long route over free cells to the first part of the body that will make way.
[[nodiscard]] Escape longestEscape(const Outlook& outlook, const Leaning& leaning = kHeadings);

} // namespace snake
