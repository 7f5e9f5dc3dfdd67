#pragma once

#include "core/model/map.h"
#include "ui/qt/board/layers/cell_layer.h"
#include "ui/qt/board/sprites/map_painter.h"

namespace snake::qt {

/// A map's floor, joined-up walls, portals and edges, in the current theme.
class MapLayer : public CellLayer {
public:
    explicit MapLayer(MapDetail detail = MapDetail::WithOpening, QGraphicsItem* parent = nullptr);

    [[nodiscard]] const Tiles& tiles() const { return m_tiles; }

    /// Repaints only what differs from the tiles before, so call it after every edit. They need
    /// not be a valid map.
    void setTiles(const Tiles& tiles, int playerStart = 1);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    Tiles m_tiles;
    int m_playerStart = 1;
    MapPainter m_painter;
};

} // namespace snake::qt
