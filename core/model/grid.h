#pragma once

#include "core/model/geometry.h"

#include <cassert>
#include <vector>

namespace snake {

/// One value for each cell of an area.
template <typename T>
class Grid {
public:
    Grid() = default;

    explicit Grid(Size size, const T& value = T{})
        : m_size(size)
        , m_values(static_cast<std::size_t>(size.area()), value)
    {
    }

    [[nodiscard]] Size size() const { return m_size; }
    [[nodiscard]] CellRange cells() const { return CellRange(m_size); }

    [[nodiscard]] decltype(auto) operator[](Cell cell) { return m_values[indexOf(cell)]; }
    [[nodiscard]] decltype(auto) operator[](Cell cell) const { return m_values[indexOf(cell)]; }

    void fill(const T& value) { m_values.assign(m_values.size(), value); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] std::size_t indexOf(Cell cell) const
    {
        assert(m_size.contains(cell));
        const int index = cell.y * m_size.width + cell.x;
        return static_cast<std::size_t>(index);
    }

    Size m_size;
    std::vector<T> m_values;
};

} // namespace snake
