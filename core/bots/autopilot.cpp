#include "core/bots/autopilot.h"

#include "core/bots/cycle_pilot.h"
#include "core/bots/forager.h"
#include "core/bots/lane_pilot.h"
#include "core/bots/opponents.h"
#include "core/bots/path_pilot.h"
#include "core/bots/twist_pilot.h"

namespace snake {

Heading Autopilot::choose(const Position& position, SnakeId id)
{
    const bool isTwisted = TwistPilot::isNeededIn(position, id);
    if (std::exchange(m_wasTwisted, isTwisted) != isTwisted) {
        m_solo.reset();
    }
    if (isTwisted) {
        if (!m_solo) {
            m_solo = std::make_unique<TwistPilot>();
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
            m_solo = std::make_unique<Forager>();
        } else if (auto lanes = Lanes::fitting(position, id)) {
            m_solo = std::make_unique<LanePilot>(std::move(*lanes));
        } else {
            m_solo = std::make_unique<CyclePilot>(position);
        }
    }
    if (PathPilot::isNeededIn(position, id) && !std::exchange(m_hasSoughtPath, true)) {
        if (auto pilot = PathPilot::finding(position, id)) {
            m_solo = std::move(pilot);
        }
    }
    return m_solo->choose(position, id);
}

std::span<const Cell> Autopilot::plan() const
{
    return m_solo ? m_solo->plan() : std::span<const Cell>();
}

} // namespace snake
