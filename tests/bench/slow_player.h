#pragma once

#include "core/model/random.h"
#include "core/model/recording.h"

namespace snake::bench {

/// How a player falls short of a machine. The defaults are a person at five ticks a second.
struct Reflexes {
    int ticksToNotice = 2;       ///< After new food appears, before the player makes for it.
    int lateTurns = 2;           ///< Turns in a hundred that come a tick late.
    int lateQuickTurns = 6;      ///< The same for a turn on the tick after another.
    int missedRivals = 50;       ///< Times in a hundred that a rival's sudden turn goes unseen.
    int trapSight = 16;          ///< A pocket of this many cells is taken for open ground.
    bool prefersStraight = true; ///< Of equally short ways; otherwise any of them.
};

/// For finding solutions: it makes no slips, and tries another way in each game.
inline constexpr Reflexes kFlawless{.ticksToNotice = 0,
                                    .lateTurns = 0,
                                    .lateQuickTurns = 0,
                                    .missedRivals = 0,
                                    .trapSight = 40,
                                    .prefersStraight = false};

/// One try at a level, against its real rivals. The player takes the shortest way to the nearest
/// food, and `luck` decides each slip.
[[nodiscard]] Recording attemptLevel(const GameSetup& level, const Reflexes& reflexes, Seed luck);

} // namespace snake::bench
