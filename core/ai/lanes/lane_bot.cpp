#include "core/ai/lanes/lane_bot.h"

#include "core/ai/lanes/edge_costs.h"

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
constexpr Cost kMargin = 12 * kMoveCost;

/// The guess for a spot from which no way to food is known.
constexpr Cost kLostCost = 1000 * kMoveCost;

/// For each move that the next food is away, on average. It is more than one move's cost because a
/// good shape serves for several meals.
constexpr Cost kNextMealWeight = 200;

/// For each junction that a route uses up, and against each that it leaves half used.
constexpr Cost kJunctionWeight = 200;

/// Finds cheap routes to food by growing many at once, a move at a time, and keeping the most
/// promising. Each route knows what it has passed, so none runs into itself or shuts floor off
/// without paying for it.
class BeamSearch {
public:
    /// All three must outlive it.
    BeamSearch(const Lanes& lanes, const EarliestArrival& arrivals, const EdgeCosts& costs);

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
        Cost paid = 0;
        Cost estimate = 0; ///< What it has paid and is likely to pay yet.
    };

    void extend(const Tip& tip, int move, Cost limit);
    void offer(const Tip& tip);
    void keepBest();
    void shareOutRecords();
    [[nodiscard]] Trail routeEndingIn(Step step) const;

    [[nodiscard]] std::span<std::uint64_t> rowOf(std::uint32_t record);
    [[nodiscard]] bool hasPassed(const Tip& tip, std::uint32_t mark) const;
    void notePassing(const Tip& tip, std::uint32_t mark);

    const Lanes& m_lanes;
    const EarliestArrival& m_arrivals;
    const EdgeCosts& m_costs;
    std::uint32_t m_width;
    std::size_t m_rowWords;
    std::vector<std::uint64_t> m_passed; ///< For each tip, a bit for each spot and then each ring.
    std::vector<std::uint8_t> m_isFood;
    std::vector<std::uint32_t> m_offerAt; ///< For each spot, its place in m_offers if it has one.
    std::vector<Step> m_steps;            ///< The first stands for the head.
    std::vector<Tip> m_tips;
    std::vector<Tip> m_offers; ///< For the next move; one to a spot.
    std::vector<Trail> m_routes;
    Cost m_limit = 0; ///< A route that promises to cost more is dropped.
};

BeamSearch::BeamSearch(const Lanes& lanes, const EarliestArrival& arrivals, const EdgeCosts& costs)
    : m_lanes(lanes)
    , m_arrivals(arrivals)
    , m_costs(costs)
    , m_width(std::clamp(kWidthTimesSpots / lanes.count(), kNarrowest, kWidest))
    , m_rowWords((lanes.count() + lanes.ringCount()) / kWordBits + 1)
    , m_passed(m_width * m_rowWords)
    , m_isFood(lanes.count())
    , m_offerAt(lanes.count())
{
}

std::vector<Trail> BeamSearch::routesTo(std::span<const Spot> food)
{
    std::ranges::fill(m_isFood, 0);
    for (const Spot spot : food) {
        m_isFood[spot] = 1;
    }
    std::ranges::fill(rowOf(0), 0);
    m_steps.assign(1, {m_arrivals.head()});
    m_tips.assign(1, {m_steps.front()});
    m_limit = std::numeric_limits<Cost>::max();

    // No route passes a spot twice, so they all come to an end.
    for (int move = 1; !m_tips.empty() && m_routes.size() < m_width; ++move) {
        m_offers.clear();
        const Cost limit = m_limit; // The same for all tips, whatever their order.
        for (const Tip& tip : m_tips) {
            extend(tip, move, limit);
        }
        keepBest();
    }
    return std::exchange(m_routes, {});
}

void BeamSearch::extend(const Tip& tip, int move, Cost limit)
{
    const Lanes::Links& links = m_lanes[tip.step.spot];
    for (const Lanes::Way way : std::span(Lanes::kWays).first(links.forks() ? 2 : 1)) {
        const Spot to = links.exits[way];
        // A snake that eats keeps its tail, so food in a shared spot waits one move longer.
        if (m_arrivals.freeAt(to) + m_isFood[to] > move || hasPassed(tip, to)) {
            continue;
        }
        const EdgeCosts::Passed passed{
            .otherExit = hasPassed(tip, links.exits[1 - way]),
            .farRing = hasPassed(tip, m_lanes.count() + m_lanes[to].rings[1 - way])};
        const Cost paid = tip.paid + m_costs.ofMove(tip.step.spot, way, move, passed);
        const std::optional<Cost> rest = m_costs.toFood(to, move);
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
                   .estimate = paid + rest.value_or(kLostCost)});
        }
    }
}

void BeamSearch::offer(const Tip& tip)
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

void BeamSearch::keepBest()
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
void BeamSearch::shareOutRecords()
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

Trail BeamSearch::routeEndingIn(Step step) const
{
    Trail route{step.spot};
    for (std::uint32_t at = step.before; at != 0; at = m_steps[at].before) {
        route.push_back(m_steps[at].spot);
    }
    std::ranges::reverse(route);
    return route;
}

std::span<std::uint64_t> BeamSearch::rowOf(std::uint32_t record)
{
    return std::span(m_passed).subspan(record * m_rowWords, m_rowWords);
}

bool BeamSearch::hasPassed(const Tip& tip, std::uint32_t mark) const
{
    return (m_passed[tip.record * m_rowWords + mark / kWordBits] >> mark % kWordBits & 1U) != 0;
}

void BeamSearch::notePassing(const Tip& tip, std::uint32_t mark)
{
    m_passed[tip.record * m_rowWords + mark / kWordBits] |= std::uint64_t{1} << mark % kWordBits;
}

class LaneBot final : public Bot {
public:
    explicit LaneBot(Lanes lanes);

    [[nodiscard]] Heading choose(const Position& position, SnakeId id) override;
    [[nodiscard]] std::span<const Cell> plan() const override;

private:
    void replan(const Position& position, const Snake& snake);
    [[nodiscard]] Trail bestRouteToFood(const CellSet& food);
    [[nodiscard]] Cost costOf(const Trail& route);
    [[nodiscard]] Cost tidinessOf(const Trail& route);
    [[nodiscard]] Cell cellFor(Spot spot, const CellSet& food, bool mayEat) const;

    Lanes m_lanes;
    EarliestArrival m_now;
    EarliestArrival m_afterMeal;
    EdgeCosts m_costs;
    BeamSearch m_beam;
    std::vector<Cell> m_route;
    std::size_t m_taken = 0; ///< Steps of the route.
    int m_fullLength = 0;    ///< With the growth owed, when the route was planned.
    bool m_wasGrowing = false;
};

LaneBot::LaneBot(Lanes lanes)
    : m_lanes(std::move(lanes))
    , m_now(m_lanes)
    , m_afterMeal(m_lanes)
    , m_costs(m_lanes, m_now)
    , m_beam(m_lanes, m_now, m_costs)
{
}

Heading LaneBot::choose(const Position& position, SnakeId id)
{
    const Snake& snake = position.snake(id);
    if (m_taken == m_route.size() || snake.length() + snake.growth() != m_fullLength
        || (m_wasGrowing && snake.growth() == 0)) {
        replan(position, snake);
    }
    return headingTo(m_route[m_taken++], position, snake);
}

std::span<const Cell> LaneBot::plan() const
{
    return std::span(m_route).subspan(m_taken);
}

void LaneBot::replan(const Position& position, const Snake& snake)
{
    m_fullLength = snake.length() + snake.growth();
    m_wasGrowing = snake.growth() > 0;
    Trail body(static_cast<std::size_t>(snake.length()));
    std::ranges::transform(snake.body(), body.rbegin(),
                           [this](Cell cell) { return m_lanes.spotOf(cell); });
    m_now.lay(body);

    // While growth is owed the tail stays, so the snake must take the longest way to it.
    const bool isFull = m_now.freeCount() == 0;
    Trail route = m_wasGrowing || isFull ? Trail() : bestRouteToFood(position.food());
    if (route.empty()) {
        route = m_now.tour();
    }

    m_route.clear();
    m_taken = 0;
    for (const Spot spot : route) {
        const bool isLeftByThen = m_now.freeAt(spot) <= std::ssize(m_route);
        m_route.push_back(cellFor(spot, position.food(), isLeftByThen || isFull));
    }
}

Trail LaneBot::bestRouteToFood(const CellSet& food)
{
    std::vector<Spot> spots;
    for (const Cell cell : food) {
        spots.push_back(m_lanes.spotOf(cell));
    }
    m_now.findArrivals();
    m_costs.aimAt(spots);

    std::optional<std::pair<Cost, Trail>> best;
    for (Trail& route : m_beam.routesTo(spots)) {
        const Cost cost = costOf(route);
        if (std::pair rated(cost, std::move(route)); !best || rated < *best) {
            best = std::move(rated);
        }
    }
    return best ? std::move(best->second) : Trail();
}

Cost LaneBot::costOf(const Trail& route)
{
    Trail trail(m_now.body().begin(), m_now.body().end());
    trail.insert(trail.end(), route.begin(), route.end());
    m_afterMeal.lay(std::span(trail).last(m_now.body().size() + 1));
    const Cost nextMeal =
        kNextMealWeight * m_afterMeal.sumOfFreeArrivals() / std::max(1, m_afterMeal.freeCount());
    return kMoveCost * std::ssize(route) + nextMeal - tidinessOf(route);
}

/// A half-used junction is a place where free floor is only one lane wide.
Cost LaneBot::tidinessOf(const Trail& route)
{
    std::vector<bool> passed(m_lanes.count());
    Cost balance = 0;
    Spot from = m_now.head();
    int move = 0;
    for (const Spot to : route) {
        ++move;
        if (const Lanes::Links& links = m_lanes[from]; links.forks()) {
            const Spot other = links.exits[links.exits[Lanes::Stay] == to ? 1 : 0];
            const int hugged = passed[other] ? m_now.length() : m_now.freeAt(other) - move;
            balance += hugged > 0 ? hugged : -m_now.length();
        }
        passed[to] = true;
        from = to;
    }
    return kJunctionWeight * balance / m_now.length();
}

/// Of the two cells of a shared spot, picks the one with food exactly if eating is allowed.
Cell LaneBot::cellFor(Spot spot, const CellSet& food, bool mayEat) const
{
    const Cell cell = m_lanes.cellOf(spot);
    return food.contains(cell) == mayEat ? cell : m_lanes.spareOf(spot).value_or(cell);
}

} // namespace

std::unique_ptr<Bot> makeLaneBot(const Position& position, SnakeId id)
{
    std::optional<Lanes> lanes = Lanes::fitting(position, id);
    return lanes ? std::make_unique<LaneBot>(std::move(*lanes)) : nullptr;
}

} // namespace snake
