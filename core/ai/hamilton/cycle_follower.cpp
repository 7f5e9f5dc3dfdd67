#include "core/ai/hamilton/cycle_follower.h"

#include "core/ai/search/breadth_first.h"

#include <algorithm>
#include <iterator>

namespace snake {
namespace {

/// A longer snake loses more by waiting for food in what it cut off than it gains by the cut.
constexpr int kCuttingPercent = 35;

// Changes tried in one move.
constexpr int kTriesForNewGoal = 20;
constexpr int kTriesLater = 4;
constexpr int kTriesWhenShort = 20;
constexpr int kTriesAtSpare = 6;

// The most moves between attempts that keep failing.
constexpr int kShortPause = 16;
constexpr int kLongPause = 64;

/// How long food may lie off the cycle: a few laps of a long snake. The greedy bot must have time
/// to fetch it before a trial gives the game up.
constexpr int kShortestTimeout = 20;
constexpr int kTimeoutPerBodyCell = 7;

// The budget for repairing one change.
constexpr std::size_t kReach = 200;
constexpr int kTrades = 8;
constexpr int kMostLossTrades = 200;

/// Edges drawn for each try, since most are of no use.
constexpr int kDrawsPerTry = 10;
/// For one call, so that a move on the largest map is still quick.
constexpr Work kMostWork = 100'000;

// The local search. Each change to the cycle leaves the snake on a cycle.

/// From one of the first `count` nodes of the way.
Edge drawEdge(DynamicCycle& cycle, std::size_t count)
{
    TwoFactor& links = cycle.links();
    const Node node = cycle.way()[links.pick(count)];
    return {node, kHeadings[links.pick(kHeadings.size())]};
}

/// Adds a shortest chain of edges from `spare`, over spares, to the way. It avoids the ends of
/// the edges that are there already.
bool addArm(std::vector<Edge>& edges, DynamicCycle& cycle, Node spare)
{
    TwoFactor& links = cycle.links();
    BreadthFirstSearch<Edge> search(links.graph().count());
    const auto isNew = [&](Node node) {
        return !search.hasReached(node)
               && std::ranges::none_of(edges, [&](Edge edge) { return links.endOf(edge) == node; });
    };
    std::vector<Edge> shuffled;
    search.push({}, spare);
    while (const auto last = search.next()) {
        const Node node = search.depth() == 0 ? spare : links.endOf(*last);
        if (!cycle.isSpare(node)) {
            std::ranges::reverse_copy(search.path(), std::back_inserter(edges));
            return true;
        }
        shuffled.clear();
        for (const Heading heading : kHeadings) {
            if (const Edge edge{node, heading}; links.isOpen(edge) && isNew(links.endOf(edge))) {
                shuffled.push_back(edge);
                std::swap(shuffled.back(), shuffled[links.pick(shuffled.size())]);
            }
        }
        for (const Edge edge : shuffled) {
            search.push(edge, links.endOf(edge));
        }
        links.charge(2);
    }
    return false;
}

bool settle(DynamicCycle& cycle, bool isWanted)
{
    if (isWanted) {
        cycle.accept();
    } else {
        cycle.reject();
    }
    return isWanted;
}

/// Tries changes to the way to `goal`, and keeps each that makes it no longer. The cycle keeps all
/// its nodes. Says whether the goal came nearer.
bool shortenWayTo(DynamicCycle& cycle, Node goal, int tries)
{
    TwoFactor& links = cycle.links();
    const int before = cycle.movesTo(goal);
    const Work end = links.work() + kMostWork;
    for (int draws = kDrawsPerTry * tries; draws > 0 && tries > 0 && links.work() < end; --draws) {
        const int moves = cycle.movesTo(goal);
        const Edge edge = drawEdge(cycle, static_cast<std::size_t>(moves) + 1);
        if (moves == 1 || !links.isOpen(edge) || links.isLinked(edge)) {
            continue;
        }
        --tries;
        const auto proposal = cycle.propose({&edge, 1}, goal, {.reach = kReach});
        settle(cycle, proposal && proposal->gain >= 0 && proposal->moves <= moves);
    }
    return cycle.movesTo(goal) < before;
}

/// Tries once to bring `spare` on to the way, for a cycle that is at most `loss` shorter.
bool takeIn(DynamicCycle& cycle, Node spare, int loss)
{
    std::vector<Edge> edges;
    for (int arm = 0; arm < 2; ++arm) { // A way in, and a way out.
        if (!addArm(edges, cycle, spare)) {
            return false;
        }
    }
    const auto proposal =
        cycle.propose(edges, spare, {kReach, kTrades + std::clamp(loss, 0, kMostLossTrades)});
    return settle(cycle,
                  proposal && proposal->moves != DynamicCycle::kOffWay && proposal->gain >= -loss);
}

/// Tries one change at random that makes the cycle no shorter, so that no two laps are alike.
void stir(DynamicCycle& cycle)
{
    const TwoFactor& links = cycle.links();
    for (int draws = 0; draws < kDrawsPerTry; ++draws) {
        const Edge edge = drawEdge(cycle, cycle.way().size());
        if (links.isOpen(edge) && !links.isLinked(edge)) {
            const auto proposal = cycle.propose({&edge, 1}, edge.from, {kReach, kTrades});
            settle(cycle, proposal && proposal->gain >= 0);
            return;
        }
    }
}

/// Tries to take spares into the cycle, with `goal` kept on the way if it is there. Says whether
/// the cycle grew.
bool regrow(DynamicCycle& cycle, Node goal, int tries)
{
    TwoFactor& links = cycle.links();
    const int before = cycle.length();
    const Work end = links.work() + kMostWork;
    for (int draws = 4 * kDrawsPerTry * tries; draws > 0 && tries > 0 && links.work() < end;
         --draws) {
        const Edge edge = drawEdge(cycle, cycle.way().size());
        if (!links.isOpen(edge) || !cycle.isSpare(links.endOf(edge))) {
            continue;
        }
        --tries;
        const int moves = cycle.movesTo(goal);
        const auto proposal = cycle.propose({&edge, 1}, goal, {kReach, kTrades});
        // One that gains nothing moves a spare, which may then meet another.
        settle(cycle, proposal && proposal->gain >= 0
                          && (proposal->moves <= moves
                              || (proposal->gain > 0 && proposal->moves != DynamicCycle::kOffWay)));
    }
    return cycle.length() > before;
}

} // namespace

void CycleFollower::Backoff::note(bool succeeded, int longestPause)
{
    m_pause = succeeded ? 0 : std::min(m_pause + 1, longestPause);
    m_wait = m_pause;
}

CycleFollower::CycleFollower(const FloorGraph& graph, std::span<const Node> cycle,
                             const Snake& snake, int longest)
    : m_graph(&graph)
    , m_cycle(graph, cycle, snake.length())
    , m_longest(longest)
{
}

bool CycleFollower::keepUpWith(const Snake& snake)
{
    if (snake.head() != m_graph->cellOf(m_next)) {
        return false;
    }
    m_cycle.advance(m_next, snake.length());
    return true;
}

std::optional<Cell> CycleFollower::choose(const Position& position, const Snake& snake, int hunger)
{
    pickGoal(position.food());
    if (!isOnHamiltonianCycle()) {
        lengthen(snake.growth());
    }
    if (m_cycle.isSpare(m_goal) && !reachForSpare(snake.growth(), hunger)) {
        return std::nullopt;
    }
    if (m_cycle.slack() == 0 && snake.growth() > 0) {
        return std::nullopt;
    }
    if (m_cycle.movesTo(m_goal) != DynamicCycle::kOffWay) {
        const bool isNew = std::exchange(m_shortenedTo, m_goal) != m_goal;
        if (isNew || m_shortening.isDue()) {
            const int tries = isNew ? kTriesForNewGoal : kTriesLater;
            m_shortening.note(shortenWayTo(m_cycle, m_goal, tries) || isNew, kShortPause);
        }
    }
    // Growth owed holds the tail, and with it what was cut off.
    m_mayCut = snake.growth() == 0 && 100 * snake.length() < kCuttingPercent * m_cycle.length();
    m_next = after(m_cycle.way().front());
    return m_graph->cellOf(m_next);
}

std::vector<Cell> CycleFollower::plan() const
{
    std::vector<Cell> cells;
    for (Node node = m_next; node != m_goal && node != m_cycle.way().back();) {
        node = after(node);
        cells.push_back(m_graph->cellOf(node));
    }
    return cells;
}

/// The first food on the way; or else one that is in the cycle; or else any.
void CycleFollower::pickGoal(const CellSet& food)
{
    const Cell any = food[static_cast<int>(m_cycle.links().pick(food.cells().size()))];
    const Cell first = std::ranges::min(food, {}, [&](Cell cell) {
        const Node node = m_graph->nodeOf(cell);
        return std::tuple(m_cycle.movesTo(node), m_cycle.isSpare(node), cell != any);
    });
    m_goal = m_graph->nodeOf(first);
}

void CycleFollower::lengthen(int growth)
{
    const int missing = m_longest - m_cycle.length();
    const bool isUrgent = m_cycle.slack() < growth;
    if (isUrgent || m_regrowing.isDue()) {
        const int tries = isUrgent ? kTriesWhenShort : std::clamp(missing, 1, kTriesWhenShort);
        m_regrowing.note(regrow(m_cycle, m_goal, tries), missing > 0 ? kShortPause : kLongPause);
    }
}

/// The hungrier the snake is, the more of the cycle it gives up. False once it has timed out.
bool CycleFollower::reachForSpare(int growth, int hunger)
{
    const int timeout = kShortestTimeout + kTimeoutPerBodyCell * m_cycle.bodyLength();
    const std::int64_t room = std::max(0, m_cycle.slack() - growth - 1);
    // Hardly any at first, and all the room shortly before the end.
    const std::int64_t loss = std::min(room, room * hunger / timeout * hunger / timeout * 3 / 2);
    for (int tries = 0; tries < kTriesAtSpare; ++tries) {
        if (takeIn(m_cycle, m_goal, static_cast<int>(loss))) {
            m_regrowing = {};
            return true;
        }
    }
    stir(m_cycle);
    return hunger <= timeout;
}

/// The next on the way, or the neighbour that is furthest along it short of the goal.
Node CycleFollower::after(Node node) const
{
    const int goal = m_cycle.movesTo(m_goal);
    int furthest = m_cycle.movesTo(node) + 1;
    for (const Node other : m_graph->around(node)) {
        if (m_mayCut && goal != DynamicCycle::kOffWay && other != kNoNode
            && m_cycle.movesTo(other) <= goal) {
            furthest = std::max(furthest, m_cycle.movesTo(other));
        }
    }
    return m_cycle.way()[static_cast<std::size_t>(furthest)];
}

} // namespace snake
