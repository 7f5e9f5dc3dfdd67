#pragma once

#include "core/formats/parsed_map.h"

namespace snake {

/// Sets the rows of `parsed` to `rows`, with the spaces put back that stand for floor: those that
/// hold a short row in its place, and whole rows of spaces. All other spaces are only layout.
/// Returns the first empty line that may have been a row, until an editor trimmed its spaces.
std::optional<int> setRowsWithSpaces(ParsedMap& parsed, SourceLines rows, const MapSource& source);

} // namespace snake
