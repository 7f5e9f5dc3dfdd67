#pragma once

#include "core/text/messages/common.h"

/// Words that the desktop edition's main window and its editor share.
namespace snake::msg {

inline constexpr Message kViewMenu = message("&View");
inline constexpr Message kHelpMenu = message("&Help");

inline constexpr Message kSave = message("Save");
inline constexpr Message kCopy = message("Copy");
inline constexpr Message kDismiss = message("Dismiss");
inline constexpr Message kClose = message("Close");

} // namespace snake::msg
