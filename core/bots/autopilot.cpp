#include "core/bots/autopilot.h"

#include "core/bots/forager.h"
#include "core/bots/lane_pilot.h"
#include "core/bots/opponents.h"

namespace snake {

Heading Autopilot::choose(const Position& position, SnakeId id)
{
    if (std::ranges::count_if(position.snakes(), &Snake::alive) > 1) {
        m_solo.reset();
        return hardMove(position, id);
    }
    if (!m_solo) {
        if (auto lanes = Lanes::fitting(position, id)) {
            m_solo = std::make_unique<LanePilot>(std::move(*lanes));
        } else {
            m_solo = std::make_unique<Forager>();
        }
    }
    return m_solo->choose(position, id);
}

std::span<const Cell> Autopilot::plan() const
{
    return m_solo ? m_solo->plan() : std::span<const Cell>();
}

} // namespace snake
