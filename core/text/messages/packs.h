#pragma once

#include "core/text/text.h"

/// Packs of levels, and sharing them.
namespace snake::msg::packs {

inline constexpr Message kLevelPacks = message("Level packs");
inline constexpr Message kNewPack = message("New pack");
inline constexpr Message kPaste = message("Paste");
inline constexpr Message kCopyForChat = message("Copy for a chat");
inline constexpr Message kAdd = message("Add");
inline constexpr Message kUpdate = message("Update");
inline constexpr Message kShow = message("Show");
inline constexpr Message kLevelCount = plural("%1 level", "%1 levels");
inline constexpr Message kProved =
    plural("Proved: it can be passed in %1 move", "Proved: it can be passed in %1 moves");
inline constexpr Message kYourBest = message("Your best: %1");
inline constexpr Message kWatchSolution = message("Watch the solution");

} // namespace snake::msg::packs
