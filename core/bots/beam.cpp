#include "core/bots/beam.h"

#include <bitset>
#include <limits>

namespace snake {
namespace {

constexpr std::uint32_t kWordBits = 64;

/// On a large map fewer routes are grown, so that a decision stays quick.
constexpr std::uint32_t kWidest = 64;
constexpr std::uint32_t kNarrowest = 4;
constexpr std::uint32_t kWidthTimesSpots = 250'000;

/// How much dearer than the cheapest a route may be.
constexpr Toll kMargin = 12 * kMoveToll;

/// The guess for a spot from which no way to food is known.
constexpr Toll kLostToll = 1000 * kMoveToll;

} // namespace

Beam::Beam(const Lanes& lanes, const Timetable& timetable, const Tolls& tolls)
    : m_lanes(lanes)
    , m_timetable(timetable)
    , m_tolls(tolls)
    , m_width(std::clamp(kWidthTimesSpots / lanes.count(), kNarrowest, kWidest))
    , m_rowWords((lanes.count() + lanes.ringCount()) / kWordBits + 1)
    , m_passed(m_width * m_rowWords)
    , m_isFood(lanes.count())
    , m_offerAt(lanes.count())
{
}

std::vector<Trail> Beam::routesTo(std::span<const Spot> food)
{
    std::ranges::fill(m_isFood, 0);
    for (const Spot spot : food) {
        m_isFood[spot] = 1;
    }
    std::ranges::fill(rowOf(0), 0);
    m_steps.assign(1, {m_timetable.head()});
    m_tips.assign(1, {m_steps.front()});
    m_limit = std::numeric_limits<Toll>::max();

    // No route passes a spot twice, so they all come to an end.
    for (int move = 1; !m_tips.empty() && m_routes.size() < m_width; ++move) {
        m_offers.clear();
        const Toll limit = m_limit; // The same for all tips, whatever their order.
        for (const Tip& tip : m_tips) {
            extend(tip, move, limit);
        }
        keepBest();
    }
    return std::exchange(m_routes, {});
}

void Beam::extend(const Tip& tip, int move, Toll limit)
{
    const Lanes::Links& links = m_lanes[tip.step.spot];
    for (const Lanes::Way way : std::span(Lanes::kWays).first(links.forks() ? 2 : 1)) {
        const Spot to = links.exits[way];
        // A snake that eats keeps its tail, so food in a shared spot waits one move longer.
        if (m_timetable.wait(to) + m_isFood[to] > move || hasPassed(tip, to)) {
            continue;
        }
        const Tolls::Passed passed{
            .otherExit = hasPassed(tip, links.exits[1 - way]),
            .farRing = hasPassed(tip, m_lanes.count() + m_lanes[to].rings[1 - way])};
        const Toll paid = tip.paid + m_tolls.ofMove(tip.step.spot, way, move, passed);
        const std::optional<Toll> rest = m_tolls.toFood(to, move);
        if (paid + rest.value_or(0) > limit) {
            continue;
        }
        const Step step{to, tip.place};
        if (m_isFood[to] != 0) {
            m_routes.push_back(routeEndingIn(step));
            m_limit = std::min(m_limit, paid + kMargin);
        } else {
            offer({.step = step,
                   .record = tip.record,
                   .paid = paid,
                   .estimate = paid + rest.value_or(kLostToll)});
        }
    }
}

void Beam::offer(const Tip& tip)
{
    std::uint32_t& place = m_offerAt[tip.step.spot];
    if (place >= m_offers.size() || m_offers[place].step.spot != tip.step.spot) {
        place = static_cast<std::uint32_t>(m_offers.size());
        m_offers.push_back(tip);
    } else if (Tip& rival = m_offers[place];
               std::pair(tip.estimate, m_steps[tip.step.before].spot)
               < std::pair(rival.estimate, m_steps[rival.step.before].spot)) {
        rival = tip;
    }
}

void Beam::keepBest()
{
    // Ties go by the spot, here and in offer(), as libraries leave equals in different orders.
    if (m_offers.size() > m_width) {
        std::ranges::nth_element(m_offers, m_offers.begin() + m_width, {}, [](const Tip& tip) {
            return std::pair(tip.estimate, tip.step.spot);
        });
        m_offers.resize(m_width);
    }
    std::swap(m_tips, m_offers);
    shareOutRecords();
    for (Tip& tip : m_tips) {
        notePassing(tip, tip.step.spot);
        for (const std::uint32_t ring : m_lanes[tip.step.spot].rings) {
            notePassing(tip, m_lanes.count() + ring);
        }
        tip.place = static_cast<std::uint32_t>(m_steps.size());
        m_steps.push_back(tip.step);
    }
}

/// Where a route has forked, one branch keeps its record and the other gets a copy.
void Beam::shareOutRecords()
{
    std::bitset<kWidest> inUse;
    for (const Tip& tip : m_tips) {
        inUse[tip.record] = true;
    }
    std::bitset<kWidest> claimed;
    std::uint32_t spare = 0;
    for (Tip& tip : m_tips) {
        if (claimed[tip.record]) {
            while (inUse[spare]) {
                ++spare;
            }
            std::ranges::copy(rowOf(tip.record), rowOf(spare).begin());
            tip.record = spare++;
        }
        claimed[tip.record] = true;
    }
}

Trail Beam::routeEndingIn(Step step) const
{
    Trail route{step.spot};
    for (std::uint32_t at = step.before; at != 0; at = m_steps[at].before) {
        route.push_back(m_steps[at].spot);
    }
    std::ranges::reverse(route);
    return route;
}

std::span<std::uint64_t> Beam::rowOf(std::uint32_t record)
{
    return std::span(m_passed).subspan(record * m_rowWords, m_rowWords);
}

bool Beam::hasPassed(const Tip& tip, std::uint32_t mark) const
{
    return (m_passed[tip.record * m_rowWords + mark / kWordBits] >> mark % kWordBits & 1U) != 0;
}

void Beam::notePassing(const Tip& tip, std::uint32_t mark)
{
    m_passed[tip.record * m_rowWords + mark / kWordBits] |= std::uint64_t{1} << mark % kWordBits;
}

} // namespace snake
