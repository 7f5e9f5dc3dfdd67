#include "core/bots/tolls.h"

#include <deque>

namespace snake {
namespace {

/// For a move along the newest part of the body. Older parts earn less, since they will soon go.
constexpr Toll kHugRebate = 55;

/// Floor that is shut off matters more the longer the snake is and the less floor is left.
constexpr Toll kShutWeight = 30;
constexpr Toll kShutDamping = 50;

/// A route can avoid shutting floor off by filling it first, so an estimate charges no more.
constexpr Toll kDearestEstimate = 1800;

} // namespace

Tolls::Tolls(const Lanes& lanes, const Timetable& timetable)
    : m_lanes(lanes)
    , m_timetable(timetable)
    , m_ringWaits(lanes.ringCount())
    , m_rests(lanes.count())
{
}

void Tolls::aimAt(std::span<const Spot> food)
{
    std::ranges::fill(m_ringWaits, 0);
    for (const Spot spot : m_timetable.body()) {
        for (const std::uint32_t ring : m_lanes[spot].rings) {
            m_ringWaits[ring] = m_timetable.wait(spot);
        }
    }
    m_hugRebate = (kHugRebate << kRebateBits) / m_timetable.length();
    m_shutToll = kShutWeight * m_timetable.length() / (m_timetable.freeCount() + kShutDamping);
    m_soonestMeal = kUnknown;
    for (const Spot spot : food) {
        m_soonestMeal = std::min(m_soonestMeal, m_timetable.arrival(spot));
    }
    findRests(food);
}

/// Cheapest ways backwards from the food. When a way would pass each spot is only a guess.
void Tolls::findRests(std::span<const Spot> food)
{
    std::ranges::fill(m_rests, Rest());
    std::vector<std::uint8_t> isQueued(m_lanes.count());
    std::deque<Spot> queue(food.begin(), food.end());
    for (const Spot spot : food) {
        m_rests[spot] = {0, 0};
    }
    for (; !queue.empty(); queue.pop_front()) {
        const Spot to = queue.front();
        isQueued[to] = 0;
        const Rest rest = m_rests[to];
        const int latest = m_soonestMeal - rest.moves;
        const int move = std::max(m_timetable.arrival(to), latest);
        for (const Lanes::Way way : Lanes::kWays) {
            const Spot from = m_lanes[to].entries[way];
            if (m_timetable.wait(from) >= std::max(latest, 1)) {
                continue;
            }
            const int toll =
                rest.toll
                + static_cast<int>(std::min(ofMove(from, way, move, {}), kDearestEstimate));
            if (toll < m_rests[from].toll) {
                m_rests[from] = {toll, rest.moves + 1};
                if (std::exchange(isQueued[from], 1) == 0) {
                    queue.push_back(from);
                }
            }
        }
    }
}

} // namespace snake
