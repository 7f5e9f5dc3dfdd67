#pragma once

#include "core/editor/mirror.h"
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

/// What the pointer is doing, to be shown on the map.
struct Guides {
    editor::Mirror mirror = editor::Mirror::Off;
    std::optional<Cell> cursor;
    std::optional<editor::Area> selection;

    friend bool operator==(const Guides&, const Guides&) = default;
};

/// The editor's top layer: the mirror's axes, the selection, and the cursor with its images.
class GuidesItem : public CellItem {
public:
    using CellItem::CellItem;

    void setGuides(const Guides& guides);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    void updateCursor();

    Guides m_guides;
};

} // namespace snake::qt
