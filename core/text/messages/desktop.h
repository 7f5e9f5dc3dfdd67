#pragma once

#include "core/text/text.h"

/// The desktop edition's menus, home screen and ways into a game.
namespace snake::msg::desktop {

inline constexpr Message kGameMenu = message("&Game");
inline constexpr Message kMapsMenu = message("&Maps");
inline constexpr Message kScoresMenu = message("&Scores");
inline constexpr Message kAsksMore = message("%1…");
inline constexpr Message kHome = message("Home");
inline constexpr Message kOpen = message("Open a map or a game");
inline constexpr Message kConsoleEdition = message("Console edition");
inline constexpr Message kGallery = message("All maps");
inline constexpr Message kFullScreen = message("Full screen");
inline constexpr Message kMuteSound = message("Mute");
inline constexpr Message kAbout = message("About Snake");
inline constexpr Message kAboutText =
    message("Snake %1, built with Qt %2\n\nYour scores, maps and settings are in:\n%3");
inline constexpr Message kAnyFile =
    message("Maps and games (*.snakemap *.snakegame *.nsnake *.gnl);;All files (*)");
inline constexpr Message kNoDisplay =
    message("There is no display to open a window on. Run snake-console to play in this terminal.");

inline constexpr Message kNotices = message("Notices");
inline constexpr Message kMoreNotices = message("%1 (%2 more)");
inline constexpr Message kCopied = message("Copied");
inline constexpr Message kCommand = message("Command");
inline constexpr Message kRunThisCommand =
    message("To open the console edition, paste this command into a terminal:");

inline constexpr Message kLetsPlay = message("Let's play");
inline constexpr Message kPlayHint = message("Starts the game that you chose last.");
inline constexpr Message kContinueHint = message("Go on exactly where you left off.");
inline constexpr Message kKeptUnderContinue = message("It is kept under Continue");
inline constexpr Message kKeptGames = plural("%1 unfinished game", "%1 unfinished games");
inline constexpr Message kNothingKept =
    message("There is no unfinished game. One that you leave is kept here.");
inline constexpr Message kFiveAreKept = message(
    "The five latest unfinished games are kept. One that you give up ranks with the score it had.");
inline constexpr Message kGiveUp = message("Give up");
inline constexpr Message kReallyGiveUp =
    message("Give up this game? It ranks with the score it had.\n%1");

inline constexpr Message kChooseLevel = message("Choose a level");
inline constexpr Message kMapPreview = message("Preview of the map");

inline constexpr Message kAutopilot = message("Autopilot");
inline constexpr Message kAutopilotHint =
    message("Watch the autopilot fill any map, as fast as you like.");

inline constexpr Message kGhostRace = message("Ghost race");
inline constexpr Message kGhostHint =
    message("Race a recorded game: the same food, with its snake drawn faintly beside you.");
inline constexpr Message kYourBestToday = message("Your best today");
inline constexpr Message kNoGameToday = message("Score in any ranked game today, then race it.");
inline constexpr Message kAnyRow = message("A game from the high scores");
inline constexpr Message kAnyRowHint = message("Pick a row, then Race.");
inline constexpr Message kFriendsFile = message("A friend's file");
inline constexpr Message kFriendsFileHint = message("Open a .snakegame that someone sent you.");

inline constexpr Message kStreak = plural("%1-day streak", "%1-day streak");
inline constexpr Message kNoStreak = message("Score today to start a streak");
inline constexpr Message kNotPlayedToday = message("You have not played today's game yet.");
inline constexpr Message kCopyResult = message("Copy result to share");

inline constexpr Message kReplayPlay = message("a replay", "Play");
inline constexpr Message kReplayPause = message("Pause");
inline constexpr Message kStepBack = message("One step back");
inline constexpr Message kStepOn = message("One step on");
inline constexpr Message kPosition = message("Position in the replay");
inline constexpr Message kRetry = message("Try saving again");

} // namespace snake::msg::desktop
