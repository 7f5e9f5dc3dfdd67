#include "ui/qt/board/layers/plan_layer.h"

#include "ui/qt/board/sprites/shapes.h"

namespace snake::qt {

void PlanLayer::setPlan(const Board& board, std::span<const Cell> plan, std::vector<Cell>& changed)
{
    setSize(plan.empty() ? Size() : board.size());
    std::map<Cell, PlanLook> marks;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        PlanLook look{.isLast = 1};
        for (const Heading heading : kHeadings) {
            if (index + 1 < plan.size()
                && board.neighbour(plan[index], heading) == plan[index + 1]) {
                look = {.heading = heading};
            }
        }
        marks.try_emplace(plan[index], look);
    }
    const auto addDiffering = [&changed](const auto& these, const auto& those) {
        for (const auto& [cell, look] : these) {
            if (const auto other = those.find(cell);
                other == those.end() || other->second != look) {
                changed.push_back(cell);
            }
        }
    };
    addDiffering(marks, m_marks);
    addDiffering(m_marks, marks);
    m_marks = std::move(marks);
}

void PlanLayer::paintCells(const CellCanvas& canvas)
{
    canvas.forEachCell([&](Cell cell) {
        if (const auto mark = m_marks.find(cell); mark != m_marks.end()) {
            canvas.painter->drawImage(canvas.rectOf(cell).topLeft(),
                                      m_sprites.sprite(mark->second, canvas.side, *canvas.theme));
        }
    });
}

} // namespace snake::qt
