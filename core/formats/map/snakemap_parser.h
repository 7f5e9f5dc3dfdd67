#pragma once

#include "core/formats/map/parsed_map.h"

namespace snake {

/// Whether there is a `snakemap` line.
[[nodiscard]] bool isSigned(SourceLines lines);

/// Whether the line is no header or comment, and is mostly walls, floor, food and starts.
[[nodiscard]] bool isSnakemapRow(const SourceLine& line);

[[nodiscard]] ParsedMap parseSnakemap(const MapSource& source, Limits sides);

} // namespace snake
