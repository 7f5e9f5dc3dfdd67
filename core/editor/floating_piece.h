#pragma once

#include "core/editor/transform.h"

namespace snake::editor {

/// Selected or pasted tiles, held above the map. What they cover comes back when they move on.
class FloatingPiece {
public:
    /// Takes `area` off the map, leaving floor.
    [[nodiscard]] static FloatingPiece lifted(const Tiles& map, Area area);

    /// Holds `piece` as near to `corner` as fits. Its portals get letters that are free.
    [[nodiscard]] static FloatingPiece placed(const Tiles& map, const Tiles& piece, Cell corner);

    /// The part that is on the map.
    [[nodiscard]] Area area() const;

    /// The map with the piece on it.
    [[nodiscard]] Tiles merged() const { return overlaid(m_beneath, m_piece, m_corner); }

    /// The map without it.
    [[nodiscard]] const Tiles& beneath() const { return m_beneath; }

    /// It may overhang the edge, but never leaves the map altogether.
    void move(Offset by);
    void flip(Reflection reflection) { m_piece = flipped(m_piece, reflection); }

    /// Clockwise about its middle.
    void rotate();

private:
    FloatingPiece(Tiles beneath, Tiles piece, Cell corner);
    void bringInside();

    Tiles m_beneath;
    Tiles m_piece;
    Cell m_corner;
};

} // namespace snake::editor
