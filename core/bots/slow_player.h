#pragma once

#include "core/bots/effort.h"
#include "core/model/recording.h"

#include <optional>

namespace snake {

/// How a player falls short of a machine. The defaults are a person at five ticks a second.
struct Reflexes {
    int ticksToNotice = 2;  ///< After new food appears, before the player makes for it.
    int lateTurns = 2;      ///< Turns in a hundred that come a tick late.
    int lateQuickTurns = 6; ///< The same for a turn on the tick after another.
    int missedRivals = 50;  ///< Times in a hundred that a rival's sudden turn goes unseen.
    int trapSight = 16;     ///< A pocket of this many cells is taken for open ground.
};

/// The same person at another speed: the shorter a tick, the more of them are lost.
[[nodiscard]] Reflexes reflexesIn(Gear gear);

struct Attempt {
    Recording recording; ///< Still running if the player went round in circles.
    Cell head;           ///< At the end.
};

/// One try at a level, against its real rivals. The player takes the shortest way to the nearest
/// food or key, and `luck` decides each slip. Nothing if `effort` ran out first.
[[nodiscard]] std::optional<Attempt> attemptLevel(const GameSetup& level, const Reflexes& reflexes,
                                                  Seed luck, const Effort& effort = {});

} // namespace snake
