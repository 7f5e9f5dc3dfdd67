#include "core/model/twists/twist_rules.h"

// The twists that change the player's body and put nothing on the board: peaceful, gaps and flip.

namespace snake {
namespace {

void crossOrWait(const Position& /*position*/, Move& move)
{
    if (move.death == Cause::Self) {
        move.death.reset();
    } else if (move.death) {
        move = {.waits = true};
    }
}

void crossAtGap(const Position& position, Move& move)
{
    if (move.death == Cause::Self && position.isGap(*move.target)) {
        move.death.reset();
    }
}

/// Time for the player to find the new head.
constexpr int kTicksToLook = 2;

void swapEnds(Position& position, FoodSpawn& spawn)
{
    if (spawn.playerMeal) {
        position.reverse(kFirstSnake, kTicksToLook);
        spawn.events->add(
            {GameEvent::Kind::Flipped, kFirstSnake, position.snake(kFirstSnake).head()});
    }
}

} // namespace

const TwistRule kPeacefulRule{.preventDeath = crossOrWait};
const TwistRule kGapsRule{.preventDeath = crossAtGap};
const TwistRule kFlipRule{.onFoodSpawn = swapEnds};

} // namespace snake
