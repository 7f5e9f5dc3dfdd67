#pragma once

#include "ui/qt/sound/speaker.h"

#include <cstdint>

namespace snake::qt {

enum class Sound : std::uint8_t {
    Start,
    Eat,
    Bonus,
    Dash,
    BestPassed, ///< In the course of a game.
    Crash,
    Finish, ///< A round won, or a game's time up.
    Count,  ///< Down to a round.
    Tick,   ///< Each of the last ten seconds.

    // Of the twists.
    Bump,  ///< A snake waits at what would have killed it.
    Cross, ///< The head goes over the body.
    WallRises,
    Warp,
    Poisoned,
    Unlock,
    Flip,
    Nightfall, ///< In place of Start.

    // Of exits and puzzles. A key has Unlock.
    Step,
    Undo,
    Arrow,
    BoxSlides,
    PlateDown,
    PlateUp,
    DoorOpens,
    DoorShuts,
    ExitOpens,
    Hint,
    Beaten, ///< A rival has won the race.

    // The fanfares of feats.
    NewBest,
    OneStar,
    TwoStars,
    ThreeStars,
    WonMatch,
    BeatGhost,
    FilledBoard,
};

/// `loudness` runs from 0 to 1. The samples start and end in silence, and never clip.
[[nodiscard]] Samples synthesise(Sound sound, double loudness);

} // namespace snake::qt
