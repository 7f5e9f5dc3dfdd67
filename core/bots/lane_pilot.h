#pragma once

#include "core/bots/beam.h"
#include "core/bots/pilot.h"

namespace snake {

/// The autopilot for a snake that lies in lanes and is alone on the board. It wins, unless
/// the floor is odd by odd and the snake is still owed growth when one cell is left.
///
/// The lanes keep it safe, so all its thought goes into speed: of the routes to food that the beam
/// finds, it takes the one that leaves the next food nearest, wherever that may fall.
class LanePilot final : public Pilot {
public:
    explicit LanePilot(Lanes lanes);

    [[nodiscard]] Heading choose(const Position& position, SnakeId id) override;
    [[nodiscard]] std::span<const Cell> plan() const override;

private:
    void replan(const Position& position, const Snake& snake);
    [[nodiscard]] Trail bestRouteToFood(const CellSet& food);
    [[nodiscard]] Toll costOf(const Trail& route);
    [[nodiscard]] Toll tidinessOf(const Trail& route);
    [[nodiscard]] Cell cellFor(Spot spot, const CellSet& food, bool mayEat) const;

    Lanes m_lanes;
    Timetable m_now;
    Timetable m_afterMeal;
    Tolls m_tolls;
    Beam m_beam;
    std::vector<Cell> m_route;
    std::size_t m_taken = 0; ///< Steps of the route.
    int m_fullLength = 0;    ///< With the growth owed, when the route was planned.
    bool m_wasGrowing = false;
};

} // namespace snake
