#pragma once

#include "core/text/text.h"

#include <array>

/// The console edition's own words.
namespace snake::msg::console {

inline constexpr Message kNeedsTerminal =
    message("this game needs a terminal; to play without one, use snake-cli");
inline constexpr Message kUnusableTerminal =
    message("the terminal type \"%1\" is unknown or cannot move its cursor; try TERM=xterm");
inline constexpr Message kTooSmall = message("Terminal too small");
inline constexpr Message kSizeNeeded = message("It needs %1 and has %2");
inline constexpr Message kWidthByHeight = message("%1x%2");
inline constexpr Message kNoChinese =
    message("This terminal cannot show Chinese; it needs a UTF-8 locale.");

// What keys do.
inline constexpr Message kMove = message("Move");
inline constexpr Message kChoose = message("Choose");
inline constexpr Message kChange = message("Change");
inline constexpr Message kScroll = message("Scroll");
inline constexpr Message kYes = message("Yes");
inline constexpr Message kNo = message("No");
inline constexpr Message kBegin = message("Begin");
inline constexpr Message kNotice = message("Notice");

// The menus.
inline constexpr Message kTagline = message("console edition");
inline constexpr Message kDesktopEdition = message("Desktop edition");
inline constexpr Message kDesktopOpened = message("The desktop edition is opening.");
inline constexpr Message kKeptCount = plural("%1 game", "%1 games");
inline constexpr Message kRaceFile = message("Race a recording");
inline constexpr Message kRaceFileHelp =
    message("Race a friend's game on its own seed, with its ghost beside you.");
inline constexpr Message kPathOfGame = message("The path of a .snakegame file:");
inline constexpr Message kMapsOwnSize = message("As the map");
inline constexpr Message kEmptyField = message("Empty field");
inline constexpr Message kYourMap = message("yours");
inline constexpr Message kBrokenMap = message("broken");
inline constexpr Message kNoSuchMaps =
    message("None of your maps has a goal. The desktop's editor sets one.");
inline constexpr Message kOwnLevels = message("Your levels");
inline constexpr Message kWorld = message("World");
inline constexpr Message kWorldTitle = message("World %1 of %2: %3");
inline constexpr Message kNumbered = message("%1  %2");
inline constexpr Message kStreak = message("Streak: %1");
inline constexpr Message kCopyResult = message("Copy the result");
inline constexpr Message kCopied = message("Sent to the clipboard, if this terminal allows it.");

// The end of a game.
inline constexpr Message kEnterName = message("Rank %1! Enter your name:");
inline constexpr Message kNameKeys = message("Enter to save, Esc to skip");
inline constexpr Message kPressToRetry = message("Press T to try saving again");
inline constexpr Message kSaved = message("Saved.");
inline constexpr Message kPressToCopy = message("Press C to copy");
inline constexpr Message kReplay = message("Replay");

// High scores.
inline constexpr Message kNoScores = message("No scores yet. Play a game, or import a friend's.");
inline constexpr Message kTable = message("switch tables", "Table");
inline constexpr Message kSort = message("Sort");
inline constexpr Message kExport = message("Export");
inline constexpr Message kImport = message("Import");
inline constexpr Message kClear = message("Clear");
inline constexpr Message kSaveGameAs = message("Save the game as:");
inline constexpr Message kReplaceFile = message("%1 exists. Replace it?");
inline constexpr Message kSavedAs = message("Saved as %1");
inline constexpr Message kClearTable = message("Delete every game of \"%1\"?");
inline constexpr Message kUpTo = message("up to %1");

// Settings.
inline constexpr Message kAskName = message("The name to suggest for a high score:");
inline constexpr Message kSystemLanguage = message("System");
inline constexpr Message kLook = message("Look");
inline constexpr Message kLookFallsBack =
    message("This terminal cannot show that look, and uses ASCII.");

/// In the order of Look.
inline constexpr std::array kLookNames{message("Shapes"), message("Retro"), message("Blocks"),
                                       message("ASCII")};
inline constexpr Message kAskRestore =
    message("Put the settings of both editions back to their defaults? Scores and maps stay.");
inline constexpr Message kSetKey = message("Set");
inline constexpr Message kSecondKey = message("Second key");
inline constexpr Message kUnbind = message("Unbind");
inline constexpr Message kKeyClash = message("%1 is the key for \"%2\". Take it from there?");

// The legend.
inline constexpr Message kWall = message("wall");
inline constexpr Message kYou = message("you");
inline constexpr Message kFood = message("food");
inline constexpr Message kPortal = message("portal");
inline constexpr Message kBonus = message("bonus");

} // namespace snake::msg::console
