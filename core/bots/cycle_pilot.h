#pragma once

#include "core/bots/cycle_rider.h"
#include "core/bots/cycle_search.h"
#include "core/bots/forager.h"
#include "core/bots/track.h"

namespace snake {

/// The autopilot for a snake that is alone on a map without lanes.
///
/// It finds a cycle through all the food cells, or as many as it can, and brings the snake on to
/// it. A forager steers until then, and fetches food that the cycle cannot take in.
class CyclePilot final : public Pilot {
public:
    explicit CyclePilot(const Position& position);

    [[nodiscard]] Heading choose(const Position& position, SnakeId id) override;
    [[nodiscard]] std::span<const Cell> plan() const override;

private:
    void keepUpWith(const Snake& snake);
    [[nodiscard]] bool mayFindWholeCycle() const;
    [[nodiscard]] bool shouldFetch(const Position& position, const Snake& snake) const;
    Work searchThrough(std::vector<Node> body, Work work);
    void search(Work work);
    void adopt(const std::vector<Node>& cycle);
    [[nodiscard]] std::optional<Cell> board(const Position& position, SnakeId id);
    [[nodiscard]] bool liesAlongTrack(const Position& position, const Snake& snake) const;
    void ride(std::span<const Node> cycle, const Snake& snake);

    FloorGraph m_graph;
    std::optional<CycleSearch> m_search; ///< Until it ends.
    std::optional<Track> m_track;        ///< What it found.
    std::optional<CycleRider> m_rider;   ///< While the snake is on a cycle.
    std::optional<Forager> m_forager;    ///< While that steers.
    bool m_hasTriedAll = false;
    bool m_isFetching = false;        ///< The forager steers until the next meal.
    int m_fullLength = 0;             ///< With the growth owed.
    int m_hunger = 0;                 ///< Moves since the last meal.
    int m_movesAstray = 0;            ///< In which it could not follow the track.
    mutable std::vector<Cell> m_plan; ///< Worked out only if it is asked for.
};

} // namespace snake
