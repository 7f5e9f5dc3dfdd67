#pragma once

#include "core/text/text.h"

/// Why a `.snakegame` is refused. Each follows the name of the file.
namespace snake::msg::recordings {

inline constexpr Message kEmpty = message("the file is empty");
inline constexpr Message kNotRecording = message("this is not a recording of a Snake game");
inline constexpr Message kNewer = message("a later version of Snake wrote this (format %1)");
inline constexpr Message kCutShort = message("the recording is cut short: the line %1 is missing");
inline constexpr Message kTextAfterEnd =
    message("a second game follows the first, and a file may hold only one");
inline constexpr Message kNotField = message("line %1 is not of the form “key: value”");
inline constexpr Message kFieldTwice = message("line %1 gives “%2” a second time");
inline constexpr Message kFieldMissing = message("the line “%1” is missing");
inline constexpr Message kBadValue = message("line %1: “%2” cannot be “%3”");
inline constexpr Message kBadMap = message("its map is damaged: %1");
inline constexpr Message kUnplayableMap = message("its map cannot be played with these rules");
inline constexpr Message kBadInputs = message("its inputs are damaged at “%1”");
inline constexpr Message kChanged =
    message("its map, rules or inputs have changed since it was recorded");
inline constexpr Message kWrongScore = message("it claims a score of %1, but playing it gives %2");
inline constexpr Message kWrongOutcome =
    message("playing it does not give the result that it claims");

inline constexpr Message kTooLarge = message("the recording is larger than the limit of %1 MiB");
inline constexpr Message kTooManyTicks = plural("the game is longer than the limit of %1 tick",
                                                "the game is longer than the limit of %1 ticks");
inline constexpr Message kTooManyRounds = plural("the match is longer than the limit of %1 round",
                                                 "the match is longer than the limit of %1 rounds");

inline constexpr Message kUnranked = message("games of this kind are not ranked");
inline constexpr Message kByAutopilot = message("the autopilot’s games are not ranked");
inline constexpr Message kStillRunning = message("the game is not finished");
inline constexpr Message kNoScore = message("the game scored nothing");
inline constexpr Message kForeignRules = message("its map or rules are not those of the mode “%1”");

inline constexpr Message kNotUnicode = message("line %1 is not UTF-8; save the file as UTF-8");

} // namespace snake::msg::recordings
