#pragma once

#include "core/text/text.h"

/// The welcome and "How to play".
namespace snake::msg::guide {

inline constexpr Message kWelcome = message("Welcome to Snake");
inline constexpr Message kAimHeading = message("The aim");
inline constexpr Message kAim =
    message("Steer to the food to grow and score. Do not hit a wall or yourself.");
inline constexpr Message kWinning = message("Fill the whole board and you win.");

inline constexpr Message kRestartWhilePaused = message("Restart, while paused");
inline constexpr Message kQuickTurns =
    message("Quick turns are queued, up to three, so two fast presses make a tight U-turn.");
inline constexpr Message kGameIsKept = message("Leaving a game keeps it under Continue.");

inline constexpr Message kMapsHeading = message("On the map");
inline constexpr Message kEdges = message("An edge with no wall leads to the opposite edge.");
inline constexpr Message kPortals = message(
    "Portals come in pairs: go into one and you come out beyond the other, heading the same way.");
inline constexpr Message kOwnTail = message("Following your own tail is safe.");

inline constexpr Message kModesHeading = message("Modes");

} // namespace snake::msg::guide
