#pragma once

#include "core/editor/area.h"
#include "core/editor/mirror.h"
#include "ui/qt/board/layers/cell_layer.h"

#include <optional>

namespace snake::qt {

/// What the pointer is doing, to be shown on the map.
struct Guides {
    editor::Mirror mirror = editor::Mirror::Off;
    std::optional<Cell> cursor;
    std::optional<editor::Area> selection;

    friend bool operator==(const Guides&, const Guides&) = default;
};

/// The editor's top layer: the mirror's axes, the selection, and the cursor with its images.
class GuidesItem : public CellLayer {
public:
    using CellLayer::CellLayer;

    void setGuides(const Guides& guides);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    void updateCursor();

    Guides m_guides;
};

} // namespace snake::qt
