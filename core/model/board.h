#pragma once

#include "core/model/map.h"

#include <array>
#include <optional>
#include <span>

namespace snake {

/// How a map's cells join up: the one place that knows about edges, walls and portals.
///
/// A portal whose letter is not there exactly twice, as happens in the editor, acts as a wall.
/// An exit is a wall here, and the other pieces are floor: puzzle_rules.h knows better.
class Board {
public:
    explicit Board(Tiles tiles);

    [[nodiscard]] const Tiles& tiles() const { return m_tiles; }
    [[nodiscard]] Size size() const { return m_tiles.size(); }

    /// Where a snake on the walkable cell `from` goes next, or nothing if it hits a wall.
    [[nodiscard]] std::optional<Cell> neighbour(Cell from, Heading heading) const
    {
        const Link link = m_links[from][std::to_underlying(heading)];
        return link.x < 0 ? std::nullopt : std::optional(Cell{link.x, link.y});
    }

    /// As neighbour(), but gives the wall too.
    [[nodiscard]] Cell target(Cell from, Heading heading) const;

    /// The other end of the portal on `cell`, if there is one.
    [[nodiscard]] std::optional<Cell> twin(Cell cell) const;

    /// Where the map has `tile`, which is a portal or a piece, in reading order.
    [[nodiscard]] std::span<const Cell> cellsOf(Tile tile) const { return m_cells[indexOf(tile)]; }

    /// `cell` is floor.
    void addWall(Cell cell);

private:
    struct Link {
        std::int16_t x = -1;
        std::int16_t y = -1;
    };

    static std::size_t indexOf(Tile tile) { return static_cast<unsigned char>(tile.symbol()); }

    Tiles m_tiles;
    std::array<std::vector<Cell>, 128> m_cells; ///< By symbol.
    Grid<std::array<Link, kHeadings.size()>> m_links;
};

} // namespace snake
