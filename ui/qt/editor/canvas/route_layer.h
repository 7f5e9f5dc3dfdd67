#pragma once

#include "core/editor/route.h"
#include "ui/qt/board/layers/cell_layer.h"

namespace snake::qt {

/// The editor's layer that draws a puzzle's solution, and numbers its foods.
class RouteLayer : public CellLayer {
public:
    using CellLayer::CellLayer;

    void setRoute(Size map, const editor::Route& route);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    editor::Route m_route;
};

} // namespace snake::qt
