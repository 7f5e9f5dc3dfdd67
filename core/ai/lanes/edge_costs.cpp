#include "core/ai/lanes/edge_costs.h"

#include <algorithm>
#include <deque>

namespace snake {
namespace {

/// For a move along the newest part of the body. Older parts earn less, since they will soon go.
constexpr Cost kHugDiscount = 55;

/// Floor that is shut off matters more the longer the snake is and the less floor is left.
constexpr Cost kShutWeight = 30;
constexpr Cost kShutDamping = 50;

/// A route can avoid shutting floor off by filling it first, so an estimate charges no more.
constexpr Cost kDearestEstimate = 1800;

} // namespace

EarliestArrival::EarliestArrival(const Lanes& lanes)
    : m_lanes(lanes)
    , m_freeAt(lanes.count())
    , m_earliest(lanes.count())
    , m_queue(lanes.count() + 1)
{
}

void EarliestArrival::lay(std::span<const Spot> body)
{
    m_body.assign(body.begin(), body.end());
    std::ranges::fill(m_freeAt, 0);
    int move = 0;
    for (const Spot spot : body) {
        m_freeAt[spot] = ++move;
    }
}

void EarliestArrival::findArrivals()
{
    spread(freeCount() + length(), length());
}

std::int64_t EarliestArrival::sumOfFreeArrivals()
{
    return spread(freeCount(), 0);
}

std::int64_t EarliestArrival::spread(int count, int longest)
{
    std::ranges::fill(m_earliest, 0);
    std::size_t next = 0;
    std::size_t end = 0;
    m_queue[end++] = head();
    std::int64_t sum = 0;
    for (int move = 1; count > 0; ++move) {
        const auto reach = [&](Spot spot) {
            if (m_earliest[spot] == 0 && m_freeAt[spot] <= move) {
                m_earliest[spot] = move;
                m_queue[end++] = spot;
                const int counts = m_freeAt[spot] <= longest ? 1 : 0;
                count -= counts;
                sum += std::int64_t{counts} * move;
            }
        };
        for (const std::size_t last = end; next < last; ++next) {
            std::ranges::for_each(m_lanes[m_queue[next]].exits, reach);
        }
        // The spot that the tail leaves now can be entered if the head could be waiting beside it.
        if (move <= length()) {
            const Spot left = m_body[static_cast<std::size_t>(move - 1)];
            if (std::ranges::any_of(m_lanes[left].entries, [&](Spot entry) {
                    return m_earliest[entry] != 0 && m_earliest[entry] < move;
                })) {
                reach(left);
            }
        }
    }
    return sum;
}

Trail EarliestArrival::tour() const
{
    // Hierholzer's algorithm: walk until stuck, and splice in what was missed on the way back.
    std::vector<int> taken = m_freeAt;
    Trail walk{head()};
    Trail tour;
    while (!walk.empty()) {
        const auto& exits = m_lanes[walk.back()].exits;
        const auto exit = std::ranges::find(exits, 0, [&](Spot spot) { return taken[spot]; });
        if (exit != exits.end()) {
            taken[*exit] = 1;
            walk.push_back(*exit);
        } else {
            tour.push_back(walk.back());
            walk.pop_back();
        }
    }
    tour.pop_back();
    std::ranges::reverse(tour);
    return tour.empty() ? Trail{m_body.front()} : tour;
}

EdgeCosts::EdgeCosts(const Lanes& lanes, const EarliestArrival& arrivals)
    : m_lanes(lanes)
    , m_arrivals(arrivals)
    , m_ringFreeAt(lanes.ringCount())
    , m_estimates(lanes.count())
{
}

void EdgeCosts::aimAt(std::span<const Spot> food)
{
    std::ranges::fill(m_ringFreeAt, 0);
    for (const Spot spot : m_arrivals.body()) {
        for (const std::uint32_t ring : m_lanes[spot].rings) {
            m_ringFreeAt[ring] = m_arrivals.freeAt(spot);
        }
    }
    m_hugDiscount = (kHugDiscount << kDiscountBits) / m_arrivals.length();
    m_shutCost = kShutWeight * m_arrivals.length() / (m_arrivals.freeCount() + kShutDamping);
    m_soonestMeal = kUnknown;
    for (const Spot spot : food) {
        m_soonestMeal = std::min(m_soonestMeal, m_arrivals.arrival(spot));
    }
    findEstimates(food);
}

/// Bellman-Ford, backwards from the food. On which move a way would pass each spot is a guess.
void EdgeCosts::findEstimates(std::span<const Spot> food)
{
    std::ranges::fill(m_estimates, Estimate());
    std::vector<std::uint8_t> isQueued(m_lanes.count());
    std::deque<Spot> queue(food.begin(), food.end());
    for (const Spot spot : food) {
        m_estimates[spot] = {0, 0};
    }
    for (; !queue.empty(); queue.pop_front()) {
        const Spot to = queue.front();
        isQueued[to] = 0;
        const Estimate rest = m_estimates[to];
        const int latest = m_soonestMeal - rest.moves;
        const int move = std::max(m_arrivals.arrival(to), latest);
        for (const Lanes::Way way : Lanes::kWays) {
            const Spot from = m_lanes[to].entries[way];
            if (m_arrivals.freeAt(from) >= std::max(latest, 1)) {
                continue;
            }
            const int cost =
                rest.cost
                + static_cast<int>(std::min(ofMove(from, way, move, {}), kDearestEstimate));
            if (cost < m_estimates[from].cost) {
                m_estimates[from] = {cost, rest.moves + 1};
                if (std::exchange(isQueued[from], 1) == 0) {
                    queue.push_back(from);
                }
            }
        }
    }
}

} // namespace snake
