#pragma once

#include "core/text/text.h"

namespace snake::msg {

inline constexpr Message kBestTimes = message("Best times");

} // namespace snake::msg
