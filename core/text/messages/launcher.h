#pragma once

#include "core/text/text.h"

/// Why one edition could not open the other.
namespace snake::msg::launcher {

inline constexpr Message kNotInstalled = message("That edition is not installed: %1 is missing.");
inline constexpr Message kNoTerminal = message("No terminal could be opened.");
inline constexpr Message kCannotStart = message("Cannot start %1 (system error %2).");
inline constexpr Message kStoppedAtOnce = message("%1 stopped as soon as it started.");

} // namespace snake::msg::launcher
