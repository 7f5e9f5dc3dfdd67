#pragma once

#include "core/text/text.h"

/// The gallery of maps.
namespace snake::msg::gallery {

inline constexpr Message kEdit = message("Edit");
inline constexpr Message kDuplicate = message("Duplicate");
inline constexpr Message kRename = message("Rename…");

inline constexpr Message kBuiltIn = message("Built in");
inline constexpr Message kYours = message("Yours");

inline constexpr Message kRenameTitle = message("Rename");
inline constexpr Message kThenLine = message("%1\n%2");

} // namespace snake::msg::gallery
