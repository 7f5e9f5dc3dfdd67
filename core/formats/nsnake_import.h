#pragma once

#include "core/formats/parsed_map.h"

namespace snake {

[[nodiscard]] bool looksLikeNsnake(SourceLines lines);

/// `source` looks like nSnake.
[[nodiscard]] ParsedMap parseNsnake(const MapSource& source, Limits sides);

} // namespace snake
