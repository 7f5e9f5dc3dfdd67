#pragma once

#include "core/formats/map/parsed_map.h"

/// The levels of other games, which readMap() tells by their content.
namespace snake {

/// Whether more of the lines are rows of a GNOME Nibbles level, old or new, than of a `.snakemap`.
[[nodiscard]] bool looksLikeNibbles(SourceLines lines);

[[nodiscard]] ParsedMap parseNibbles(SourceLines lines, Limits sides);

[[nodiscard]] bool looksLikeNsnake(SourceLines lines);

/// `source` looks like nSnake.
[[nodiscard]] ParsedMap parseNsnake(const MapSource& source, Limits sides);

} // namespace snake
