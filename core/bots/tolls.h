#pragma once

#include "core/bots/timetable.h"

#include <algorithm>

namespace snake {

/// In hundredths of a move.
using Toll = std::int64_t;

inline constexpr Toll kMoveToll = 100;

/// What each move in the lanes costs, counting the harm that it does to the shape of the free
/// floor, and what the rest of the way to food is likely to cost from each spot.
///
/// The weights were tuned on an empty field of 30×30; docs/autopilot.md says what each is worth.
class Tolls {
public:
    /// What a route has passed so far that bears on its next move.
    struct Passed {
        bool otherExit = false; ///< The way out of the junction that the move does not take.
        bool farRing = false;   ///< Any spot of the ring that the move comes alongside.
    };

    /// Both must outlive it.
    Tolls(const Lanes& lanes, const Timetable& timetable);

    /// Call once the timetable has its arrivals.
    void aimAt(std::span<const Spot> food);

    /// For leaving `from` by `way` as the route's `move`-th move.
    [[nodiscard]] Toll ofMove(Spot from, Lanes::Way way, int move, Passed passed) const
    {
        const Lanes::Links& links = m_lanes[from];
        const Lanes::Links& next = m_lanes[links.exits[way]];
        const Toll toll = kMoveToll - (next.isByWall() ? kWallRebate : 0);
        if (!links.forks()) {
            return toll;
        }
        const int length = m_timetable.length();
        const int hugged =
            passed.otherExit ? length : m_timetable.wait(links.exits[1 - way]) - move;
        if (hugged > 0) {
            return toll - (hugged * m_hugRebate >> kRebateBits);
        }
        // Coming alongside a ring that the body touches closes a loop round some free floor.
        const int shutFor = passed.farRing ? length : m_ringWaits[next.rings[1 - way]] - move;
        return toll + m_shutToll * std::clamp(shutFor, 0, kLongestShut);
    }

    /// From `spot`, reached by the `move`-th move. Nothing where no way is known.
    [[nodiscard]] std::optional<Toll> toFood(Spot spot, int move) const
    {
        const Rest rest = m_rests[spot];
        const int idle = std::max(0, m_soonestMeal - move - rest.moves);
        return rest.toll == kUnknown ? std::nullopt : std::optional(rest.toll + idle * kMoveToll);
    }

private:
    static constexpr Toll kWallRebate = 35;
    static constexpr int kRebateBits = 20;
    static constexpr int kLongestShut = 400;
    static constexpr int kUnknown = 1 << 30;

    struct Rest {
        int toll = kUnknown;
        int moves = 0;
    };

    void findRests(std::span<const Spot> food);

    const Lanes& m_lanes;
    const Timetable& m_timetable;
    std::vector<int> m_ringWaits; ///< The longest wait of each ring's spots.
    std::vector<Rest> m_rests;
    Toll m_hugRebate = 0; ///< For each move that the hugged body stays, shifted by kRebateBits.
    Toll m_shutToll = 0;  ///< For each move that floor stays shut off.
    int m_soonestMeal = 0;
};

} // namespace snake
