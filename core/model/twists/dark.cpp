#include "core/model/twists/dark.h"

#include "core/model/twists/placing.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int kHeadRadius = kSafeMoves;
constexpr int kFoodRadius = 1;

/// Lights every cell within `moves` of `cell` that an edge or a portal takes out of the head's
/// pool.
void lightBeyond(const Board& board, Cell cell, int moves, std::vector<Light>& lights)
{
    for (const Heading heading : kHeadings) {
        const Cell next = board.target(cell, heading);
        const Light beyond{next, moves - 1};
        if (next != shifted(cell, heading) && std::ranges::find(lights, beyond) == lights.end()) {
            lights.push_back(beyond);
        }
        if (moves > 1 && board.neighbour(cell, heading)) {
            lightBeyond(board, next, moves - 1, lights);
        }
    }
}

} // namespace

std::vector<Light> lightsOf(const Position& position)
{
    const Cell head = position.snake(kFirstSnake).head();
    std::vector<Light> lights{{head, kHeadRadius}};
    lightBeyond(position.board(), head, kHeadRadius, lights);
    for (const Item& item : position.items()) {
        if (position.food().contains(item.cell) || item.kind == Item::Kind::Key) {
            lights.push_back({item.cell, kFoodRadius});
        }
    }
    return lights;
}

bool isLit(std::span<const Light> lights, Cell cell)
{
    return std::ranges::any_of(lights, [cell](Light light) {
        const int x = cell.x - light.centre.x;
        const int y = cell.y - light.centre.y;
        return x * x + y * y <= light.radius * (light.radius + 1);
    });
}

} // namespace snake
