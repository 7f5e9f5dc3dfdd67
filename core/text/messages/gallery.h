#pragma once

#include "core/text/text.h"

/// The gallery of maps.
namespace snake::msg::gallery {

inline constexpr Message kNewMap = message("New map");
inline constexpr Message kEdit = message("Edit");
inline constexpr Message kDuplicate = message("Duplicate");
inline constexpr Message kRename = message("Rename…");

inline constexpr Message kBuiltIn = message("Built in");
inline constexpr Message kArena = message("Arena");
inline constexpr Message kYours = message("Yours");
inline constexpr Message kBroken = message("Broken");
inline constexpr Message kBy = message("by %1");
inline constexpr Message kWraps = message("edges wrap");
inline constexpr Message kPortals = message("portals");
inline constexpr Message kStarts = plural("%1 start", "%1 starts");
inline constexpr Message kGoal = message("a level: eat %1");

inline constexpr Message kImportTitle = message("Import a map");
inline constexpr Message kExportTitle = message("Export the map");
inline constexpr Message kRenameTitle = message("Rename");
inline constexpr Message kAskToDelete = message("Delete “%1”? This cannot be undone.");
inline constexpr Message kImportedWithWarnings = message("The map was imported, with warnings:");
inline constexpr Message kThenLine = message("%1\n%2");
inline constexpr Message kAskToReplaceFile = message("%1 already exists. Replace it?");

} // namespace snake::msg::gallery
