#pragma once

#include "core/ai/lanes/lanes.h"

#include <algorithm>

namespace snake {

/// Spots in the order in which a snake passes them.
using Trail = std::vector<Spot>;

/// For a snake in the lanes: when its body leaves each spot, and how soon its head can be there.
/// The lanes must outlive it.
class EarliestArrival {
public:
    explicit EarliestArrival(const Lanes& lanes);

    /// `body` starts at the tail.
    void lay(std::span<const Spot> body);

    [[nodiscard]] std::span<const Spot> body() const { return m_body; }
    [[nodiscard]] Spot head() const { return m_body.back(); }
    [[nodiscard]] int length() const { return static_cast<int>(m_body.size()); }
    [[nodiscard]] int freeCount() const { return static_cast<int>(m_freeAt.size()) - length(); }

    /// The first move that may enter `spot` if the snake does not grow: 0 if it is free, and 1 for
    /// the tail.
    [[nodiscard]] int freeAt(Spot spot) const { return m_freeAt[spot]; }

    /// Works out arrival() for every spot.
    void findArrivals();

    /// The soonest move that can reach `spot`, if the snake may pass the time wherever it likes.
    [[nodiscard]] int arrival(Spot spot) const { return m_earliest[spot]; }

    /// Of the arrivals at the free spots. It works out no more of the others than it needs.
    [[nodiscard]] std::int64_t sumOfFreeArrivals();

    /// A way to the tail over every free spot that the body does not cut off. It stops short of the
    /// tail, unless there is no such spot.
    [[nodiscard]] Trail tour() const;

private:
    /// Spreads from the head until it has reached `count` spots that are free by move `longest`,
    /// and returns the sum of their arrivals.
    std::int64_t spread(int count, int longest);

    const Lanes& m_lanes;
    Trail m_body;
    std::vector<int> m_freeAt;
    std::vector<int> m_earliest; ///< 0 until reached.
    std::vector<Spot> m_queue;
};

/// In hundredths of a move.
using Cost = std::int64_t;

inline constexpr Cost kMoveCost = 100;

/// What each move in the lanes costs, counting the harm that it does to the shape of the free
/// floor, and what the rest of the way to food is likely to cost from each spot.
///
/// The weights were tuned on an empty field of 30×30; docs/dev/bots.md gives the idea.
class EdgeCosts {
public:
    /// What a route has passed so far that bears on its next move.
    struct Passed {
        bool otherExit = false; ///< The way out of the junction that the move does not take.
        bool farRing = false;   ///< Any spot of the ring that the move comes alongside.
    };

    /// Both must outlive it.
    EdgeCosts(const Lanes& lanes, const EarliestArrival& arrivals);

    /// Call it after findArrivals().
    void aimAt(std::span<const Spot> food);

    /// For leaving `from` by `way` as the route's `move`-th move.
    [[nodiscard]] Cost ofMove(Spot from, Lanes::Way way, int move, Passed passed) const
    {
        const Lanes::Links& links = m_lanes[from];
        const Lanes::Links& next = m_lanes[links.exits[way]];
        const Cost cost = kMoveCost - (next.isByWall() ? kWallDiscount : 0);
        if (!links.forks()) {
            return cost;
        }
        const int length = m_arrivals.length();
        const int hugged =
            passed.otherExit ? length : m_arrivals.freeAt(links.exits[1 - way]) - move;
        // Moving along the body ("hugging" it) leaves no thin strip of floor between.
        if (hugged > 0) {
            return cost - (hugged * m_hugDiscount >> kDiscountBits);
        }
        // Coming alongside a ring that the body touches closes a loop round some free floor.
        const int shutFor = passed.farRing ? length : m_ringFreeAt[next.rings[1 - way]] - move;
        return cost + m_shutCost * std::clamp(shutFor, 0, kLongestShut);
    }

    /// The heuristic: the likely cost from `spot`, reached by the `move`-th move. Nothing where no
    /// way is known.
    [[nodiscard]] std::optional<Cost> toFood(Spot spot, int move) const
    {
        const Estimate rest = m_estimates[spot];
        const int idle = std::max(0, m_soonestMeal - move - rest.moves);
        return rest.cost == kUnknown ? std::nullopt : std::optional(rest.cost + idle * kMoveCost);
    }

private:
    static constexpr Cost kWallDiscount = 35;
    static constexpr int kDiscountBits = 20;
    static constexpr int kLongestShut = 400;
    static constexpr int kUnknown = 1 << 30;

    struct Estimate {
        int cost = kUnknown;
        int moves = 0;
    };

    void findEstimates(std::span<const Spot> food);

    const Lanes& m_lanes;
    const EarliestArrival& m_arrivals;
    std::vector<int> m_ringFreeAt; ///< When the body has left each ring.
    std::vector<Estimate> m_estimates;
    Cost m_hugDiscount = 0; ///< For each move that the hugged body stays, shifted by kDiscountBits.
    Cost m_shutCost = 0;    ///< For each move that floor stays shut off.
    int m_soonestMeal = 0;
};

} // namespace snake
