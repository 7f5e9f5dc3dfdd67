#pragma once

#include "core/model/map.h"

namespace snake::editor {

enum class Layout : std::uint8_t { Empty, Maze, Rooms, Scatter };

/// A map with a border and one start. All its floor is connected, none of it is a dead end, and the
/// same arguments give the same map everywhere. Each side of `size` is within kMapSide.
[[nodiscard]] Tiles generate(Layout layout, Size size, Seed seed);

/// The size that a new map starts with.
inline constexpr Size kNewMapSize{30, 22};

[[nodiscard]] inline Tiles emptyTiles()
{
    return generate(Layout::Empty, kNewMapSize, Seed{});
}

} // namespace snake::editor
