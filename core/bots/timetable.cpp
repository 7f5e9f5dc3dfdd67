#include "core/bots/timetable.h"

#include <algorithm>

namespace snake {

Timetable::Timetable(const Lanes& lanes)
    : m_lanes(lanes)
    , m_waits(lanes.count())
    , m_arrivals(lanes.count())
    , m_queue(lanes.count() + 1)
{
}

void Timetable::lay(std::span<const Spot> body)
{
    m_body.assign(body.begin(), body.end());
    std::ranges::fill(m_waits, 0);
    int wait = 0;
    for (const Spot spot : body) {
        m_waits[spot] = ++wait;
    }
}

void Timetable::findArrivals()
{
    spread(freeCount() + length(), length());
}

std::int64_t Timetable::sumOfFreeArrivals()
{
    return spread(freeCount(), 0);
}

std::int64_t Timetable::spread(int count, int longest)
{
    std::ranges::fill(m_arrivals, 0);
    std::size_t next = 0;
    std::size_t end = 0;
    m_queue[end++] = head();
    std::int64_t sum = 0;
    for (int move = 1; count > 0; ++move) {
        const auto reach = [&](Spot spot) {
            if (m_arrivals[spot] == 0 && m_waits[spot] <= move) {
                m_arrivals[spot] = move;
                m_queue[end++] = spot;
                const int counts = m_waits[spot] <= longest ? 1 : 0;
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
                    return m_arrivals[entry] != 0 && m_arrivals[entry] < move;
                })) {
                reach(left);
            }
        }
    }
    return sum;
}

Trail Timetable::tour() const
{
    // Hierholzer's algorithm: walk until stuck, and splice in what was missed on the way back.
    std::vector<int> taken = m_waits;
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

} // namespace snake
