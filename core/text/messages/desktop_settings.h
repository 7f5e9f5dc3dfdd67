#pragma once

#include "core/text/text.h"

/// The desktop edition's settings, and its form for choosing a game.
namespace snake::msg::desktop {

inline constexpr Message kTheme = message("Theme");

inline constexpr Message kKeysHint = message(
    "Click a key, then press the new one. A player alone steers with the keys of players 1 and 2.");
inline constexpr Message kWhileListening =
    message("Esc keeps the old key, and Delete leaves none.");
inline constexpr Message kNoKey = message("None");
inline constexpr Message kKeySlot = message("%1, key %2");
inline constexpr Message kKeyNotBindable = message("That key cannot be used. Press another.");

} // namespace snake::msg::desktop
