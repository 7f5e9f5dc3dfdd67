#pragma once

#include "core/editor/shapes.h"
#include "core/model/map_check.h"
#include "ui/qt/board/cell_item.h"

namespace snake::qt {

/// What the checks and the autopilot say of a cell. Each has its own pattern as well as colour.
enum class Mark : std::uint8_t { None, DeadEnd, Unreachable, Warning, Error, Death };

/// On the map, and beside its line in the list of problems.
void paintMark(QPainter& painter, const QRect& cell, Mark mark);

/// The editor's layer of grid lines and marks, above the map.
class MarksItem : public CellItem {
public:
    using CellItem::CellItem;

    void setReport(Size size, const MapReport& report, const editor::Cells& deaths);
    void setShowsGrid(bool shows);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    void paintGrid(const CellCanvas& canvas) const;

    Grid<Mark> m_marks;
    bool m_showsGrid = true;
};

} // namespace snake::qt
