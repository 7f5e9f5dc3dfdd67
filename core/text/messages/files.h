#pragma once

#include "core/text/text.h"

/// What can go wrong with a file, and why.
namespace snake::msg::files {

inline constexpr Message kCannotRead = message("Cannot read %1: %2");
inline constexpr Message kCannotWrite = message("Cannot write %1: %2");
inline constexpr Message kCannotMakeFolder = message("Cannot make the folder %1: %2");
inline constexpr Message kCannotDelete = message("Cannot delete %1: %2");
inline constexpr Message kCannotMove = message("Cannot move %1: %2");

inline constexpr Message kMissing = message("there is no such file or folder");
inline constexpr Message kNotAllowed = message("permission is denied");
inline constexpr Message kReadOnly = message("the disk is read-only");
inline constexpr Message kDiskFull = message("the disk is full");
inline constexpr Message kIsFolder = message("it is a folder");
inline constexpr Message kNotFolder = message("a file is where a folder should be");
inline constexpr Message kNameTooLong = message("the name is too long");
inline constexpr Message kInUse = message("another program is using it");
inline constexpr Message kTooLarge = message("it is larger than the limit of %1");

} // namespace snake::msg::files
