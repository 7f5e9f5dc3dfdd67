#include "core/model/board.h"

namespace snake {

Board::Board(Tiles tiles) : m_tiles(std::move(tiles)), m_links(m_tiles.size())
{
    for (const Cell cell : m_tiles.cells()) {
        if (m_tiles[cell].isPortal() || m_tiles[cell].isPiece()) {
            m_cells[indexOf(m_tiles[cell])].push_back(cell);
        }
    }
    for (const Cell cell : m_tiles.cells()) {
        if (!m_tiles[cell].isWalkable()) {
            continue;
        }
        for (const Heading heading : kHeadings) {
            Cell to = shifted(cell, heading);
            if (!size().contains(to) || m_tiles[to].isPortal()) { // Few cells need the long way.
                to = target(cell, heading);
            }
            if (to != cell && m_tiles[to].isWalkable()) {
                m_links[cell][std::to_underlying(heading)] = {static_cast<std::int16_t>(to.x),
                                                              static_cast<std::int16_t>(to.y)};
            }
        }
    }
}

void Board::addWall(Cell cell)
{
    for (const Heading heading : kHeadings) {
        // Every link can be followed backwards, through portals and edges too.
        if (const auto next = neighbour(cell, heading)) {
            m_links[*next][std::to_underlying(opposite(heading))] = {};
        }
    }
    m_links[cell] = {};
    m_tiles[cell] = Tile::wall();
}

Cell Board::target(Cell from, Heading heading) const
{
    // Stepping and jumping to a twin are both one-to-one, so at worst this comes back to `from`.
    Cell to = wrapped(from, heading, size());
    while (const auto exit = twin(to)) {
        to = wrapped(*exit, heading, size());
    }
    return to;
}

std::optional<Cell> Board::twin(Cell cell) const
{
    if (!m_tiles[cell].isPortal()) {
        return std::nullopt;
    }
    const std::span<const Cell> ends = cellsOf(m_tiles[cell]);
    if (ends.size() != 2) {
        return std::nullopt;
    }
    return ends[0] == cell ? ends[1] : ends[0];
}

} // namespace snake
