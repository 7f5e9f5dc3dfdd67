#include "core/model/twists/twist_rules.h"

namespace snake {
namespace {

/// Time for the player to find the new head.
constexpr int kTicksToLook = 2;

void swapEnds(Position& position, Deal& deal)
{
    if (deal.playerMeal) {
        position.reverse(kFirstSnake, kTicksToLook);
        deal.events->add(
            {GameEvent::Kind::Flipped, kFirstSnake, position.snake(kFirstSnake).head()});
    }
}

} // namespace

const TwistRule kFlipRule{.deal = swapEnds};

} // namespace snake
