#pragma once

#include "core/text/text.h"

/// Words that the desktop edition's main window and its editor share.
namespace snake::msg {

inline constexpr Message kViewMenu = message("&View");
inline constexpr Message kHelpMenu = message("&Help");
inline constexpr Message kMapEditor = message("Map editor");

inline constexpr Message kStart = message("Start");
inline constexpr Message kSave = message("Save");
inline constexpr Message kCopy = message("Copy");
inline constexpr Message kImport = message("Import…");
inline constexpr Message kExport = message("Export…");
inline constexpr Message kDismiss = message("Dismiss");
inline constexpr Message kClose = message("Close");

inline constexpr Message kWidth = message("Width");
inline constexpr Message kHeight = message("Height");
inline constexpr Message kDimensions = message("%1×%2");

} // namespace snake::msg
