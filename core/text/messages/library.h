#pragma once

#include "core/text/text.h"

/// The library of maps and packs.
namespace snake::msg::library {

inline constexpr Message kLibrary = message("Library");
inline constexpr Message kYourMaps = message("Your maps");
inline constexpr Message kBin = message("Bin");
inline constexpr Message kPack = message("Pack");
inline constexpr Message kLevel = message("Level");
inline constexpr Message kShelves = message("Shelves");
inline constexpr Message kNumbered = message("a level's number and name", "%1. %2");

inline constexpr Message kNewLevel = message("New level");
inline constexpr Message kUndo = message("Undo");
inline constexpr Message kEdit = message("Edit");
inline constexpr Message kRename = message("Rename…");
inline constexpr Message kRenameTitle = message("Rename");

} // namespace snake::msg::library
