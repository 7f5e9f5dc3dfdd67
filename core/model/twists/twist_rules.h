#pragma once

#include "core/model/collisions.h"
#include "core/model/game_event.h"
#include "core/model/random.h"

#include <array>
#include <span>

namespace snake {

/// A head that is about to be put on its target, where any item still lies.
struct Landing {
    SnakeId snake{};
    Cell cell;
    bool eats = false;
    GameEvents* events = nullptr;
};

/// The end of a tick in which food was eaten or dealt, or the opening of a game.
struct FoodSpawn {
    std::span<Cell> newFood;       ///< A twist that moves a food writes its new cell here.
    std::optional<int> playerMeal; ///< Which food, from 1, the first snake has just eaten.
    Random random;
    GameEvents* events = nullptr;
};

/// What one twist does at each stage of a tick. It leaves out the stages that it does not need.
struct TwistRule {
    /// May send a move elsewhere, before any collision is judged.
    void (*redirectMove)(const Position&, Move&) = nullptr;

    /// May save the first snake from a move that kills it.
    void (*preventDeath)(const Position&, Move&) = nullptr;

    /// Called for each head, just before it enters its cell.
    void (*onEnter)(Position&, const Landing&) = nullptr;

    /// May move or change the new food, and add things to the board.
    void (*onFoodSpawn)(Position&, FoodSpawn&) = nullptr;
};

extern const TwistRule kFlipRule;
extern const TwistRule kGapsRule;
extern const TwistRule kKeysRule;
extern const TwistRule kPeacefulRule;
extern const TwistRule kPoisonRule;
extern const TwistRule kWallsRule;
extern const TwistRule kWarpRule;

/// In the order in which they act, which stored games depend on. Flip moves the head and warp adds
/// ways for it to travel, so both come before the twists that put deadly things out of its reach.
/// The dark is not here, since it changes no rule.
inline constexpr std::array kTwistRules{
    std::pair{Twist::Gaps, &kGapsRule},     std::pair{Twist::Peaceful, &kPeacefulRule},
    std::pair{Twist::Flip, &kFlipRule},     std::pair{Twist::Warp, &kWarpRule},
    std::pair{Twist::Keys, &kKeysRule},     std::pair{Twist::Walls, &kWallsRule},
    std::pair{Twist::Poison, &kPoisonRule},
};
static_assert(kTwistRules.size() == enumCount<Twist>() - 1, "Each twist but the dark needs a row");

/// Runs one stage of each twist in force.
template <auto Stage, typename AnyPosition, typename Subject>
void applyTwists(AnyPosition& position, Subject& subject)
{
    if (position.twists().empty()) {
        return;
    }
    for (const auto& [twist, rule] : kTwistRules) {
        if (position.twists().has(twist) && rule->*Stage != nullptr) {
            (rule->*Stage)(position, subject);
        }
    }
}

} // namespace snake
