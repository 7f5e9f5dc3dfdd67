#pragma once

#include "core/model/board.h"
#include "ui/qt/board/cell_item.h"
#include "ui/qt/board/sprite_cache.h"

#include <map>
#include <span>
#include <vector>

namespace snake::qt {

/// One cell of a plan: an arrow to the next, or a ring at the end.
struct PlanLook {
    std::uint8_t isLast = 0;
    Heading heading = Heading::Right;

    friend bool operator==(const PlanLook&, const PlanLook&) = default;
};

[[nodiscard]] QImage paintSprite(const PlanLook& look, int side, const Theme& theme);

/// A hint or the autopilot's plan, as a trail of arrows.
class PlanItem : public CellItem {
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
