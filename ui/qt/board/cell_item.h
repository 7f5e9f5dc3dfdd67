#pragma once

#include "core/model/geometry.h"
#include "ui/qt/board/scenery.h"

#include <QGraphicsItem>
#include <QRegion>

#include <functional>

namespace snake::qt {

/// What a CellItem paints on. The painter's unit is the device pixel, and its origin is the top
/// left of the item's first cell.
struct CellCanvas {
    QPainter* painter = nullptr;
    int side = 1;    ///< Of a cell.
    QRegion exposed; ///< The cells that need painting.
    const Theme* theme = nullptr;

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
    void setScenery(Scenery scenery) { m_scenery = scenery; }

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

protected:
    virtual void paintCells(const CellCanvas& canvas) = 0;

    /// Lets `paint` draw freely on `cells`, with the cell as its unit: smoothly, or in dots if the
    /// theme is pixel art. Nothing is drawn outside the map, where no repaint would wipe it away.
    void paintShapes(const CellCanvas& canvas, QRect cells,
                     const std::function<void(QPainter&)>& paint) const;

private:
    Size m_size;
    Scenery m_scenery;
};

} // namespace snake::qt
