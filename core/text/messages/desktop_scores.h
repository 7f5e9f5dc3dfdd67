#pragma once

#include "core/text/text.h"

/// The desktop edition's high scores and statistics.
namespace snake::msg::desktop {

inline constexpr Message kTable = message("Table");
inline constexpr Message kShowAll = message("Show all %1");
inline constexpr Message kNoScoresYet =
    message("No scores yet. Finish a game, and it will be here.");
inline constexpr Message kRaceTip =
    message("Play the same game, with this one as a ghost beside you");
inline constexpr Message kAddToScores = message("Add to the high scores");
inline constexpr Message kExportTitle = message("Export the game");
inline constexpr Message kImportTitle = message("Import a game");
inline constexpr Message kGameFiles = message("Snake games (*.snakegame);;All files (*)");
inline constexpr Message kExported = message("Exported to %1");
inline constexpr Message kImported = message("Imported at rank %1.");
inline constexpr Message kAlreadyImported = message("That game is here already, at rank %1.");
inline constexpr Message kClearTable = message("Clear table");
inline constexpr Message kReallyClear = message("Delete every game in this table, for good?\n%1");

inline constexpr Message kYouRank = message("You rank number %1");
inline constexpr Message kYourName = message("Your name");
inline constexpr Message kNameFirst = message("First type your name below, and press Enter");

inline constexpr Message kHowGamesEnded = message("How games ended");
inline constexpr Message kPlotLegend = message("A dot for each game; the line is the best so far");

} // namespace snake::msg::desktop
