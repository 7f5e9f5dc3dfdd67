#include "core/session/followed_snake.h"

#include <algorithm>

namespace snake {

const Snake& followedSnake(const Game& game)
{
    const std::span<const Snake> snakes = game.position().snakes();
    const auto living = std::ranges::find_if(snakes, &Snake::alive);
    if (!game.isOver() && living != snakes.end()) {
        return *living;
    }
    // The snakes that die last are never cleared away, so there is always one.
    return *std::ranges::find_if(snakes, [](const Snake& snake) { return snake.length() > 0; });
}

} // namespace snake
