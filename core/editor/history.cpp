#include "core/editor/history.h"

#include <algorithm>
#include <ranges>

namespace snake::editor {

void History::commit(Revision next, MergeId mergeId)
{
    if (next.map != m_now.map) {
        if (mergeId != MergeId::None && mergeId == m_mergeId) {
            undo();
        }
        m_undone.clear();
        const bool isStep = next.map != m_now.map; // Not if merged edits cancel out.
        if (isStep) {
            m_done.push_back(stepBackFrom(next));
        }
        m_mergeId = isStep ? mergeId : MergeId::None;
    }
    m_now = std::move(next);
}

void History::startAnother(Map map)
{
    Revision next{.map = std::move(map)};
    m_undone.clear();
    m_done.push_back(stepBackFrom(next));
    m_now = std::move(next);
    m_drawing = DrawingId{++m_drawingsStarted};
    stopMerging();
}

void History::rename(const MapInfo& from, const MapInfo& to)
{
    const auto update = [&](MapInfo& info) {
        if (info.name == from.name) {
            info.name = to.name;
        }
        if (info.nameTranslations == from.nameTranslations) {
            info.nameTranslations = to.nameTranslations;
        }
    };
    update(m_now.map.info);
    stopMerging();
    for (std::vector<Step>* steps : {&m_done, &m_undone}) {
        std::ranges::for_each(*steps, update, &Step::info);
        // From the present outwards, since each step is a difference from the one nearer to it.
        std::vector<Step> kept;
        for (Step& step : *steps | std::views::reverse) {
            const MapInfo& nearer = kept.empty() ? m_now.map.info : kept.back().info;
            const DrawingId drawing = kept.empty() ? m_drawing : kept.back().drawing;
            if (step.allTiles || !step.tiles.empty() || step.info != nearer
                || step.drawing != drawing) {
                kept.push_back(std::move(step));
            }
        }
        std::ranges::reverse(kept);
        *steps = std::move(kept);
    }
}

History::Step History::stepBackFrom(const Revision& next) const
{
    const Tiles& present = m_now.map.tiles;
    Step step{.info = m_now.map.info, .selection = m_now.selection, .drawing = m_drawing};
    if (next.map.size() != present.size()) {
        step.allTiles = present;
        return step;
    }
    for (const Cell cell : present.cells()) {
        if (next.map.tiles[cell] != present[cell]) {
            step.tiles.emplace_back(cell, present[cell]);
        }
    }
    return step;
}

void History::travel(std::vector<Step>& from, std::vector<Step>& to)
{
    if (from.empty()) {
        return;
    }
    const Step& step = from.back();
    Revision next{{step.info, step.allTiles.value_or(m_now.map.tiles)}, step.selection};
    for (const auto& [cell, tile] : step.tiles) {
        next.map.tiles[cell] = tile;
    }
    to.push_back(stepBackFrom(next));
    m_drawing = step.drawing;
    from.pop_back();
    m_now = std::move(next);
    stopMerging();
}

} // namespace snake::editor
