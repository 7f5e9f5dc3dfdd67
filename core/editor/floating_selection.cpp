#include "core/editor/floating_selection.h"

#include "core/editor/special_tiles.h"

namespace snake::editor {

FloatingSelection::FloatingSelection(SeatedTiles beneath, SeatedTiles piece, Cell corner)
    : m_beneath(std::move(beneath))
    , m_piece(std::move(piece))
    , m_corner(corner)
{
}

FloatingSelection FloatingSelection::lifted(const SeatedTiles& map, Area area)
{
    return {
        moved(map,
              [&](const Tiles& tiles) { return overlaid(tiles, Tiles(area.size), area.corner); }),
        moved(map, [&](const Tiles& tiles) { return cutOut(tiles, area); }), area.corner};
}

FloatingSelection FloatingSelection::placed(SeatedTiles map, const Tiles& piece, Cell corner)
{
    const bool coversAll = piece.size() == map.tiles.size();
    SeatedTiles held{.tiles = coversAll ? piece : relettered(piece, map.tiles)};
    FloatingSelection floating(std::move(map), std::move(held), corner);
    floating.bringInside();
    return floating;
}

Area FloatingSelection::area() const
{
    return Area{m_corner, m_piece.tiles.size()}.clippedTo(m_beneath.tiles.size());
}

SeatedTiles FloatingSelection::merged() const
{
    return {overlaid(m_beneath.tiles, m_piece.tiles, m_corner),
            m_piece.player ? m_corner + (*m_piece.player - Cell()) : m_beneath.player};
}

void FloatingSelection::move(Offset by)
{
    const Size piece = m_piece.tiles.size();
    const Size map = m_beneath.tiles.size();
    m_corner = {std::clamp(m_corner.x + by.x, 1 - piece.width, map.width - 1),
                std::clamp(m_corner.y + by.y, 1 - piece.height, map.height - 1)};
}

void FloatingSelection::flip(Reflection reflection)
{
    m_piece = moved(m_piece, [&](const Tiles& tiles) { return flipped(tiles, reflection); });
}

void FloatingSelection::rotate()
{
    const int shift = (m_piece.tiles.size().width - m_piece.tiles.size().height) / 2;
    m_corner = m_corner + Offset{shift, -shift};
    m_piece = moved(m_piece, rotated);
    bringInside();
}

void FloatingSelection::bringInside()
{
    const Size piece = m_piece.tiles.size();
    const Size map = m_beneath.tiles.size();
    m_corner = {std::max(0, std::min(m_corner.x, map.width - piece.width)),
                std::max(0, std::min(m_corner.y, map.height - piece.height))};
}

} // namespace snake::editor
