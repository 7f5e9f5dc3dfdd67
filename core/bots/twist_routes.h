#pragma once

#include "core/bots/lookahead.h"

// Ways across the board for the first snake when the rules are twisted. Each is tried out in a
// real Game before it is trusted, so little here needs to know what a twist does.

namespace snake {

enum class Daring : std::uint8_t {
    Careful,  ///< Leaves a food or a key alone if there is no way out after it.
    Reckless, ///< Takes it anyway, so that a game that cannot be won ends.
};

struct TwistPlan {
    Route route;
    bool reachesGoal = false; ///< It ends on a food or a key. Otherwise it only plays for time.
};

/// `order` decides between ways to play for time. The snake has no turn queued.
[[nodiscard]] TwistPlan
planWithTwists(const Position& position, Daring daring = Daring::Careful,
               const std::array<Heading, kHeadings.size()>& order = kHeadings);

/// As hintFor().
[[nodiscard]] std::vector<Cell> hintWithTwists(const Position& position);

} // namespace snake
