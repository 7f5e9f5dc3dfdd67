#pragma once

#include "core/formats/parsed_map.h"

namespace snake {

/// Whether more of the lines are rows of a GNOME Nibbles level, old or new, than of a `.snakemap`.
[[nodiscard]] bool looksLikeNibbles(SourceLines lines);

[[nodiscard]] ParsedMap parseNibbles(SourceLines lines, Limits sides);

} // namespace snake
