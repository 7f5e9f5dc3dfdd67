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
            m_done.push_back(stepBetween(next, m_now));
        }
        m_mergeId = isStep ? mergeId : MergeId::None;
    }
    m_now = std::move(next);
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
            if (step.allTiles || !step.tiles.empty() || step.info != nearer) {
                kept.push_back(std::move(step));
            }
        }
        std::ranges::reverse(kept);
        *steps = std::move(kept);
    }
}

History::Step History::stepBetween(const Revision& from, const Revision& to)
{
    Step step{.info = to.map.info, .selection = to.selection};
    if (from.map.size() != to.map.size()) {
        step.allTiles = to.map.tiles;
        return step;
    }
    for (const Cell cell : to.map.tiles.cells()) {
        if (from.map.tiles[cell] != to.map.tiles[cell]) {
            step.tiles.emplace_back(cell, to.map.tiles[cell]);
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
    from.pop_back();
    to.push_back(stepBetween(next, m_now));
    m_now = std::move(next);
    stopMerging();
}

} // namespace snake::editor
