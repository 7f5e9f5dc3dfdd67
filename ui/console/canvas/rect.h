#pragma once

#include "core/model/geometry.h"

#include <algorithm>

namespace snake::console {

/// Part of a screen in columns and rows, or part of a map in cells.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr Cell corner() const { return {x, y}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }

    /// Just past the last column, and the last row.
    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }

    [[nodiscard]] constexpr bool contains(Cell cell) const
    {
        return size().contains({cell.x - x, cell.y - y});
    }

    /// One row, counted from the top, or from the bottom if `index` is negative.
    [[nodiscard]] constexpr Rect row(int index) const
    {
        return {x, (index < 0 ? bottom() : y) + index, width, 1};
    }

    /// What is left without so many columns on the left, or rows at the top.
    [[nodiscard]] constexpr Rect after(int columns) const
    {
        return {x + columns, y, std::max(0, width - columns), height};
    }
    [[nodiscard]] constexpr Rect below(int rows) const
    {
        return {x, y + rows, width, std::max(0, height - rows)};
    }

    [[nodiscard]] constexpr Rect leftmost(int columns) const
    {
        return {x, y, std::clamp(columns, 0, width), height};
    }
    [[nodiscard]] constexpr Rect topmost(int rows) const
    {
        return {x, y, width, std::clamp(rows, 0, height)};
    }

    [[nodiscard]] constexpr Rect inset(int columns, int rows) const
    {
        return {x + columns, y + rows, std::max(0, width - 2 * columns),
                std::max(0, height - 2 * rows)};
    }

    /// As much of `wanted` as fits, in the middle.
    [[nodiscard]] constexpr Rect centred(Size wanted) const
    {
        const Size fitted{std::min(width, wanted.width), std::min(height, wanted.height)};
        return {x + (width - fitted.width) / 2, y + (height - fitted.height) / 2, fitted.width,
                fitted.height};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

} // namespace snake::console
