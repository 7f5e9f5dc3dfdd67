#pragma once

#include "core/bots/lanes.h"

namespace snake {

/// Spots in the order in which a snake passes them.
using Trail = std::vector<Spot>;

/// For a snake in the lanes: when its body leaves each spot, and how soon its head can be there.
/// The lanes must outlive it.
class Timetable {
public:
    explicit Timetable(const Lanes& lanes);

    /// `body` starts at the tail.
    void lay(std::span<const Spot> body);

    [[nodiscard]] std::span<const Spot> body() const { return m_body; }
    [[nodiscard]] Spot head() const { return m_body.back(); }
    [[nodiscard]] int length() const { return static_cast<int>(m_body.size()); }
    [[nodiscard]] int freeCount() const { return static_cast<int>(m_waits.size()) - length(); }

    /// The first move that may enter `spot` if the snake does not grow: 0 if it is free, and 1 for
    /// the tail.
    [[nodiscard]] int wait(Spot spot) const { return m_waits[spot]; }

    /// Works out arrival() for every spot.
    void findArrivals();

    /// The soonest move that can reach `spot`, if the snake may pass the time wherever it likes.
    [[nodiscard]] int arrival(Spot spot) const { return m_arrivals[spot]; }

    /// Of the arrivals at the free spots. It works out no more of the others than it needs.
    [[nodiscard]] std::int64_t sumOfFreeArrivals();

    /// A way to the tail over every free spot that the body does not cut off. It stops short of the
    /// tail, unless there is no such spot.
    [[nodiscard]] Trail tour() const;

private:
    /// Spreads from the head until it has reached `count` spots with a wait of at most `longest`,
    /// and returns the sum of their arrivals.
    std::int64_t spread(int count, int longest);

    const Lanes& m_lanes;
    Trail m_body;
    std::vector<int> m_waits;
    std::vector<int> m_arrivals; ///< 0 until reached.
    std::vector<Spot> m_queue;
};

} // namespace snake
