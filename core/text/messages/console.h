#pragma once

#include "core/text/text.h"

/// The console edition's own words.
namespace snake::msg::console {

inline constexpr Message kLeaveInputMethod = message(
    "If a Chinese input method takes the letter keys, press Shift to switch it to English.");
inline constexpr Message kNeedsTerminal =
    message("this game needs a terminal; to play without one, use snake-cli");
inline constexpr Message kUnusableTerminal =
    message("the terminal type \"%1\" is unknown or cannot move its cursor; try TERM=xterm");
inline constexpr Message kSizeNeeded = message("It needs %1 and has %2");

// What keys do.
inline constexpr Message kMove = message("Move");
inline constexpr Message kChoose = message("Choose");
inline constexpr Message kScroll = message("Scroll");
inline constexpr Message kBegin = message("Begin");
inline constexpr Message kNotice = message("Notice");

// High scores.
inline constexpr Message kSaveAs = message("Save as:");
inline constexpr Message kNumberFromTo = message("%1: a whole number from %2 to %3");

// Settings.
inline constexpr Message kLook = message("Look");

inline constexpr Message kSecondKey = message("Second key");

// The legend.
inline constexpr Message kWall = message("wall");
inline constexpr Message kYou = message("you");
inline constexpr Message kFood = message("food");
inline constexpr Message kPortal = message("portal");
inline constexpr Message kBonus = message("bonus");

} // namespace snake::msg::console
