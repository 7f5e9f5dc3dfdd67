#pragma once

#include "core/text/text.h"

/// The desktop edition's high scores and statistics.
namespace snake::msg::desktop {

inline constexpr Message kHowGamesEnded = message("How games ended");
inline constexpr Message kPlotLegend = message("A dot for each game; the line is the best so far");

} // namespace snake::msg::desktop
