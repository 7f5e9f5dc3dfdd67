#pragma once

#include "core/bots/pilot.h"

namespace snake {

/// Plays any game from any point in it: in lanes where the map has them and the snake lies in them,
/// round a cycle where not, and as the hard opponent while there are rivals.
class Autopilot final : public Pilot {
public:
    [[nodiscard]] Heading choose(const Position& position, SnakeId id) override;
    [[nodiscard]] std::span<const Cell> plan() const override;

private:
    std::unique_ptr<Pilot> m_solo; ///< Chosen once the snake is alone.
    bool m_wasTwisted = false;
    bool m_hasSoughtPath = false;
};

} // namespace snake
