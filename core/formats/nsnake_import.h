#pragma once

#include "core/formats/parsed_map.h"

namespace snake {

[[nodiscard]] bool looksLikeNsnake(SourceLines lines);

/// `lines` look like nSnake.
[[nodiscard]] ParsedMap parseNsnake(SourceLines lines, Limits sides);

} // namespace snake
