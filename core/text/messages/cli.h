#pragma once

#include "core/text/text.h"

#include <array>

/// All that snake-cli says to people. Its JSON and CSV are never translated.
namespace snake::msg::cli {

inline constexpr Message kSummary =
    message("Snake without a screen, for map makers, bot writers and bug reports.");
inline constexpr Message kCommands = message("Commands:");
inline constexpr Message kMoreHelp = message("snake-cli COMMAND --help lists a command's options.");
inline constexpr Message kRunSummary = message("Plays a script of key presses and ticks.");
inline constexpr Message kReplaySummary =
    message("Plays a recording again, and checks its result.");
inline constexpr Message kCheckSummary = message("Reports on map files.");
inline constexpr Message kConvertSummary =
    message("Writes any map as a clean .snakemap. OUT may be -.");
inline constexpr Message kMapsSummary = message("Lists the built-in maps and your own.");
inline constexpr Message kScoresSummary =
    message("Lists the high scores, or enters recorded games.");
inline constexpr Message kSolveSummary = message("Has the autopilot play, and sums up its games.");

inline constexpr Message kMovesHelp =
    message("U D L R + - press a key, . is a tick, a number repeats; - reads stdin");
inline constexpr Message kJsonHelp = message("print JSON");
inline constexpr Message kTraceHelp = message("print one JSON state a line, for every tick");
inline constexpr Message kRecordHelp = message("write the game as a .snakegame");
inline constexpr Message kNameHelp = message("the player's name in the recording");
inline constexpr Message kAllHelp = message("every game, not the ten best of each table");
inline constexpr Message kCsvHelp = message("print CSV");
inline constexpr Message kGamesHelp =
    message("how many, with seeds counting up from --seed; default 1");
inline constexpr Message kThreadsHelp =
    message("default one for each core; the result is the same");

inline constexpr Message kNoCommand = message("a command is needed: %1; see --help");
inline constexpr Message kUnknownCommand = message("unknown command '%1'; the commands are %2");
inline constexpr Message kMissing = message("%1 is needed; see --help");
inline constexpr Message kForOneGame = message("%1 is for one game only");
inline constexpr Message kBadScriptCharacter =
    message("the script has '%1' at character %2; it takes U D L R + - . and numbers");
inline constexpr Message kScriptEndsInNumber =
    message("the script ends in a number, with nothing to repeat");
inline constexpr Message kScriptTooLarge = message("the script is larger than %1 MiB");
inline constexpr Message kScriptTooLong =
    plural("the script plays more than %1 tick", "the script plays more than %1 ticks");
inline constexpr Message kCannotWriteOutput = message("cannot write to standard output");
inline constexpr Message kWarning = message("warning: %1");

inline constexpr Message kStillRunning = message("Still running");
inline constexpr Message kGameLine = message("%1 · tick %2 · score %3 · length %4 · time %5");
inline constexpr Message kMapIsFine =
    message("%1: ok · %2 · %3×%4 · starts %5 · portal pairs %6 · unreachable cells %7");
inline constexpr Message kMapIsRefused = message("%1: refused");
inline constexpr Message kOwnMap = message("%1 (your own)");
inline constexpr Message kNoScores = message("No scores yet.");
inline constexpr Message kScoreLine =
    plural("%1. %2 point · length %3 · %4 · %5 · %6", "%1. %2 points · length %3 · %4 · %5 · %6")
        .countedBy(2);
inline constexpr Message kEntered = message("%1: entered at rank %2");
inline constexpr Message kAlreadyEntered = message("%1: already there, at rank %2");
inline constexpr Message kTrialLine =
    message("Games %1 · won %2 · lost %3 · stalled %4 · mean fill %5 %");
inline constexpr Message kTimeUpCount = message("out of time %1");
inline constexpr Message kMeanMoves = message("mean moves to win %1");

inline constexpr Message kBackedUp = message("the old %1 has been kept as %2");

} // namespace snake::msg::cli
