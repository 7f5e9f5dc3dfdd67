#pragma once

#include "core/text/text.h"

/// Keys, and what they do.
namespace snake::msg {

inline constexpr Message kSpaceKey = message("Space");

inline constexpr Message kKeyList = message("%1 %2");
inline constexpr Message kSteer = message("Steer");
inline constexpr Message kShowPlan = message("Show plan");
inline constexpr Message kMenu = message("Menu");
inline constexpr Message kOneStep = message("One step");
inline constexpr Message kSkip = message("Skip");
inline constexpr Message kChangeSpeed = message("Speed");

} // namespace snake::msg
