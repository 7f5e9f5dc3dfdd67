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

inline constexpr Message kMapPreview = message("Preview of the map");

inline constexpr Message kReplayPlay = message("a replay", "Play");
inline constexpr Message kReplayPause = message("Pause");
inline constexpr Message kStepBack = message("One step back");
inline constexpr Message kStepOn = message("One step on");
inline constexpr Message kPosition = message("Position in the replay");

} // namespace snake::msg::desktop
