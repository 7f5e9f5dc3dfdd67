#include "core/ai/hamilton/cycle_entry.h"

#include "core/ai/search/breadth_first.h"

#include <algorithm>

namespace snake {
namespace {

/// A meal holds the tail back, and brings new food that may do so again. A snake that eats while it
/// enters needs room for this many.
constexpr int kMealsWhileEntering = 4;

/// A cycle this short seldom has that room, so every fall of the food is thought through instead.
constexpr std::size_t kLongestCrampedCycle = 20;

/// The snake after some moves that are only being tried.
struct TrialSnake {
    std::vector<Cell> body; ///< From the head.
    int growth = 0;
    Heading heading = Heading::Up;
    int meals = 0;
    std::vector<Cell> route{}; ///< The cells that it has entered.
};

TrialSnake trialSnakeOf(const Snake& snake)
{
    return {{snake.body().begin(), snake.body().end()}, snake.growth(), snake.heading()};
}

/// The margin of a snake that lies along a Hamiltonian cycle: when it meets its tail, it has won.
constexpr int kEndlessMargin = std::numeric_limits<int>::max();

/// How many foods a snake with its head on the cycle could eat along it without meeting its body.
/// Negative if it meets the body anyway, or would have to turn back.
int marginOf(const FixedCycle& cycle, const TrialSnake& snake, const Board& board)
{
    const Cell head = snake.body.front();
    if (cycle.after(head) == board.neighbour(head, opposite(snake.heading))) {
        return -1;
    }
    int margin = kEndlessMargin;
    if (cycle.isHamiltonian() && cycle.carries(snake.body)) {
        return margin;
    }
    int freeAt = static_cast<int>(snake.body.size()) + snake.growth;
    for (const Cell cell : snake.body | std::views::drop(1)) {
        --freeAt;
        if (cycle.contains(cell)) {
            margin = std::min(margin, cycle.movesTo(head, cell) - freeAt);
        }
    }
    return margin;
}

bool canFollow(const FixedCycle& cycle, const TrialSnake& snake, const Position& position)
{
    const Cell head = snake.body.front();
    if (!cycle.contains(head)) {
        return false;
    }
    const bool eats =
        snake.meals > 0 || std::ranges::any_of(position.food(), [&](Cell cell) {
            return cycle.contains(cell)
                   && cycle.movesTo(head, cell) <= std::ssize(snake.body) + snake.growth;
        });
    return marginOf(cycle, snake, position.board()) >= (eats ? kMealsWhileEntering : 0);
}

/// Nothing if the move is fatal.
std::optional<TrialSnake> movedOn(TrialSnake snake, Heading heading, const Board& board,
                                  const auto& hasFood)
{
    const auto to = board.neighbour(snake.body.front(), heading);
    if (!to) {
        return std::nullopt;
    }
    if (hasFood(*to)) {
        ++snake.meals;
    } else if (snake.growth > 0) {
        --snake.growth;
    } else {
        snake.body.pop_back();
    }
    if (std::ranges::count(snake.body, *to) > 0) {
        return std::nullopt;
    }
    snake.body.insert(snake.body.begin(), *to);
    snake.heading = heading;
    snake.route.push_back(*to);
    return snake;
}

/// An AND-OR search: the snake picks its moves, and an opponent picks where each new food falls.
class EntryProof {
public:
    EntryProof(const FixedCycle& cycle, const Position& position, const Snake& snake)
        : m_position(position)
        , m_start(trialSnakeOf(snake))
        , m_cycles{cycle, cycle}
    {
        m_cycles[1].reverse();
    }

    bool holds()
    {
        return m_position.food().empty() ? winsWhereverFoodFalls(m_start) : sureRoute().has_value();
    }

    /// The way to begin, given the food that is on the board.
    std::optional<TrialSnake> sureRoute() { return winFrom(m_start, {}); }

private:
    static constexpr std::size_t kMostRoutes = 1000; ///< From one position.
    static constexpr int kMostMeals = 100;

    /// Food that misses a route which works on an empty board does no harm, so only the cells of
    /// one such route need trying.
    bool winsWhereverFoodFalls(const TrialSnake& snake)
    {
        const CellSet& floor = m_position.foodCells();
        const auto isFloor = [&](Cell cell) { return floor.contains(cell); };
        if (std::ranges::count_if(snake.body, isFloor) == floor.count()) {
            return true;
        }
        std::vector<TrialSnake> meals;
        const std::optional<TrialSnake> unfed = enter(snake, {}, meals);
        return unfed
               && std::ranges::all_of(
                   std::span(unfed->route).subspan(snake.route.size()), [&](Cell cell) {
                       return !isFloor(cell) || std::ranges::count(snake.body, cell) > 0
                              || winFrom(snake, cell);
                   });
    }

    /// The food on the board is `dealt`, or else what is left of the map's own.
    std::optional<TrialSnake> winFrom(const TrialSnake& snake, std::optional<Cell> dealt)
    {
        std::vector<TrialSnake> meals;
        if (auto entered = enter(snake, dealt, meals)) {
            return entered;
        }
        const auto safe = std::ranges::find_if(meals, [&](const TrialSnake& fed) {
            return fed.meals < m_position.food().count() + kMostMeals && winsWhereverFoodFalls(fed);
        });
        return safe == meals.end() ? std::nullopt : std::optional(*safe);
    }

    /// The snake once it lies along the cycle, by a route that brings no new food. Routes that do
    /// bring one end there, and go into `meals`.
    std::optional<TrialSnake> enter(const TrialSnake& start, std::optional<Cell> dealt,
                                    std::vector<TrialSnake>& meals)
    {
        const auto step = [&](const TrialSnake& from,
                              Heading heading) -> std::optional<TrialSnake> {
            m_work -= std::ssize(from.body) + std::ssize(from.route);
            auto to = movedOn(from, heading, m_position.board(), [&](Cell cell) {
                return cell == dealt
                       || (m_position.food().contains(cell)
                           && std::ranges::count(from.route, cell) == 0);
            });
            if (to && to->meals > from.meals && to->meals >= m_position.food().count()) {
                meals.push_back(std::move(*to));
                return std::nullopt;
            }
            return to;
        };
        BreadthFirstSearch<TrialSnake> search;
        search.push(start);
        for (auto snake = search.next(); snake && search.visited().size() <= kMostRoutes;
             snake = search.next()) {
            for (const FixedCycle& cycle : m_cycles) {
                if (auto entered = follow(cycle, snake, step)) {
                    return entered;
                }
            }
            for (const Heading heading : headingsAfter(snake->heading)) {
                if (auto moved = m_work > 0 ? step(*snake, heading) : std::nullopt) {
                    search.push(std::move(*moved));
                }
            }
        }
        return std::nullopt;
    }

    std::optional<TrialSnake> follow(const FixedCycle& cycle, std::optional<TrialSnake> snake,
                                     const auto& step) const
    {
        const Board& board = m_position.board();
        while (snake && cycle.contains(snake->body.front()) && m_work > 0) {
            if (marginOf(cycle, *snake, board) == kEndlessMargin) {
                return snake;
            }
            const Cell head = snake->body.front();
            const auto heading = std::ranges::find(kHeadings, cycle.after(head), [&](Heading way) {
                return way == opposite(snake->heading) ? std::nullopt : board.neighbour(head, way);
            });
            snake = heading == kHeadings.end() ? std::nullopt : step(*snake, *heading);
        }
        return std::nullopt;
    }

    const Position& m_position;
    TrialSnake m_start;
    std::array<FixedCycle, 2> m_cycles; ///< One each way round.
    std::int64_t m_work = 5'000'000;    ///< Left, in cells copied.
};

} // namespace

FixedCycle::FixedCycle(const FloorGraph& graph, std::vector<Node> nodes)
    : m_graph(&graph)
    , m_nodes(std::move(nodes))
    , m_places(graph.count(), kNoNode)
{
    number();
}

Cell FixedCycle::after(Cell cell) const
{
    return m_graph->cellOf(m_nodes[(placeOf(cell) + 1) % m_nodes.size()]);
}

int FixedCycle::movesTo(Cell from, Cell to) const
{
    return static_cast<int>((m_nodes.size() + placeOf(to) - placeOf(from)) % m_nodes.size());
}

void FixedCycle::reverse()
{
    std::ranges::reverse(m_nodes);
    number();
}

bool FixedCycle::carries(std::span<const Cell> body) const
{
    for (std::size_t at = 1; at < body.size(); ++at) {
        if (contains(body[at]) && after(body[at]) != body[at - 1]) {
            return false;
        }
    }
    return true;
}

Node FixedCycle::placeOf(Cell cell) const
{
    const Node node = m_graph->nodeOf(cell);
    return node == kNoNode ? kNoNode : m_places[node];
}

void FixedCycle::number()
{
    for (Node place = 0; place < m_nodes.size(); ++place) {
        m_places[m_nodes[place]] = place;
    }
}

std::optional<Cell> stepTowardsCycle(FixedCycle& cycle, const Position& position,
                                     const Snake& snake, std::size_t most)
{
    if (cycle.isHamiltonian() && cycle.nodes().size() <= kLongestCrampedCycle) {
        if (const auto sure = EntryProof(cycle, position, snake).sureRoute();
            sure && !sure->route.empty()) {
            return sure->route.front();
        }
    }
    FixedCycle reversed = cycle;
    reversed.reverse();
    const auto hasFood = [&](Cell cell) { return position.food().contains(cell); };
    BreadthFirstSearch<TrialSnake> search;
    search.push(trialSnakeOf(snake));
    for (auto from = search.next(); from && search.visited().size() <= most; from = search.next()) {
        for (const FixedCycle* way : {&cycle, &reversed}) {
            if (canFollow(*way, *from, position)) {
                cycle = *way;
                return from->route.empty() ? cycle.after(snake.head()) : from->route.front();
            }
        }
        for (const Heading heading : headingsAfter(from->heading)) {
            if (auto moved = movedOn(*from, heading, position.board(), hasFood)) {
                search.push(std::move(*moved));
            }
        }
    }
    return std::nullopt;
}

bool canAlwaysEnter(const FixedCycle& cycle, const Position& position)
{
    return EntryProof(cycle, position, position.snake(kFirstSnake)).holds();
}

} // namespace snake
