#pragma once

#include "core/text/text.h"

/// What can go wrong with a file, and why.
namespace snake::msg::files {

inline constexpr Message kCannotRead = message("Cannot read %1: %2");
inline constexpr Message kCannotWrite = message("Cannot write %1: %2");

inline constexpr Message kNotAllowed = message("permission is denied");
inline constexpr Message kDiskFull = message("the disk is full");
inline constexpr Message kIsFolder = message("it is a folder");
inline constexpr Message kNotFolder = message("a file is where a folder should be");

inline constexpr Message kCannotStart = message("Cannot start %1 (system error %2).");

} // namespace snake::msg::files
