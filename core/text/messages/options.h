#pragma once

#include "core/text/text.h"

/// The options that all three programs share, and what can be wrong with a choice of game.
namespace snake::msg::options {

inline constexpr Message kUsage = message("Usage: %1");
inline constexpr Message kOptions = message("Options:");
inline constexpr Message kDesktopSummary =
    message("Plays Snake in a window. FILE is a map or a recording to open.");
inline constexpr Message kConsoleSummary =
    message("Plays Snake in the terminal. FILE is a map or a recording to open.");

inline constexpr Message kModeHelp =
    message("classic (default), dash, arcade, timed, campaign, versus, daily, practice");
inline constexpr Message kMapHelp = message("a built-in map, one of your own, or a file");
inline constexpr Message kSizeHelp = message("an empty field with a floor of W×H, each 4 to 254");
inline constexpr Message kWrapHelp = message("leave out the outer wall, so that the edges wrap");
inline constexpr Message kFoodsHelp = message("food on the board at once, 1 to 99");
inline constexpr Message kLengthHelp = message("length at the start, 1 to 65536");
inline constexpr Message kGearHelp = message("the starting gear, 1 (slowest) to 11; default 5");
inline constexpr Message kSeedHelp = message("0 to 18446744073709551615; random if left out");
inline constexpr Message kLevelHelp = message("the campaign's level, 1 (default) to 40");
inline constexpr Message kDateHelp =
    message("the day of the daily challenge; default today, in UTC");
inline constexpr Message kPlayersHelp = message("people in versus, 1 (default) to 4");
inline constexpr Message kBotsHelp = message("bots in versus, 0 to 5; default 1 if you play alone");
inline constexpr Message kStrengthHelp = message("of the bots: easy, normal (default) or hard");
inline constexpr Message kGhostHelp = message("race a recording, on its own map, rules and seed");
inline constexpr Message kAutopilotHelp = message("watch the autopilot play");
inline constexpr Message kLanguageHelp =
    message("the language; otherwise the setting, or the system's");
inline constexpr Message kDataFolderHelp = message("where scores, maps and settings live");
inline constexpr Message kHelpHelp = message("show this help");
inline constexpr Message kVersionHelp = message("show the version");

inline constexpr Message kUnknownOption = message("unknown option %1; see --help");
inline constexpr Message kNeedsValue = message("%1 needs a value");
inline constexpr Message kTakesNoValue = message("%1 takes no value");
inline constexpr Message kUnexpectedArgument = message("unexpected argument '%1'; see --help");
inline constexpr Message kExclude = message("%1 and %2 cannot be used together");
inline constexpr Message kOnlyInMode = message("%1 is only for --mode %2");
inline constexpr Message kNotInMode = message("%1 cannot be used with --mode %2");
inline constexpr Message kBadNumber = message("%1 must be a whole number from %2 to %3, not '%4'");
inline constexpr Message kBadSize = message("--size must be WxH, each from %1 to %2, not '%3'");
inline constexpr Message kBadWord = message("%1 must be one of %2, not '%3'");
inline constexpr Message kBadDate = message("--date must be a date such as 2026-12-25, not '%1'");

inline constexpr Message kWrongSnakeCount = message("Versus takes 2 to %1 snakes, not %2");
inline constexpr Message kTooFewStarts =
    plural("%1 snake needs as many starts, and the map \"%2\" has %3",
           "%1 snakes need as many starts, and the map \"%2\" has %3");
inline constexpr Message kNoGoal =
    message("The map \"%1\" has no goal, so it cannot be played as a level");
inline constexpr Message kGhostOfMatch = message("A versus match cannot be raced");

inline constexpr Message kNoEffectWithout = message("%1 has no effect without %2");
inline constexpr Message kNoEffectWith = message("%1 has no effect with %2");
inline constexpr Message kNoGears = message("--gear has no effect, since this game has no gears");
inline constexpr Message kNoBots = message("--strength has no effect, since no bots play");
inline constexpr Message kNoBorder =
    message("--wrap has no effect, since this map has no ring of wall to leave out");

} // namespace snake::msg::options
