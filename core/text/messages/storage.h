#pragma once

#include "core/text/text.h"

/// The words about the data folder and what is in it.
namespace snake::msg::storage {

inline constexpr Message kUnnamedPlayer = message("Player");

inline constexpr Message kSetAside = message("%1 is damaged (%2). It has been kept as %3");
inline constexpr Message kLeftInPlace = message("%1 is damaged (%2). It has been left as it is.");
inline constexpr Message kNotJson =
    message("line %1 is not valid JSON; the settings that could be read still hold");
inline constexpr Message kFileTooLarge = message("it is far too large");
inline constexpr Message kBadSetting =
    message("%1: the value of “%2” is not valid, so the default is used.");
inline constexpr Message kWouldOverwrite =
    message("%1 is damaged, and no copy of it could be kept.");

inline constexpr Message kSettingsNotSaved = message("The settings were not saved. %1");
inline constexpr Message kGameNotKept =
    message("The game was not saved, so it cannot be continued later. %1");
inline constexpr Message kAutosaveFailed = message("The game in progress is not being saved. %1");
inline constexpr Message kResultNotSaved = message("The result of the game was not saved. %1");
inline constexpr Message kNameNotSaved = message("The name was not saved. %1");

inline constexpr Message kOpenElsewhere =
    message("This game is open in another window or terminal.");
inline constexpr Message kOpenElsewhereBrief = message("Open in another program");
inline constexpr Message kNoLongerKept = message("This game is no longer there to continue.");
inline constexpr Message kKeptDetail = message("Score %1 · %2 · %3");

inline constexpr Message kWrapping = message("open edges");
inline constexpr Message kStartLength = message("length %1");
inline constexpr Message kSeed = message("seed %1");
inline constexpr Message kSnakes = plural("%1 snake", "%1 snakes");
inline constexpr Message kOlderTable = message("%1 (earlier version %2)");

inline constexpr Message kShareLine = message("Snake daily %1 · score %2 · length %3 · %4");
inline constexpr Message kShareStreak = plural("%1 · %2 day running", "%1 · %2 days running");

inline constexpr Message kGames = message("Games");
inline constexpr Message kFoodEaten = message("Food eaten");
inline constexpr Message kTimePlayed = message("Time played");
inline constexpr Message kBestScore = message("Best score");
inline constexpr Message kLongestSnake = message("Longest snake");

inline constexpr Message kSettingsNotUnicode =
    message("%1, line %2, is not UTF-8. No setting is saved until you save the file as UTF-8.");

inline constexpr Message kMayBeArriving =
    message("%1 is empty or cut short. It may still be arriving, so it has been left as it is.");
inline constexpr Message kNotUnderstood =
    message("This version cannot read %1 (%2). It has been left as it is.");
inline constexpr Message kDuplicate =
    message("%1 is a second copy of a game, so it does not count. It has been kept as %2");
inline constexpr Message kPushedOut =
    message("To make room under Continue, “%1” was ended with a score of %2.");
inline constexpr Message kGhostNotSaved = message("The ghost was not saved with the game. %1");
inline constexpr Message kEarnsNothing =
    message("This game earns no high score, stars or streak, because %1.");
inline constexpr Message kGamesOwnPlace = message("the game keeps its own files there");

} // namespace snake::msg::storage
