#pragma once

#include "core/formats/map/map_source.h"
#include "core/model/map.h"
#include "core/text/messages/maps.h"

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace snake {

using LineTest = std::function<bool(const SourceLine&)>;

/// What a file of any format says, before the map is checked. It points into the MapSource.
struct ParsedMap {
    Map map;
    std::vector<SourceLine> rows; ///< The line of each row of the grid.
    std::vector<MapNote> warnings;
    std::vector<MapNote> errors;
    std::vector<MapNote> idleKeys; ///< Warnings of keys that do nothing here, and are kept.
    std::optional<int> solutionLine;
    bool isPlainSnakemap = false; ///< Not another game's level, and with no comments.
    bool hasEndMarks = false;
    bool lacksRows = false; ///< It is refused for having too few.

    /// With the place in the file of `cell`, if there is one.
    [[nodiscard]] MapNote noteAt(std::optional<Cell> cell, Text message) const;

    /// One warning for each run of `lines` that `isProse`.
    void warnOfProse(SourceLines lines, const LineTest& isProse);
};

/// For a line that is ignored within a map or a pack, where it may have been meant as a part of it.
[[nodiscard]] MapNote noteOfIgnored(const SourceLine& line);

/// How one format writes its cells.
struct GridAlphabet {
    std::optional<Tile> (*tileOf)(char32_t character); ///< Nothing for an unknown character.
    /// `%1` is the character, and `%2` the symbols of a `.snakemap`.
    Message unknownCharacter = msg::maps::kUnknownCharacter;
    bool hasPieces = false;
};

/// Makes the tiles from the rows, padding short ones. Each side must be within `sides`.
void parseGrid(ParsedMap& parsed, const GridAlphabet& alphabet, Limits sides);

/// Sets the rows of `parsed` to `rows`, with the spaces put back that stand for floor: those that
/// hold a short row in its place, and whole rows of spaces. All other spaces are only layout.
/// Returns the first empty line that may have been a row, until an editor trimmed its spaces.
std::optional<int> setRowsWithSpaces(ParsedMap& parsed, SourceLines rows, const MapSource& source);

/// From the first to the last of `lines` that `isRow`; empty if none is.
[[nodiscard]] SourceLines rowsAmong(SourceLines lines, const LineTest& isRow);

/// The least step in line number from one of `lines` to the next: 2 if they are double-spaced.
[[nodiscard]] int lineSpacingOf(SourceLines lines);

/// Whether more than half of the characters, spaces aside, are among `symbols`.
[[nodiscard]] bool isMostly(const SourceLine& line, std::u32string_view symbols);

/// The lines above `rows`, which are some of `lines`, and those below.
[[nodiscard]] std::array<SourceLines, 2> linesRound(SourceLines rows, SourceLines lines);

} // namespace snake
