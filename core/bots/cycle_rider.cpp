#include "core/bots/cycle_rider.h"

#include "core/bots/bends.h"

#include <algorithm>

namespace snake {

namespace {

/// A longer snake loses more by waiting for food in what it cut off than it gains by the cut.
constexpr int kCuttingPercent = 35;

// Changes tried in one move.
constexpr int kBendsForNewGoal = 20;
constexpr int kBendsLater = 4;
constexpr int kTriesWhenShort = 20;
constexpr int kTriesAtSpare = 6;

// The most moves between attempts that keep failing.
constexpr int kShortPause = 16;
constexpr int kLongPause = 64;

/// How long food may lie off the cycle: a few laps of a long snake. The forager must have time to
/// fetch it before a trial gives the game up.
constexpr int kLeastPatience = 20;
constexpr int kPatiencePerCell = 7;

} // namespace

void CycleRider::Backoff::note(bool succeeded, int longestPause)
{
    m_pause = succeeded ? 0 : std::min(m_pause + 1, longestPause);
    m_wait = m_pause;
}

CycleRider::CycleRider(const FloorGraph& graph, std::span<const Node> cycle, const Snake& snake,
                       int longest)
    : m_graph(&graph)
    , m_circuit(graph, cycle, snake.length())
    , m_longest(longest)
{
}

bool CycleRider::keepUpWith(const Snake& snake)
{
    if (snake.head() != m_graph->cellOf(m_next)) {
        return false;
    }
    m_circuit.advance(m_next, snake.length());
    return true;
}

std::optional<Cell> CycleRider::choose(const Position& position, const Snake& snake, int hunger)
{
    pickGoal(position.food());
    if (!isOnWholeCycle()) {
        lengthen(snake.growth());
    }
    if (m_circuit.isSpare(m_goal) && !reachForSpare(snake.growth(), hunger)) {
        return std::nullopt;
    }
    if (m_circuit.slack() == 0 && snake.growth() > 0) {
        return std::nullopt;
    }
    if (m_circuit.movesTo(m_goal) != Circuit::kOffWay) {
        const bool isNew = std::exchange(m_bentTowards, m_goal) != m_goal;
        if (isNew || m_bending.isDue()) {
            const int tries = isNew ? kBendsForNewGoal : kBendsLater;
            m_bending.note(bendTowards(m_circuit, m_goal, tries) || isNew, kShortPause);
        }
    }
    // Growth owed holds the tail, and with it what was cut off.
    m_mayCut = snake.growth() == 0 && 100 * snake.length() < kCuttingPercent * m_circuit.length();
    m_next = after(m_circuit.way().front());
    return m_graph->cellOf(m_next);
}

std::vector<Cell> CycleRider::plan() const
{
    std::vector<Cell> cells;
    for (Node node = m_next; node != m_goal && node != m_circuit.way().back();) {
        node = after(node);
        cells.push_back(m_graph->cellOf(node));
    }
    return cells;
}

/// The first food on the way; or else one that is in the cycle; or else any.
void CycleRider::pickGoal(const CellSet& food)
{
    const Cell any = food[static_cast<int>(m_circuit.links().pick(food.cells().size()))];
    const Cell first = std::ranges::min(food, {}, [&](Cell cell) {
        const Node node = m_graph->nodeOf(cell);
        return std::tuple(m_circuit.movesTo(node), m_circuit.isSpare(node), cell != any);
    });
    m_goal = m_graph->nodeOf(first);
}

void CycleRider::lengthen(int growth)
{
    const int missing = m_longest - m_circuit.length();
    const bool isUrgent = m_circuit.slack() < growth;
    if (isUrgent || m_regrowing.isDue()) {
        const int tries = isUrgent ? kTriesWhenShort : std::clamp(missing, 1, kTriesWhenShort);
        m_regrowing.note(regrow(m_circuit, m_goal, tries), missing > 0 ? kShortPause : kLongPause);
    }
}

/// The hungrier the snake is, the more of the cycle it gives up. False once its patience is over.
bool CycleRider::reachForSpare(int growth, int hunger)
{
    const int patience = kLeastPatience + kPatiencePerCell * m_circuit.bodyLength();
    const std::int64_t room = std::max(0, m_circuit.slack() - growth - 1);
    // Hardly any at first, and all the room shortly before the end.
    const std::int64_t loss = std::min(room, room * hunger / patience * hunger / patience * 3 / 2);
    for (int tries = 0; tries < kTriesAtSpare; ++tries) {
        if (takeIn(m_circuit, m_goal, static_cast<int>(loss))) {
            m_regrowing = {};
            return true;
        }
    }
    stir(m_circuit);
    return hunger <= patience;
}

/// The next on the way, or the neighbour that is furthest along it short of the goal.
Node CycleRider::after(Node node) const
{
    const int goal = m_circuit.movesTo(m_goal);
    int furthest = m_circuit.movesTo(node) + 1;
    for (const Node other : m_graph->around(node)) {
        if (m_mayCut && goal != Circuit::kOffWay && other != kNoNode
            && m_circuit.movesTo(other) <= goal) {
            furthest = std::max(furthest, m_circuit.movesTo(other));
        }
    }
    return m_circuit.way()[static_cast<std::size_t>(furthest)];
}

} // namespace snake
