#include "ui/qt/board/layers/map_layer.h"

#include <QPainter>

namespace snake::qt {

MapLayer::MapLayer(MapDetail detail, QGraphicsItem* parent) : CellLayer(parent), m_painter(detail)
{
}

void MapLayer::setTiles(const Tiles& tiles, int playerStart)
{
    QRect changed;
    bool reachesFar = tiles.size() != size() || playerStart != m_playerStart;
    for (const Cell cell : CellRange(reachesFar ? Size() : size())) {
        if (tiles[cell] != m_tiles[cell]) {
            changed |= QRect(cell.x, cell.y, 1, 1);
            // A start renumbers the others, and an edge opens or closes the opposite one.
            reachesFar = reachesFar || tiles[cell].isStart() || m_tiles[cell].isStart()
                         || size().isOnEdge(cell);
        }
    }
    m_tiles = tiles;
    m_playerStart = playerStart;
    setSize(tiles.size());
    if (reachesFar) {
        m_painter.numberStarts(m_tiles, playerStart);
        update();
    } else if (!changed.isEmpty()) {
        update(changed.adjusted(-1, -1, 1, 1));
    }
}

void MapLayer::paintCells(const CellCanvas& canvas)
{
    // A row at a time, so that a big window needs no second picture as big as itself.
    for (const QRect& area : canvas.exposed) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            canvas.painter->drawImage(canvas.rectOf({area.left(), y}).topLeft(),
                                      m_painter.picture(m_tiles, {area.left(), y, area.width(), 1},
                                                        canvas.side, *canvas.theme));
        }
    }
}

} // namespace snake::qt
