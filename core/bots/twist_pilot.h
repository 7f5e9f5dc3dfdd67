#pragma once

#include "core/bots/lookahead.h"
#include "core/bots/pilot.h"
#include "core/model/random.h"

namespace snake {

/// The autopilot of a game with twists. It races for each food and key that it can get away from
/// afterwards, and does not try to fill the board.
class TwistPilot final : public Pilot {
public:
    /// Gaps and the dark spoil no route, so the pilots that fill the board can stay.
    [[nodiscard]] static bool isNeededIn(const Position& position, SnakeId id);

    [[nodiscard]] Heading choose(const Position& position, SnakeId id) override;
    [[nodiscard]] std::span<const Cell> plan() const override;

private:
    void replan(const Position& position);

    Route m_route;
    std::vector<Cell> m_cells; ///< Of the route.
    std::size_t m_taken = 0;   ///< Steps of the route.
    bool m_reachesGoal = false;
    int m_movesWithoutGoal = 0;
    Random m_random{Seed{0}}; ///< Nothing to do with the game's seed.
};

} // namespace snake
