#pragma once

#include "core/model/grid.h"

#include <span>
#include <utility>

namespace snake {

/// A set of cells that inserts, erases and picks its n-th member in constant time, without
/// allocating. Its order depends only on the calls made, so it is the same on every platform.
class CellSet {
public:
    explicit CellSet(Size area) : m_places(area, kAbsent)
    {
        m_cells.resize(static_cast<std::size_t>(area.area()));
    }

    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] bool empty() const { return m_count == 0; }
    [[nodiscard]] bool contains(Cell cell) const { return m_places[cell] != kAbsent; }
    [[nodiscard]] Cell operator[](int place) const { return cells()[index(place)]; }
    [[nodiscard]] std::span<const Cell> cells() const { return {m_cells.data(), index(m_count)}; }
    [[nodiscard]] auto begin() const { return cells().begin(); }
    [[nodiscard]] auto end() const { return cells().end(); }

    void insert(Cell cell)
    {
        if (!contains(cell)) {
            put(cell, m_count++);
        }
    }

    void erase(Cell cell)
    {
        if (contains(cell)) {
            put(m_cells[index(--m_count)], m_places[cell]);
            m_places[cell] = kAbsent;
        }
    }

    /// Gives up all spare memory, for a Checkpoint. The set is of no use until unpack().
    void pack()
    {
        m_cells = std::vector(begin(), end());
        m_places = Grid<int>({0, 0}, kAbsent);
    }

    void unpack(Size area)
    {
        for (const Cell cell : std::exchange(*this, CellSet(area))) {
            insert(cell);
        }
    }

private:
    static constexpr int kAbsent = -1;

    static std::size_t index(int place) { return static_cast<std::size_t>(place); }

    void put(Cell cell, int place)
    {
        m_cells[index(place)] = cell;
        m_places[cell] = place;
    }

    Grid<int> m_places;
    std::vector<Cell> m_cells;
    int m_count = 0;
};

} // namespace snake
