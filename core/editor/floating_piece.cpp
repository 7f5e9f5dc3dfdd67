#include "core/editor/floating_piece.h"

#include "core/editor/portals.h"

namespace snake::editor {

FloatingPiece::FloatingPiece(Tiles beneath, Tiles piece, Cell corner)
    : m_beneath(std::move(beneath))
    , m_piece(std::move(piece))
    , m_corner(corner)
{
}

FloatingPiece FloatingPiece::lifted(const Tiles& map, Area area)
{
    return {overlaid(map, Tiles(area.size), area.corner), cutOut(map, area), area.corner};
}

FloatingPiece FloatingPiece::placed(const Tiles& map, const Tiles& piece, Cell corner)
{
    const bool coversAll = piece.size() == map.size();
    FloatingPiece floating(map, coversAll ? piece : relettered(piece, map), corner);
    floating.bringInside();
    return floating;
}

Area FloatingPiece::area() const
{
    return Area{m_corner, m_piece.size()}.clippedTo(m_beneath.size());
}

void FloatingPiece::move(Offset by)
{
    m_corner = {
        std::clamp(m_corner.x + by.x, 1 - m_piece.size().width, m_beneath.size().width - 1),
        std::clamp(m_corner.y + by.y, 1 - m_piece.size().height, m_beneath.size().height - 1)};
}

void FloatingPiece::rotate()
{
    const int shift = (m_piece.size().width - m_piece.size().height) / 2;
    m_corner = m_corner + Offset{shift, -shift};
    m_piece = rotated(m_piece);
    bringInside();
}

void FloatingPiece::bringInside()
{
    m_corner = {std::max(0, std::min(m_corner.x, m_beneath.size().width - m_piece.size().width)),
                std::max(0, std::min(m_corner.y, m_beneath.size().height - m_piece.size().height))};
}

} // namespace snake::editor
