#pragma once

#include "core/bots/pilot.h"
#include "core/bots/routes.h"
#include "core/model/random.h"

namespace snake {

/// Steers a snake that lies on no cycle. It goes for food whenever it can still reach its tail
/// afterwards, or has ample room to wait for its body to make way. Otherwise it takes a long way
/// round, a different one each time, and at length ventures into floor that it has shut off.
///
/// When food has been out of safe reach for a very long time it takes the food anyway, so that the
/// game ends.
class Forager final : public Pilot {
public:
    /// The snake has gone `movesSinceMeal` without food.
    explicit Forager(int movesSinceMeal = 0) : m_movesSinceMeal(movesSinceMeal) {}
    [[nodiscard]] Heading choose(const Position& position, SnakeId id) override;
    [[nodiscard]] std::span<const Cell> plan() const override;

private:
    void replan(const Position& position, SnakeId id);
    void follow(Route route);
    [[nodiscard]] SearchOrder nextSearchOrder();

    Route m_route;
    std::vector<Cell> m_cells; ///< Of the route.
    std::size_t m_taken = 0;   ///< Steps of the route.
    std::size_t m_nextReplan = 0;
    int m_length = 0;
    int m_movesSinceMeal;     ///< Moves since the length changed.
    Random m_random{Seed{0}}; ///< Nothing to do with the game's seed.
};

} // namespace snake
