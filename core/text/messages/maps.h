#pragma once

#include "core/text/text.h"

#include <array>

/// What is wrong with a map or its file, and the worlds of the campaign.
namespace snake::msg::maps {

inline constexpr Message kAtLine = message("line %1");
inline constexpr Message kAtColumn = message("line %1, column %2");
inline constexpr Message kFileAndPlace = message("%1, %2");

inline constexpr Message kNoFloor = message("The map has no floor.");
inline constexpr Message kLonePortal =
    message("Portal %1 has no twin: its letter must be there exactly twice.");
inline constexpr Message kExtraPortal =
    plural("Portal %1 is there %2 time: its letter must be there exactly twice.",
           "Portal %1 is there %2 times: its letter must be there exactly twice.");
inline constexpr Message kExtraStart = plural("The map has %1 start, and may have six at most.",
                                              "The map has %1 starts, and may have six at most.");
inline constexpr Message kNoStart = message("The map has no start, so the game chooses one.");
inline constexpr Message kUnreachable =
    plural("One cell of floor cannot be reached.", "%1 cells of floor cannot be reached.");
inline constexpr Message kStartCutOff = message("This start cannot reach the first start.");
inline constexpr Message kStartFacesWall = message("This start faces a wall.");
inline constexpr Message kStrandedFood =
    plural("This opening food is in a dead end or out of reach, so it is left out.",
           "%1 opening foods are in dead ends or out of reach, so they are left out.");
inline constexpr Message kMostlyDeadEnds =
    message("Most of the floor is dead ends, where a snake cannot turn round.");

inline constexpr Message kFileTooLarge =
    message("The file is larger than 1 MiB, the limit for a map.");
inline constexpr Message kNewerVersion =
    message("This map is in version %1 of the format, and this program knows only version %2. "
            "Open it in a newer Snake.");
inline constexpr Message kNoGrid =
    message("There is no grid: no rows of # for wall and . for floor.");
inline constexpr Message kWrongSize =
    message("The grid is %1×%2, but each side must be %3 to %4 cells.");
inline constexpr Message kQuotedCharacter = message("“%1”");
inline constexpr Message kNumberedCharacter = message("“%1” (U+%2)");
inline constexpr Message kTabCharacter = message("(a tab)");
inline constexpr Message kUnknownCharacter =
    message("Unknown character %1 in the grid. Use # . * ^ v < > or a capital letter.");
inline constexpr Message kShortRow =
    plural("This row has %1 cell, not %2, so it is padded with floor.",
           "This row has %1 cells, not %2, so it is padded with floor.");
inline constexpr Message kProse =
    message("This text is neither a header nor a row, so it is ignored.");
inline constexpr Message kNotUtf8 =
    message("This line is not UTF-8, so some of its text may be wrong. Save the file as UTF-8.");

inline constexpr Message kRepeatedKey =
    message("“%1” is given more than once; the last one counts.");
inline constexpr Message kBadGoal =
    message("The goal is not a positive whole number, so it is ignored.");
inline constexpr Message kBadSeed =
    message("The seed is not a whole number from 0 to 18446744073709551615, so it is ignored.");
inline constexpr Message kBadStarMoves =
    message("star-moves is not two positive whole numbers, such as “120 160”, so it is ignored.");
inline constexpr Message kBadRivals =
    message("rivals is not a number from 0 to 5, so it is ignored.");
inline constexpr Message kTooFewStartsForRivals =
    plural("The player and the rivals need %1 start, but the map has %2.",
           "The player and the rivals need %1 starts, but the map has %2.");

inline constexpr Message kNsnakeWithoutEnd =
    message("This nSnake level has a line “start” but no line “end” after its grid.");
inline constexpr Message kNsnakeHeadInWall =
    message("The level starts inside a wall, so the game chooses another start.");
inline constexpr Message kUnknownNibblesCharacter =
    message("Unknown character %1 in this GNOME Nibbles level.");
inline constexpr Message kRandomWarp =
    message("Warp Q leads to a random place, so it becomes floor.");
inline constexpr Message kOneWayWarp =
    message("Warp %1 is not a two-way warp, so it becomes floor.");
inline constexpr Message kCrampedWarp =
    message("Warp %1 has no room for 2×2 cells, so it becomes floor.");
inline constexpr Message kNoLettersForWarp =
    message("No portal letters are left for warp %1, so it becomes floor.");

inline constexpr Message kUntitled = message("Untitled");
inline constexpr Message kNoSuchMap = message("There is no map or file called “%1”.");
inline constexpr Message kBuiltInIsFixed =
    message("A built-in map cannot be changed. Make a copy of it.");
inline constexpr Message kNameIsEmpty = message("A map needs a name.");
inline constexpr Message kNotSaved =
    message("The map was not saved, as it could not be opened again. %1");
inline constexpr Message kNoSuchLevel =
    message("There is no level %1: the campaign has levels 1 to %2.");

struct WorldWords {
    Message name;
    Message idea;
};

/// In the order of play.
inline constexpr std::array kWorlds{
    WorldWords{message("The Walled Garden"),
               message("Walls: look ahead, and take the short way round.")},
    WorldWords{message("The Open Sea"),
               message("Wrapping: leave by one edge and come in by the other.")},
    WorldWords{message("The Star Gates"),
               message("Portals: go in at one and come out of its twin.")},
    WorldWords{message("The Old Town"), message("Narrow ways: know the way out before you go in.")},
    WorldWords{message("The Snake Pit"), message("Rivals: other snakes want your food.")},
};

inline constexpr Message kEmptyLineInGrid =
    message("This empty line is ignored. If it is a row of floor, write it with dots.");

} // namespace snake::msg::maps
