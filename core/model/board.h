#pragma once

#include "core/model/map.h"

#include <array>
#include <optional>

namespace snake {

/// How a map's cells join up: the one place that knows about edges, walls and portals.
///
/// A portal whose letter is not there exactly twice, as happens in the editor, acts as a wall.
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

    /// `cell` is floor.
    void addWall(Cell cell);

private:
    struct Link {
        std::int16_t x = -1;
        std::int16_t y = -1;
    };

    Tiles m_tiles;
    std::array<std::vector<Cell>, 'Z' - 'A' + 1> m_portals;
    Grid<std::array<Link, kHeadings.size()>> m_links;
};

} // namespace snake
