#pragma once

#include "core/text/text.h"

/// The welcome and "How to play".
namespace snake::msg::guide {

inline constexpr Message kWelcome = message("Welcome to Snake");
inline constexpr Message kAimHeading = message("The aim");
inline constexpr Message kAim = message("Eat to grow and score. Don't hit a wall or yourself.");
inline constexpr Message kWinning = message("Fill the whole board and you win.");

inline constexpr Message kEatTitle = message("guide", "Eat");
inline constexpr Message kEat = message("Each food scores points and makes you one cell longer.");
inline constexpr Message kCrashTitle = message("guide", "Don't crash");
inline constexpr Message kCrash =
    message("Hit a wall, another snake or yourself, and you are out.");

inline constexpr Message kRestartWhilePaused = message("Restart, while paused");
inline constexpr Message kQuickTurns =
    message("Quick turns are queued, up to three, so two fast presses make a tight U-turn.");
inline constexpr Message kGameIsKept = message("Leaving a game keeps it under Continue.");

inline constexpr Message kMapsHeading = message("On the map");
inline constexpr Message kEdgesTitle = message("guide", "Open edges");
inline constexpr Message kEdges =
    message("Where an edge has no wall, you go out on one side and come back on the other.");
inline constexpr Message kPortalsTitle = message("guide", "Portals");
inline constexpr Message kPortals = message(
    "Go into one and you come out of the other with the same letter, heading the same way.");
inline constexpr Message kOwnTailTitle = message("guide", "Your tail");
inline constexpr Message kOwnTail = message("It moves on as you do, so following it is safe.");

inline constexpr Message kArcadeHeading = message("Bonuses in Arcade");
inline constexpr Message kBonuses =
    message("A bonus appears after every %1 foods. Reach it before its time runs out.");
inline constexpr Message kMultiplierTitle = message("guide", "Multiplier");
inline constexpr Message kMultiplier = message(
    "Each food makes the next worth more, up to ×%1. Take too long and you are back at ×1.");
inline constexpr Message kExtraPointsTitle = message("guide", "Extra points");
inline constexpr Message kExtraPoints = message("Worth five foods, and you don't grow.");
inline constexpr Message kSlowDownTitle = message("guide", "Slow down");
inline constexpr Message kSlowDown = message("You go slower for the next %1 moves.");
inline constexpr Message kShrinkTitle = message("guide", "Shrink");
inline constexpr Message kShrink = message("Snips up to %1 cells off your tail.");

inline constexpr Message kModesHeading = message("Modes");

} // namespace snake::msg::guide
