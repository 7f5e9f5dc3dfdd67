#pragma once

#include "core/text/text.h"

/// The desktop edition's board, its banners and its themes.
namespace snake::msg::board {

inline constexpr Message kBoard = message("Game board");
inline constexpr Message kPanel = message("Game figures");
inline constexpr Message kOverview = message("Overview of the map");
inline constexpr Message kStars = message("%1 of 3 stars");
inline constexpr Message kNewBest = message("New best!");

inline constexpr Message kGoOn = message("Resume");
inline constexpr Message kNextRound = message("Next round");
inline constexpr Message kNextLevel = message("Next level");
inline constexpr Message kPlayAgain = message("Play again");
inline constexpr Message kWatchAgain = message("Watch again");

inline constexpr Message kThemeIsNotJson = message("The theme %1 is not JSON: %2");
inline constexpr Message kThemeLacks = message("The theme %1 has no valid \"%2\"");

} // namespace snake::msg::board
