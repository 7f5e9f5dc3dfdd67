#include "core/model/opening.h"

#include <algorithm>

namespace snake {
namespace {

using Body = std::vector<Segment>;

/// All bodies grow backwards in step, and a cell that two want goes to neither, so that the order
/// of the starts favours no one.
void layBodies(const Tiles& tiles, std::vector<Body>& bodies, int length)
{
    Grid<bool> taken(tiles.size());
    std::vector<std::optional<Cell>> wanted(bodies.size());
    for (int laid = 1; laid < length; ++laid) {
        std::ranges::transform(bodies, wanted.begin(), [&](const Body& body) {
            const Cell behind =
                wrapped(body.back().cell, opposite(body.back().heading), tiles.size());
            const bool fits =
                std::ssize(body) == laid && tiles[behind] == Tile::floor() && !taken[behind];
            return fits ? std::optional(behind) : std::nullopt;
        });
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            const std::optional<Cell> cell = wanted[i];
            if (cell && std::ranges::count(wanted, cell) == 1) {
                bodies[i].push_back({*cell, bodies[i].back().heading});
                taken[*cell] = true;
            }
        }
    }
}

} // namespace

Position openingPosition(std::shared_ptr<const Board> board, const Rules& rules)
{
    const std::vector<Start> starts = startsOf(board->tiles());
    return openingPosition(std::move(board), rules, starts);
}

Position openingPosition(std::shared_ptr<const Board> board, const Rules& rules,
                         std::span<const Start> starts)
{
    assert(std::ssize(starts) >= rules.snakes);

    std::vector<Body> bodies;
    for (const Start& start : starts | std::views::take(rules.snakes)) {
        bodies.push_back({{start.cell, start.heading}});
    }
    layBodies(board->tiles(), bodies, rules.length);

    std::vector<Snake> snakes;
    snakes.reserve(bodies.size());
    for (const Body& body : bodies) {
        const int owed = rules.length - static_cast<int>(body.size());
        snakes.emplace_back(static_cast<SnakeId>(snakes.size()), body, owed, board->size().area());
    }
    Position position(std::move(board), std::move(snakes));
    position.setTwists(rules.twists);
    return position;
}

} // namespace snake
