#pragma once

#include "core/text/text.h"

/// Words that many screens of both editions share.
namespace snake::msg {

inline constexpr Message kSnake = message("Snake");

inline constexpr Message kPlay = message("Play");
inline constexpr Message kContinue = message("Continue");
inline constexpr Message kNewGame = message("New game");
inline constexpr Message kHighScores = message("High scores");
inline constexpr Message kStatistics = message("Statistics");
inline constexpr Message kSettings = message("Settings");
inline constexpr Message kHowToPlay = message("How to play");
inline constexpr Message kQuit = message("Quit");
inline constexpr Message kWatch = message("Watch");
inline constexpr Message kWatchAutopilot = message("Watch the autopilot");
inline constexpr Message kRace = message("Race");
inline constexpr Message kRaceYourBest = message("Race your best");
inline constexpr Message kBack = message("Back");

inline constexpr Message kMode = message("Mode");
inline constexpr Message kMap = message("Map");
inline constexpr Message kMaps = message("Maps");
inline constexpr Message kSize = message("Size");
inline constexpr Message kFoods = message("Foods");
inline constexpr Message kWrapEdges = message("Wrap round the edges");
inline constexpr Message kStartingGear = message("Starting gear");
inline constexpr Message kPlayers = message("Players");
inline constexpr Message kBots = message("Bots");
inline constexpr Message kBotStrength = message("Bot strength");
inline constexpr Message kNumberOfFoods = plural("%1 food", "%1 foods");
inline constexpr Message kLevelNumber = message("Level %1");
inline constexpr Message kStarCount = plural("%1 / %2 star", "%1 / %2 stars").countedBy(2);

inline constexpr Message kPlayerName = message("Player name");
inline constexpr Message kLanguage = message("Language");
inline constexpr Message kKeys = message("Keys");
inline constexpr Message kPressAKey = message("Press a key");
inline constexpr Message kRestoreDefaults = message("Restore defaults");

inline constexpr Message kRank = message("Rank");
inline constexpr Message kName = message("Name");
inline constexpr Message kScore = message("Score");
inline constexpr Message kLength = message("Length");
inline constexpr Message kTime = message("Time");
inline constexpr Message kDate = message("Date");
inline constexpr Message kScoresOverTime = message("Scores over time");
inline constexpr Message kAskToDeleteGame = message("Delete the game in which %1 scored %2?");

inline constexpr Message kOn = message("On");
inline constexpr Message kOff = message("Off");
inline constexpr Message kOk = message("OK");
inline constexpr Message kCancel = message("Cancel");
inline constexpr Message kDelete = message("Delete");

/// Joins two short facts on one line.
inline constexpr Message kPair = message("%1 · %2");

/// A place in a file, or a file, and what is wrong there.
inline constexpr Message kInFile = message("%1: %2");

} // namespace snake::msg
