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
inline constexpr Message kMapEditor = message("Map editor");
inline constexpr Message kConsoleEdition = message("Console edition");
inline constexpr Message kDesktopEdition = message("Desktop edition");
inline constexpr Message kGiveUp = message("Give up");
inline constexpr Message kStart = message("Start");
inline constexpr Message kImport = message("Import…");
inline constexpr Message kExport = message("Export…");
inline constexpr Message kExportedTo = message("Exported to %1");
inline constexpr Message kBack = message("Back");

inline constexpr Message kMode = message("Mode");
inline constexpr Message kMap = message("Map");
inline constexpr Message kMaps = message("Maps");
inline constexpr Message kSize = message("Size");
inline constexpr Message kWidth = message("Width");
inline constexpr Message kHeight = message("Height");
inline constexpr Message kDimensions = message("%1×%2");
inline constexpr Message kBrokenMap = message("broken");
inline constexpr Message kFoods = message("Foods");
inline constexpr Message kWrapEdges = message("Wrap around the edges");
inline constexpr Message kStartingGear = message("Starting gear");
inline constexpr Message kPlayers = message("Players");
inline constexpr Message kBots = message("Bots");
inline constexpr Message kBotStrength = message("Bot strength");
inline constexpr Message kNumberOfFoods = plural("%1 food", "%1 foods");
inline constexpr Message kLevelNumber = message("Level %1");
inline constexpr Message kStarCount = plural("%1 / %2 star", "%1 / %2 stars").countedBy(2);

inline constexpr Message kStreak = plural("%1-day streak", "%1-day streak");
inline constexpr Message kCopyResult = message("Copy result");
inline constexpr Message kRetrySave = message("Try saving again");
inline constexpr Message kYouRank = message("You're number %1");
inline constexpr Message kPressToAddName = message("Press %1 to add your name.");
inline constexpr Message kYourName = message("Your name");
inline constexpr Message kEnterName = message("Enter your name");
inline constexpr Message kChangeName = message("Change name");
inline constexpr Message kWithKey = message("%1 (%2)");

inline constexpr Message kLikeTheSystem = message("Same as the system");
inline constexpr Message kKeyMoved = message("%1 is no longer the key for “%2”.");
inline constexpr Message kPlayerName = message("Player name");
inline constexpr Message kLanguage = message("Language");
inline constexpr Message kKeys = message("Keys");
inline constexpr Message kPressAKey = message("Press a key");
inline constexpr Message kRestoreDefaults = message("Restore defaults");

inline constexpr Message kTable = message("Table");
inline constexpr Message kClearTable = message("Clear table");
inline constexpr Message kNoScoresYet =
    message("No scores yet. Score in a game, or import a friend's.");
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
inline constexpr Message kKeepBoth = message("Keep both");
inline constexpr Message kReplace = message("Replace");
inline constexpr Message kDelete = message("Delete");

/// Joins two short facts on one line.
inline constexpr Message kPair = message("%1 · %2");

/// A place in a file, or a file, and what is wrong there.
inline constexpr Message kInFile = message("%1: %2");

} // namespace snake::msg
