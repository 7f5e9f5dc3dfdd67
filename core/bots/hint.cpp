#include "core/bots/hint.h"

#include "core/bots/routes.h"
#include "core/bots/twist_routes.h"

namespace snake {
namespace {

/// Allows for new food on the way out, which holds the tail back.
constexpr int kHintSpareMoves = 2;

} // namespace

std::vector<Cell> hintFor(const Position& position, SnakeId id)
{
    std::vector<Cell> hint;
    if (!position.snake(id).alive()) {
        return hint;
    }
    if (id == kFirstSnake && !position.twists().without(Twist::Dark).empty()) {
        return hintWithTwists(position);
    }
    Lookahead lookahead(position, id);
    for (const Heading turn : position.snake(id).turns()) {
        const auto next = position.board().neighbour(lookahead.head(), turn);
        if (!next || lookahead.wait(*next) > 1) {
            return hint;
        }
        lookahead.advance({*next, turn});
        hint.push_back(*next);
    }

    Route route = routeToFood(lookahead);
    if (route.empty()
        || (!isSafe(lookahead, route) && withWayOut(lookahead, route, kHintSpareMoves).empty())) {
        if (Escape escape = longestEscape(lookahead); escape.spareMoves || route.empty()) {
            route = std::move(escape.route);
        }
    }
    for (const Segment step : route) {
        hint.push_back(step.cell);
    }
    return hint;
}

} // namespace snake
