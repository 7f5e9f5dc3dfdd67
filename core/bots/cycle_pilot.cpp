#include "core/bots/cycle_pilot.h"

#include "core/bots/boarding.h"
#include "core/bots/path_search.h"

#include <algorithm>

namespace snake {

namespace {

/// About a third of the shortest tick.
constexpr Work kSearchPerMove = 300'000;
constexpr int kRoundsWithBody = 3;
/// In cells of the body and foods, over all the ways on to the track that are tried in a move.
constexpr int kBoardingWork = 20'000;
/// A longer snake seldom finds a way on to the track. Past either, it makes its own cycle.
constexpr int kLongestBoarder = 60;
constexpr int kMostMovesAstray = 100;
constexpr int kLongestFetcher = 12;

/// The shortest way from the head to the tail, and then the rest of `body`. Empty if there is none.
std::vector<Node> shortestCycleThrough(std::span<const Node> body, const FloorGraph& graph)
{
    if (std::ssize(body) < Circuit::kShortestBody) {
        return {};
    }
    const Node head = body.back();
    std::vector<Node> onward(graph.count(), kNoNode);
    for (std::size_t at = 0; at + 1 < body.size(); ++at) {
        onward[body[at]] = body[at + 1];
    }
    std::vector<Node> queue{body.front()};
    for (std::size_t next = 0; next < queue.size() && onward[head] == kNoNode; ++next) {
        for (const Node node : graph.around(queue[next])) {
            if (node != kNoNode && onward[node] == kNoNode) {
                onward[node] = queue[next];
                queue.push_back(node);
            }
        }
    }
    std::vector<Node> cycle;
    for (Node node = head; onward[node] != kNoNode && (cycle.empty() || node != head);
         node = onward[node]) {
        cycle.push_back(node);
    }
    return cycle;
}

} // namespace

CyclePilot::CyclePilot(const Position& position)
    : m_graph(position.board(), position.foodCells())
    , m_search(std::in_place, m_graph)
{
}

Heading CyclePilot::choose(const Position& position, SnakeId id)
{
    const Snake& snake = position.snake(id);
    keepUpWith(snake);
    Work work = kSearchPerMove;
    if (m_hunger == 0 && mayFindWholeCycle()) {
        work -= searchThrough(nodesFromTail(m_graph, position, id), work);
    }
    if (m_search) {
        search(work);
    }
    if (shouldFetch(position, snake)) {
        m_isFetching = true;
        m_rider.reset();
    }
    std::optional<Cell> next;
    if (m_track && !m_rider && !m_isFetching) {
        next = board(position, id);
    }
    if (m_rider) {
        next = m_rider->choose(position, snake, m_hunger);
        m_isFetching = !next;
    }
    if (next) {
        m_forager.reset();
        return headingTo(*next, position, snake);
    }
    m_rider.reset();
    if (!m_forager) {
        m_forager.emplace(m_hunger);
    }
    return m_forager->choose(position, id);
}

std::span<const Cell> CyclePilot::plan() const
{
    if (m_rider) {
        m_plan = m_rider->plan();
        return m_plan;
    }
    return m_forager ? m_forager->plan() : std::span<const Cell>();
}

void CyclePilot::keepUpWith(const Snake& snake)
{
    const int fullLength = snake.length() + snake.growth();
    const bool hasEaten = std::exchange(m_fullLength, fullLength) < fullLength;
    m_hunger = hasEaten ? 0 : m_hunger + 1;
    m_isFetching = m_isFetching && !hasEaten;
    if (m_rider && !m_rider->keepUpWith(snake)) {
        m_rider.reset();
    }
}

/// Whether the map may have a whole cycle, and the snake is not on one.
bool CyclePilot::mayFindWholeCycle() const
{
    return !(m_rider && m_rider->isOnWholeCycle()) && (!m_track || m_track->isWhole());
}

/// A short snake soon finds its way back, so it does not wait for the cycle to take a food in.
bool CyclePilot::shouldFetch(const Position& position, const Snake& snake) const
{
    return m_track && snake.length() + snake.growth() <= kLongestFetcher
           && std::ranges::none_of(position.food(),
                                   [this](Cell cell) { return m_track->contains(cell); });
}

/// Looks for a whole cycle on which the body already lies, and returns the work that this took.
Work CyclePilot::searchThrough(std::vector<Node> body, Work work)
{
    if (std::ssize(body) < Circuit::kShortestBody) {
        return 0;
    }
    CycleSearch search(m_graph, std::move(body));
    for (int round = 0; round < kRoundsWithBody; ++round) {
        search.advance(work - search.work());
    }
    if (search.isComplete()) {
        adopt(search.best());
    }
    return search.work();
}

void CyclePilot::search(Work work)
{
    const auto isOver = [this] { return m_search->isComplete() || m_search->isSpent(); };
    for (const Work end = m_search->work() + work; m_search->work() < end && !isOver();) {
        m_search->advance(end - m_search->work());
    }
    if (isOver()) {
        adopt(m_search->best());
    }
    // On a small map, trying every way finds a cycle that chance has missed.
    if (!(m_track && m_track->isWhole()) && !std::exchange(m_hasTriedAll, true)) {
        if (const auto whole = PathSearch(m_graph, kSearchPerMove).cycle(); !whole.empty()) {
            adopt(whole);
        }
    }
}

void CyclePilot::adopt(const std::vector<Node>& cycle)
{
    m_track.emplace(m_graph, cycle);
    m_search.reset();
    m_rider.reset();
}

/// Starts to ride if it can. Otherwise gives the next cell on a way to the track, if there is one.
std::optional<Cell> CyclePilot::board(const Position& position, SnakeId id)
{
    const Snake& snake = position.snake(id);
    const int ways = 1 + kBoardingWork / (snake.length() + position.food().count());
    // A snake that is too long for the track, or has tried for more than a lap, would go on for
    // ever.
    const auto lap = static_cast<int>(m_track->nodes().size());
    const bool isHopeless = (!m_track->isWhole() && m_fullLength >= lap)
                            || m_hunger > kMostMovesAstray + lap + m_fullLength;
    const auto next = isHopeless
                          ? std::nullopt
                          : stepOnTo(*m_track, position, snake, static_cast<std::size_t>(ways));
    if (next && liesAlongTrack(position, snake)) {
        std::vector<Node> cycle(m_track->nodes().begin(), m_track->nodes().end());
        std::ranges::rotate(cycle, std::ranges::find(cycle, m_graph.nodeOf(snake.head())));
        ride(cycle, snake);
    } else if (isHopeless
               || (!next
                   && (++m_movesAstray > kMostMovesAstray || snake.length() > kLongestBoarder))) {
        ride(shortestCycleThrough(nodesFromTail(m_graph, position, id), m_graph), snake);
    }
    return next;
}

bool CyclePilot::liesAlongTrack(const Position& position, const Snake& snake) const
{
    const std::vector<Cell> body(snake.body().begin(), snake.body().end());
    const auto isOnTrack = [this](Cell cell) { return m_track->contains(cell); };
    // Even a snake of one cell must have come along the track, since it cannot turn back.
    const auto behind = position.board().neighbour(snake.head(), opposite(snake.heading()));
    return body.size() <= m_track->nodes().size() && std::ranges::all_of(body, isOnTrack)
           && m_track->carries(body) && behind && isOnTrack(*behind)
           && m_track->after(*behind) == snake.head();
}

void CyclePilot::ride(std::span<const Node> cycle, const Snake& snake)
{
    if (!cycle.empty()) {
        m_rider.emplace(m_graph, cycle, snake, static_cast<int>(m_track->nodes().size()));
        m_movesAstray = 0;
    }
}

} // namespace snake
