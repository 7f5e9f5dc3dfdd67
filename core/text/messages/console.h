#pragma once

#include "core/text/text.h"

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
inline constexpr Message kDesktopOpened = message("The desktop edition is opening.");
inline constexpr Message kWorld = message("World");
inline constexpr Message kCopied = message("Sent to the clipboard, if this terminal allows it.");

// The end of a game.
inline constexpr Message kReplay = message("Replay");

// High scores.
inline constexpr Message kPathOfFile = message("The path of the file:");
inline constexpr Message kSaveAs = message("Save as:");
inline constexpr Message kNumberFromTo = message("%1: a whole number from %2 to %3");
inline constexpr Message kSort = message("Sort");
inline constexpr Message kReplaceFile = message("%1 exists. Replace it?");
inline constexpr Message kUpTo = message("up to %1");

// Settings.
inline constexpr Message kLook = message("Look");
inline constexpr Message kLookFallsBack =
    message("This terminal cannot show that look, and uses ASCII.");

inline constexpr Message kAskRestore =
    message("Put the settings on this page back to their defaults, in both editions?");
inline constexpr Message kSecondKey = message("Second key");
inline constexpr Message kUnbind = message("Unbind");

// The legend.
inline constexpr Message kWall = message("wall");
inline constexpr Message kYou = message("you");
inline constexpr Message kFood = message("food");
inline constexpr Message kPortal = message("portal");
inline constexpr Message kBonus = message("bonus");

} // namespace snake::msg::console
