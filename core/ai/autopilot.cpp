#include "core/ai/autopilot.h"

#include "core/ai/hamilton/cycle_bot.h"
#include "core/ai/lanes/lane_bot.h"
#include "core/ai/opponents/opponents.h"
#include "core/ai/puzzle/puzzle_solver.h"
#include "core/ai/search/greedy_bot.h"

#include <algorithm>

namespace snake {

Heading Autopilot::choose(const Position& position, SnakeId id)
{
    if (position.isPuzzle()) {
        if (!m_solo) {
            m_solo = makePuzzleBot();
        }
        return m_solo->choose(position, id);
    }
    if (const Route out = id == kFirstSnake ? routeToExit(position) : Route(); !out.empty()) {
        m_solo.reset();
        return out.front().heading;
    }
    const bool isTwisted = needsTwistPlanner(position, id);
    if (std::exchange(m_wasTwisted, isTwisted) != isTwisted) {
        m_solo.reset();
    }
    if (isTwisted) {
        if (!m_solo) {
            m_solo = std::make_unique<GreedyBot>();
        }
        return m_solo->choose(position, id);
    }
    if (std::ranges::count_if(position.snakes(), &Snake::alive) > 1) {
        m_solo.reset();
        return hardMove(position, id);
    }
    const auto isDeadly = [&](Cell cell) {
        return position.hazardAt(cell) || position.board().tiles()[cell].blocks();
    };
    // A new obstacle may lie on the route or in the lanes, which cover every food cell.
    if (!m_solo || std::ranges::any_of(position.changes(), isDeadly)) {
        const bool hasHazards = std::ranges::any_of(position.items(), isDeadly, &Item::cell);
        if (hasHazards) {
            m_solo = std::make_unique<GreedyBot>();
        } else if (auto inLanes = makeLaneBot(position, id)) {
            m_solo = std::move(inLanes);
        } else {
            m_solo = makeCycleBot(position);
        }
    }
    if (needsHamiltonianPath(position, id) && !std::exchange(m_hasSoughtPath, true)) {
        if (auto bot = makePathBot(position, id)) {
            m_solo = std::move(bot);
        }
    }
    return m_solo->choose(position, id);
}

std::span<const Cell> Autopilot::plan() const
{
    return m_solo ? m_solo->plan() : std::span<const Cell>();
}

} // namespace snake
