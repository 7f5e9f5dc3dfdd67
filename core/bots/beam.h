#pragma once

#include "core/bots/tolls.h"

namespace snake {

/// Finds cheap routes to food by growing many at once, a move at a time, and keeping the most
/// promising. Each route knows what it has passed, so none runs into itself or shuts floor off
/// without paying for it.
class Beam {
public:
    /// All three must outlive it.
    Beam(const Lanes& lanes, const Timetable& timetable, const Tolls& tolls);

    /// Routes that end on the first of `food` that they meet. There may be none.
    [[nodiscard]] std::vector<Trail> routesTo(std::span<const Spot> food);

private:
    /// A move of some route; routes share their beginnings.
    struct Step {
        Spot spot = 0;
        std::uint32_t before = 0;
    };

    /// The end of a route that is still growing.
    struct Tip {
        Step step;
        std::uint32_t place = 0;  ///< Of its step in m_steps, once it is kept.
        std::uint32_t record = 0; ///< Which row of m_passed is its own.
        Toll paid = 0;
        Toll estimate = 0; ///< What it has paid and is likely to pay yet.
    };

    void extend(const Tip& tip, int move, Toll limit);
    void offer(const Tip& tip);
    void keepBest();
    void shareOutRecords();
    [[nodiscard]] Trail routeEndingIn(Step step) const;

    [[nodiscard]] std::span<std::uint64_t> rowOf(std::uint32_t record);
    [[nodiscard]] bool hasPassed(const Tip& tip, std::uint32_t mark) const;
    void notePassing(const Tip& tip, std::uint32_t mark);

    const Lanes& m_lanes;
    const Timetable& m_timetable;
    const Tolls& m_tolls;
    std::uint32_t m_width;
    std::size_t m_rowWords;
    std::vector<std::uint64_t> m_passed; ///< For each tip, a bit for each spot and then each ring.
    std::vector<std::uint8_t> m_isFood;
    std::vector<std::uint32_t> m_offerAt; ///< For each spot, its place in m_offers if it has one.
    std::vector<Step> m_steps;            ///< The first stands for the head.
    std::vector<Tip> m_tips;
    std::vector<Tip> m_offers; ///< For the next move; one to a spot.
    std::vector<Trail> m_routes;
    Toll m_limit = 0; ///< A route that promises to cost more is dropped.
};

} // namespace snake
