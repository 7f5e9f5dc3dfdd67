#pragma once

#include "core/text/text.h"

/// The desktop edition's own words.
namespace snake::msg::desktop {

inline constexpr Message kAsksMore = message("%1…");
inline constexpr Message kHome = message("Home");
inline constexpr Message kOpen = message("Open a map or a game");

inline constexpr Message kCopied = message("Copied");

inline constexpr Message kLetsPlay = message("Let's play");

inline constexpr Message kReplayPlay = message("a replay", "Play");
inline constexpr Message kStepBack = message("One step back");
inline constexpr Message kStepOn = message("One step forward");
inline constexpr Message kTheme = message("Theme");
inline constexpr Message kKeySlot = message("%1, key %2");

} // namespace snake::msg::desktop
