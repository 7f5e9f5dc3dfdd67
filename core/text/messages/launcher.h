#pragma once

#include "core/text/text.h"

/// Why one edition could not open the other.
namespace snake::msg::launcher {

inline constexpr Message kCannotStart = message("Cannot start %1 (system error %2).");

} // namespace snake::msg::launcher
