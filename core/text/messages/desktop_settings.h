#pragma once

#include "core/text/text.h"

/// The desktop edition's settings, and its form for choosing a game.
namespace snake::msg::desktop {

inline constexpr Message kGeneralTab = message("General");
inline constexpr Message kGameTab = message("Default game");

inline constexpr Message kLikeTheSystem = message("Same as the system");
inline constexpr Message kTheme = message("Theme");
inline constexpr Message kVolumeLabel = message("Volume");
inline constexpr Message kReduceMotion = message("Reduce motion: no gliding or effects");

inline constexpr Message kEmptyField = message("An empty field of any size");
inline constexpr Message kGearChoice = message("%1 (%2 ms a move)");

inline constexpr Message kKeysHint = message(
    "Click a key, then press the new one. A player alone steers with the keys of players 1 and 2.");
inline constexpr Message kWhileListening =
    message("Esc keeps the old key, and Delete leaves none.");
inline constexpr Message kNoKey = message("None");
inline constexpr Message kKeySlot = message("%1, key %2");
inline constexpr Message kClashingKey = message("%1 (!)");
inline constexpr Message kKeyClash =
    message("%1 is the key for both “%2” and “%3”. Only “%2” will work.");
inline constexpr Message kKeyNotBindable = message("That key cannot be used. Press another.");

} // namespace snake::msg::desktop
