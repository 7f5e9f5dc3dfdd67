#pragma once

#include "core/editor/special_tiles.h"
#include "core/editor/transform.h"

namespace snake::editor {

/// Selected or pasted tiles, held above the map. What they cover comes back when they move on.
class FloatingSelection {
public:
    /// Takes `area` off the map, leaving floor.
    [[nodiscard]] static FloatingSelection lifted(const SeatedTiles& map, Area area);

    /// Holds `piece` as near to `corner` as fits. Its portals get letters that are free.
    [[nodiscard]] static FloatingSelection placed(SeatedTiles map, const Tiles& piece, Cell corner);

    /// The part that is on the map.
    [[nodiscard]] Area area() const;

    /// The map with the piece on it.
    [[nodiscard]] SeatedTiles merged() const;

    /// The map without it.
    [[nodiscard]] const SeatedTiles& beneath() const { return m_beneath; }

    /// It may overhang the edge, but never leaves the map altogether.
    void move(Offset by);
    void flip(Reflection reflection);

    /// Clockwise about its middle.
    void rotate();

private:
    FloatingSelection(SeatedTiles beneath, SeatedTiles piece, Cell corner);
    void bringInside();

    SeatedTiles m_beneath;
    SeatedTiles m_piece;
    Cell m_corner;
};

} // namespace snake::editor
