#include "core/ai/hamilton/cycle_bot.h"

#include "core/ai/hamilton/cycle_entry.h"
#include "core/ai/hamilton/cycle_follower.h"
#include "core/ai/hamilton/cycle_search.h"
#include "core/ai/search/greedy_bot.h"

#include <algorithm>

namespace snake {
namespace {

/// About a third of the shortest tick.
constexpr Work kSearchPerMove = 300'000;
constexpr int kRoundsWithBody = 3;
/// Bounds the search for a way on to the cycle. Each way costs the body's length and the foods.
constexpr int kEntryWork = 20'000;
/// A snake that is longer, or has looked for a way on for more moves, makes a cycle of its own.
constexpr int kLongestEntrant = 60;
constexpr int kMostMovesAstray = 100;
/// A snake up to this long leaves the cycle to fetch food that lies off it.
constexpr int kLongestFetcher = 12;
/// Enough for about a thousand free cells, within one tick.
constexpr Work kPathWork = 600'000;

/// The shortest way from the head to the tail, and then the rest of `body`. Empty if there is none.
std::vector<Node> shortestCycleThrough(std::span<const Node> body, const FloorGraph& graph)
{
    if (std::ssize(body) < DynamicCycle::kShortestBody) {
        return {};
    }
    const auto behindHead = body.first(body.size() - 1);
    std::vector<bool> isShut(graph.count());
    for (const Node node : behindHead) {
        isShut[node] = true;
    }
    BreadthFirstSearch<Node> search(graph.count());
    search.push(body.front());
    while (const auto from = search.next()) {
        if (from == body.back()) {
            std::vector<Node> cycle = search.path();
            std::ranges::reverse(cycle);
            cycle.insert(cycle.end(), behindHead.begin(), behindHead.end());
            return cycle;
        }
        for (const Node node : graph.around(*from)) {
            if (node != kNoNode && !isShut[node]) {
                search.push(node, node);
            }
        }
    }
    return {};
}

class CycleBot final : public Bot {
public:
    explicit CycleBot(const Position& position);

    [[nodiscard]] Heading choose(const Position& position, SnakeId id) override;
    [[nodiscard]] std::span<const Cell> plan() const override;

private:
    void keepUpWith(const Snake& snake);
    [[nodiscard]] bool mayFindHamiltonianCycle() const;
    [[nodiscard]] bool shouldFetch(const Position& position, const Snake& snake) const;
    Work searchThrough(std::vector<Node> body, Work work);
    void search(Work work);
    void adopt(const std::vector<Node>& cycle);
    [[nodiscard]] std::optional<Cell> enter(const Position& position, SnakeId id);
    [[nodiscard]] bool liesAlongCycle(const Position& position, const Snake& snake) const;
    void follow(std::span<const Node> cycle, const Snake& snake);

    FloorGraph m_graph;
    std::optional<CycleSearch> m_search;     ///< Until it ends.
    std::optional<FixedCycle> m_cycle;       ///< What it found.
    std::optional<CycleFollower> m_follower; ///< While the snake is on a cycle.
    std::optional<GreedyBot> m_greedy;       ///< While that steers.
    bool m_hasTriedAll = false;
    bool m_isFetching = false;        ///< The greedy bot steers until the next meal.
    int m_fullLength = 0;             ///< With the growth owed.
    int m_hunger = 0;                 ///< Moves since the last meal.
    int m_movesAstray = 0;            ///< In which it could not follow the cycle.
    mutable std::vector<Cell> m_plan; ///< Worked out only if it is asked for.
};

CycleBot::CycleBot(const Position& position)
    : m_graph(position.board(), position.foodCells())
    , m_search(std::in_place, m_graph)
{
}

Heading CycleBot::choose(const Position& position, SnakeId id)
{
    const Snake& snake = position.snake(id);
    keepUpWith(snake);
    Work work = kSearchPerMove;
    if (m_hunger == 0 && mayFindHamiltonianCycle()) {
        work -= searchThrough(nodesFromTail(m_graph, position, id), work);
    }
    if (m_search) {
        search(work);
    }
    if (shouldFetch(position, snake)) {
        m_isFetching = true;
        m_follower.reset();
    }
    std::optional<Cell> next;
    if (m_cycle && !m_follower && !m_isFetching) {
        next = enter(position, id);
    }
    if (m_follower) {
        next = m_follower->choose(position, snake, m_hunger);
        m_isFetching = !next;
    }
    if (next) {
        m_greedy.reset();
        return headingTo(*next, position, snake);
    }
    m_follower.reset();
    if (!m_greedy) {
        m_greedy.emplace(m_hunger);
    }
    return m_greedy->choose(position, id);
}

std::span<const Cell> CycleBot::plan() const
{
    if (m_follower) {
        m_plan = m_follower->plan();
        return m_plan;
    }
    return m_greedy ? m_greedy->plan() : std::span<const Cell>();
}

void CycleBot::keepUpWith(const Snake& snake)
{
    const int fullLength = snake.length() + snake.growth();
    const bool hasEaten = std::exchange(m_fullLength, fullLength) < fullLength;
    m_hunger = hasEaten ? 0 : m_hunger + 1;
    m_isFetching = m_isFetching && !hasEaten;
    if (m_follower && !m_follower->keepUpWith(snake)) {
        m_follower.reset();
    }
}

/// Whether the map may have a Hamiltonian cycle, and the snake is not on one.
bool CycleBot::mayFindHamiltonianCycle() const
{
    return !(m_follower && m_follower->isOnHamiltonianCycle())
           && (!m_cycle || m_cycle->isHamiltonian());
}

/// A short snake soon finds its way back, so it does not wait for the cycle to take a food in.
bool CycleBot::shouldFetch(const Position& position, const Snake& snake) const
{
    return m_cycle && snake.length() + snake.growth() <= kLongestFetcher
           && std::ranges::none_of(position.food(),
                                   [this](Cell cell) { return m_cycle->contains(cell); });
}

/// Looks for a Hamiltonian cycle on which the body already lies, and returns the work that this
/// took.
Work CycleBot::searchThrough(std::vector<Node> body, Work work)
{
    if (std::ssize(body) < DynamicCycle::kShortestBody) {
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

void CycleBot::search(Work work)
{
    const auto isOver = [this] { return m_search->isComplete() || m_search->isSpent(); };
    for (const Work end = m_search->work() + work; m_search->work() < end && !isOver();) {
        m_search->advance(end - m_search->work());
    }
    if (isOver()) {
        adopt(m_search->best());
    }
    // On a small map, trying every way finds a cycle that chance has missed.
    if (!(m_cycle && m_cycle->isHamiltonian()) && !std::exchange(m_hasTriedAll, true)) {
        if (const auto whole = PathSearch(m_graph, kSearchPerMove).cycle(); !whole.empty()) {
            adopt(whole);
        }
    }
}

void CycleBot::adopt(const std::vector<Node>& cycle)
{
    m_cycle.emplace(m_graph, cycle);
    m_search.reset();
    m_follower.reset();
}

/// Starts to follow the cycle if it can. Otherwise gives the next cell on a way to the cycle, if
/// there is one.
std::optional<Cell> CycleBot::enter(const Position& position, SnakeId id)
{
    const Snake& snake = position.snake(id);
    const int ways = 1 + kEntryWork / (snake.length() + position.food().count());
    // A snake that is too long for the cycle, or has tried for more than a lap, would go on for
    // ever.
    const auto lap = static_cast<int>(m_cycle->nodes().size());
    const bool isHopeless = (!m_cycle->isHamiltonian() && m_fullLength >= lap)
                            || m_hunger > kMostMovesAstray + lap + m_fullLength;
    const auto next =
        isHopeless ? std::nullopt
                   : stepTowardsCycle(*m_cycle, position, snake, static_cast<std::size_t>(ways));
    if (next && liesAlongCycle(position, snake)) {
        std::vector<Node> cycle(m_cycle->nodes().begin(), m_cycle->nodes().end());
        std::ranges::rotate(cycle, std::ranges::find(cycle, m_graph.nodeOf(snake.head())));
        follow(cycle, snake);
    } else if (isHopeless
               || (!next
                   && (++m_movesAstray > kMostMovesAstray || snake.length() > kLongestEntrant))) {
        follow(shortestCycleThrough(nodesFromTail(m_graph, position, id), m_graph), snake);
    }
    return next;
}

bool CycleBot::liesAlongCycle(const Position& position, const Snake& snake) const
{
    const std::vector<Cell> body(snake.body().begin(), snake.body().end());
    const auto isOnCycle = [this](Cell cell) { return m_cycle->contains(cell); };
    // Even a snake of one cell must have come along the cycle, since it cannot turn back.
    const auto behind = position.board().neighbour(snake.head(), opposite(snake.heading()));
    return body.size() <= m_cycle->nodes().size() && std::ranges::all_of(body, isOnCycle)
           && m_cycle->carries(body) && behind && isOnCycle(*behind)
           && m_cycle->after(*behind) == snake.head();
}

void CycleBot::follow(std::span<const Node> cycle, const Snake& snake)
{
    if (!cycle.empty()) {
        m_follower.emplace(m_graph, cycle, snake, static_cast<int>(m_cycle->nodes().size()));
        m_movesAstray = 0;
    }
}

class PathBot final : public Bot {
public:
    explicit PathBot(std::vector<Cell> path) : m_path(std::move(path)) {}

    Heading choose(const Position& position, SnakeId id) override
    {
        return m_taken < m_path.size() ? headingTo(m_path[m_taken++], position, position.snake(id))
                                       : m_greedy.choose(position, id);
    }

    [[nodiscard]] std::span<const Cell> plan() const override
    {
        return m_taken < m_path.size() ? std::span(m_path).subspan(m_taken) : m_greedy.plan();
    }

private:
    std::vector<Cell> m_path;
    std::size_t m_taken = 0;
    GreedyBot m_greedy; ///< Takes over if a bonus has shortened the snake.
};

} // namespace

std::unique_ptr<Bot> makeCycleBot(const Position& position)
{
    return std::make_unique<CycleBot>(position);
}

bool needsHamiltonianPath(const Position& position, SnakeId id)
{
    // Only a move that eats nothing pays off growth.
    const int growth = position.snake(id).growth();
    return growth > 0 && growth >= position.freeCells().count()
           && position.foodCells().count() % 2 == 1;
}

std::unique_ptr<Bot> makePathBot(const Position& position, SnakeId id)
{
    const FloorGraph graph(position.board(), position.foodCells());
    const std::vector<Node> body = nodesFromTail(graph, position, id);
    const Snake& snake = position.snake(id);
    const auto behind = position.board().neighbour(snake.head(), opposite(snake.heading()));
    const std::vector<Node> nodes =
        body.empty()
            ? body
            : PathSearch(graph, kPathWork).pathFrom(body, behind ? graph.nodeOf(*behind) : kNoNode);
    if (nodes.empty()) {
        return nullptr;
    }
    std::vector<Cell> path(nodes.size() - body.size());
    std::ranges::transform(std::span(nodes).subspan(body.size()), path.begin(),
                           [&](Node node) { return graph.cellOf(node); });
    return std::make_unique<PathBot>(std::move(path));
}

} // namespace snake
