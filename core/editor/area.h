#pragma once

#include "core/model/geometry.h"

#include <algorithm>

namespace snake::editor {

/// How far one cell is from another.
struct Offset {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Offset, Offset) = default;
};

[[nodiscard]] constexpr Offset operator-(Cell to, Cell from)
{
    return {to.x - from.x, to.y - from.y};
}

[[nodiscard]] constexpr Cell operator+(Cell cell, Offset by)
{
    return {cell.x + by.x, cell.y + by.y};
}

/// The cell of a map of `size` that is nearest to `cell`.
[[nodiscard]] constexpr Cell clamped(Cell cell, Size size)
{
    return {std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)};
}

/// A rectangle of cells.
struct Area {
    Cell corner; ///< Top left.
    Size size;

    /// The smallest area that holds both cells.
    [[nodiscard]] static constexpr Area spanning(Cell a, Cell b)
    {
        const Cell first{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {first, {std::max(a.x, b.x) - first.x + 1, std::max(a.y, b.y) - first.y + 1}};
    }

    /// Bottom right.
    [[nodiscard]] constexpr Cell last() const { return at({size.width - 1, size.height - 1}); }

    /// Where `inner`, counted from the corner, lies on the map.
    [[nodiscard]] constexpr Cell at(Cell inner) const
    {
        return {corner.x + inner.x, corner.y + inner.y};
    }

    [[nodiscard]] constexpr bool contains(Cell cell) const
    {
        return size.contains({cell.x - corner.x, cell.y - corner.y});
    }

    /// The part on a map of `map` size, which this area must touch.
    [[nodiscard]] constexpr Area clippedTo(Size map) const
    {
        return spanning(clamped(corner, map), clamped(last(), map));
    }

    friend constexpr bool operator==(Area, Area) = default;
};

} // namespace snake::editor
