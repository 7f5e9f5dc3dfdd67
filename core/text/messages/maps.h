#pragma once

#include "core/text/text.h"

/// What is wrong with a map or its file.
namespace snake::msg::maps {

inline constexpr Message kStartFacesWall = message("This start faces a wall.");

inline constexpr Message kFileTooLarge =
    message("The file is larger than 1 MiB, the limit for a map.");
inline constexpr Message kNotUtf8 =
    message("This line is not UTF-8, so some of its text may be wrong. Save the file as UTF-8.");
inline constexpr Message kNoGrid =
    message("There is no grid: no rows of # for wall and . for floor.");
inline constexpr Message kUnknownCharacter =
    message("Unknown character %1 in the grid. Use %2 or a capital letter.");
inline constexpr Message kPuzzleWithTwists = message("A puzzle may have no twist but the dark.");
inline constexpr Message kProse =
    message("This text is neither a header nor a row, so it is ignored.");
inline constexpr Message kIgnoredLine =
    message("“%1” is ignored: it is neither a header nor a row.");
inline constexpr Message kFirstPartMissing =
    message("The first part of the text is missing. Ask for all of it, or for the file.");
inline constexpr Message kLoneFence =
    message("The text is cut short: it has only one ``` of a pair, so a part is missing. Ask for "
            "all of it, or for the file.");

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
inline constexpr Message kNotSaved =
    message("The map was not saved, as it could not be opened again. %1");

} // namespace snake::msg::maps
