#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace snake {

/// A place on a map, counted from 0 at the top left, walls included.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;

    /// Cells sort in reading order.
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b)
    {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
};

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr int area() const { return width * height; }

    [[nodiscard]] constexpr bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }

    [[nodiscard]] constexpr bool isOnEdge(Cell cell) const
    {
        return cell.x == 0 || cell.y == 0 || cell.x == width - 1 || cell.y == height - 1;
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// Listed clockwise.
enum class Heading : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array kHeadings{Heading::Up, Heading::Right, Heading::Down, Heading::Left};

[[nodiscard]] constexpr Heading clockwise(Heading heading)
{
    return kHeadings[(std::to_underlying(heading) + 1U) % kHeadings.size()];
}

[[nodiscard]] constexpr Heading opposite(Heading heading)
{
    return clockwise(clockwise(heading));
}

[[nodiscard]] constexpr Heading anticlockwise(Heading heading)
{
    return clockwise(opposite(heading));
}

/// The next cell on an endless plane. Board::neighbour() knows about edges, walls and portals.
[[nodiscard]] constexpr Cell shifted(Cell cell, Heading heading)
{
    switch (heading) {
    case Heading::Up: return {cell.x, cell.y - 1};
    case Heading::Right: return {cell.x + 1, cell.y};
    case Heading::Down: return {cell.x, cell.y + 1};
    case Heading::Left: return {cell.x - 1, cell.y};
    }
    std::unreachable();
}

/// The next cell when past each edge lies the opposite one.
[[nodiscard]] constexpr Cell wrapped(Cell cell, Heading heading, Size size)
{
    const Cell next = shifted(cell, heading);
    return {(next.x + size.width) % size.width, (next.y + size.height) % size.height};
}

/// Every cell of an area in reading order: `for (const Cell cell : CellRange(size))`.
class CellRange {
public:
    struct Iterator {
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;

        Cell cell;
        int width = 0;

        constexpr Cell operator*() const { return cell; }

        constexpr Iterator& operator++()
        {
            cell = cell.x + 1 < width ? Cell{cell.x + 1, cell.y} : Cell{0, cell.y + 1};
            return *this;
        }

        constexpr Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }

        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    explicit constexpr CellRange(Size size) : m_size(size.area() > 0 ? size : Size{}) {}

    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, m_size.width}; }
    [[nodiscard]] constexpr Iterator end() const { return {{0, m_size.height}, m_size.width}; }

private:
    Size m_size;
};

} // namespace snake
