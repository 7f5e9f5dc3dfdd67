#pragma once

#include "core/model/board.h"
#include "ui/qt/board/layers/cell_layer.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/sprite_cache.h"

#include <map>
#include <span>
#include <vector>

namespace snake::qt {

/// A hint or the autopilot's plan, as a trail of arrows.
class PlanLayer : public CellLayer {
public:
    /// Adds the cells whose look this changes to `changed`.
    void setPlan(const Board& board, std::span<const Cell> plan, std::vector<Cell>& changed);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    std::map<Cell, PlanLook> m_marks;
    SpriteCache<PlanLook> m_sprites;
};

} // namespace snake::qt
