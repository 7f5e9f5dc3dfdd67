#pragma once

#include "core/model/geometry.h"

#include <QGraphicsItem>
#include <QRegion>

namespace snake::qt {

/// What a CellItem paints on. The painter's unit is the device pixel, and its origin is the top
/// left of the item's first cell.
struct CellCanvas {
    QPainter* painter = nullptr;
    int side = 1;    ///< Of a cell.
    QRegion exposed; ///< The cells that need painting.

    [[nodiscard]] QRect rectOf(Cell cell) const
    {
        return {cell.x * side, cell.y * side, side, side};
    }

    template <typename Visit>
    void forEachCell(Visit visit) const
    {
        for (const QRect& area : exposed) {
            for (const Cell cell : CellRange({area.width(), area.height()})) {
                visit(Cell{area.x() + cell.x, area.y() + cell.y});
            }
        }
    }
};

/// A layer of a BoardView that is as large as a map, and paints whole cells on exact device
/// pixels. What it costs depends on the cells exposed, not on the size of the map.
class CellItem : public QGraphicsItem {
public:
    explicit CellItem(QGraphicsItem* parent = nullptr);

    [[nodiscard]] Size size() const { return m_size; }
    void setSize(Size size);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

protected:
    virtual void paintCells(const CellCanvas& canvas) = 0;

private:
    Size m_size;
};

} // namespace snake::qt
