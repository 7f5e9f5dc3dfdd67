#include "core/ai/search/greedy_bot.h"

#include "core/model/game.h"

#include <algorithm>
#include <iterator>

namespace snake {
namespace {

/// After this many hungry moves for each cell of the map it takes any food. A trial gives up at
/// ten.
constexpr int kTimeoutPerCell = 8;

/// Food that is unsafe now is looked at again after this share of the way to it.
constexpr std::size_t kLooksOnTheWay = 4;

/// A food that falls on the way out holds the tail back for a move, so the way out needs moves to
/// spare. A hungry snake makes do with this many; any other wants one more for every few cells.
constexpr int kSpareMoves = 6;
constexpr int kCellsPerSpareMove = 4;

/// With this many free cells to each of its own, a snake that has waited makes do with one.
constexpr int kRoomyShare = 10;
constexpr int kMovesPerCellOfBody = 8;

constexpr int kHintSpareMoves = 2;

// Bounds on the search with twists.
constexpr int kMostRoutesTried = 8;
constexpr int kLongestWalk = 200;
constexpr int kMostStepsTried = 5'000;

/// A game that goes on from `position` with nothing new dealt, since a bot cannot know what comes.
Game imagine(const Position& position)
{
    const Twists twists = position.twists().without(Twist::Walls).without(Twist::Poison);
    return {GameSetup{.rules = {.foods = 0, .twists = twists}}, position};
}

void playMove(Game& game)
{
    while (game.snake().restTicks() > 0 && !game.isOver()) {
        game.tick();
    }
    game.tick();
}

bool isGoal(const Position& position, Cell cell)
{
    const Item* item = position.itemAt(cell);
    return item != nullptr && (item->kind == Item::Kind::Key || position.food().contains(cell));
}

/// The snake may cross itself where a twist allows. It keeps off the rivals, and out of their way.
Occupancy occupancyWithTwists(const Position& position, int extraGrowth = 0)
{
    Occupancy occupancy(position, kFirstSnake);
    for (const Cell cell : position.snake(kFirstSnake).body()) {
        occupancy.setFreeAt(cell, occupancy.freeAt(cell) + extraGrowth);
    }
    occupancy.allowCrossing();
    for (const Snake& rival : position.snakes().subspan(1)) {
        for (const Cell cell : rival.body()) {
            occupancy.setFreeAt(cell, Occupancy::kNever);
        }
        for (const Heading heading : kHeadings) {
            if (const auto next = rival.alive() ? position.board().neighbour(rival.head(), heading)
                                                : std::nullopt) {
                occupancy.setFreeAt(*next, std::max(occupancy.freeAt(*next), 2));
            }
        }
    }
    return occupancy;
}

/// A depth-first search for a walk that outlasts the body and eats nothing.
class Walk {
public:
    Walk(const Position& position, const SearchOrder& order, int extraGrowth)
        : m_position(position)
        , m_order(order)
        , m_occupancy(occupancyWithTwists(position, extraGrowth))
        , m_length(m_occupancy.fullLength() + extraGrowth)
    {
        goOn(m_occupancy.head());
    }

    [[nodiscard]] const Route& longest() const { return m_longest; }
    [[nodiscard]] bool outlastsBody() const
    {
        return std::ssize(m_longest) > std::min(m_length, kLongestWalk);
    }

private:
    void goOn(Segment from)
    {
        if (m_route.size() > m_longest.size()) {
            m_longest = m_route;
        }
        const int move = static_cast<int>(m_route.size()) + 1;
        for (const Heading heading : m_order) {
            const auto next = m_position.board().neighbour(from.cell, heading);
            if (!next || heading == opposite(from.heading) || m_occupancy.freeAt(*next) > move
                || m_position.food().contains(*next)) {
                continue;
            }
            if (outlastsBody() || ++m_stepsTried > kMostStepsTried) {
                return;
            }
            const int before = m_occupancy.freeAt(*next);
            m_occupancy.setFreeAt(*next, canCrossAt(m_position, *next) ? 0 : move + m_length);
            m_route.push_back({*next, heading});
            goOn(m_route.back());
            m_route.pop_back();
            m_occupancy.setFreeAt(*next, before);
        }
    }

    const Position& m_position;
    SearchOrder m_order;
    Occupancy m_occupancy;
    int m_length;
    int m_stepsTried = 0;
    Route m_route;
    Route m_longest;
};

/// Twists carry the head off and turn the body round, so the route is tried out in a real Game.
bool isSurvived(const Position& position, const Route& route)
{
    Game game = imagine(position);
    for (const Segment step : route) {
        game.press(inputFor(step.heading));
        playMove(game);
    }
    const Position& after = game.position();
    const bool hasWon = after.freeCells().empty() && after.food().empty();
    // One more cell of growth allows for a food that falls on the way out.
    return game.snake().alive()
           && (hasWon || after.twists().has(Twist::Peaceful)
               || Walk(after, kHeadings, 1).outlastsBody());
}

/// What to do about a food or a key from which there is no way out.
enum class RiskPolicy : std::uint8_t { Avoid, Accept };

/// The shortest safe route to a food or a key; or else a walk that plays for time, of which `order`
/// decides the way. Each side of a food is tried, since the heading decides where a warp leads.
Route routeWithTwists(const Position& position, RiskPolicy risk, const SearchOrder& order)
{
    const Board& board = position.board();
    const Occupancy occupancy = occupancyWithTwists(position);
    BreadthFirstSearch<Segment> search(cellKeysOf(board) * kHeadings.size());
    search.push(occupancy.head());
    std::vector<Route> unsafe;
    for (auto from = search.next(); from && unsafe.size() < kMostRoutesTried;
         from = search.next()) {
        if (!isGoal(position, from->cell)) {
            pushMovesAfter(*from, board, search,
                           [&](Cell cell) { return occupancy.freeAt(cell) <= search.depth() + 1; });
        } else if (Route route = search.path(); isSurvived(position, route)) {
            return route;
        } else {
            unsafe.push_back(std::move(route));
        }
    }
    const Walk walk(position, order, 0);
    const bool mustRisk = risk == RiskPolicy::Accept || !walk.outlastsBody();
    return mustRisk && !unsafe.empty() ? unsafe.front() : walk.longest();
}

/// The first snake has no turn queued.
Route hintedRoute(const Position& position)
{
    if (!position.twists().without(Twist::Dark).empty()) {
        return routeWithTwists(position, RiskPolicy::Avoid, kHeadings);
    }
    const Occupancy occupancy(position, kFirstSnake);
    Route route = routeToFood(occupancy);
    if (!route.empty()
        && (isSafe(occupancy, route) || !withWayOut(occupancy, route, kHintSpareMoves).empty())) {
        return route;
    }
    Escape escape = longestEscape(occupancy);
    return escape.spareMoves || route.empty() ? std::move(escape.route) : std::move(route);
}

} // namespace

Heading GreedyBot::choose(const Position& position, SnakeId id)
{
    const Snake& snake = position.snake(id);
    const bool hasEaten = m_length != 0 && m_length != snake.length();
    m_length = snake.length();
    m_movesSinceMeal = hasEaten ? 0 : m_movesSinceMeal + 1;

    // A meal holds the tail back, which may spoil the rest of the route.
    const bool isOnRoute = m_taken > 0 && m_cells[m_taken - 1] == snake.head();
    const auto rest = std::span(m_route).subspan(m_taken);
    if (!isOnRoute || (hasEaten && !rest.empty() && !isSafe(Occupancy(position, id), rest))) {
        follow({});
    }
    const bool hasRivals = std::ranges::count_if(position.snakes(), &Snake::alive) > 1;
    if (hasEaten || hasRivals || m_taken >= std::min(m_nextReplan, m_route.size())) {
        replan(position, id);
    }
    if (m_taken < m_route.size()) {
        return m_route[m_taken++].heading;
    }
    // No move looks safe. A peaceful snake can still leave a dead end, by facing the wall first.
    return needsTwistPlanner(position, id) ? clockwise(snake.heading()) : snake.heading();
}

std::span<const Cell> GreedyBot::plan() const
{
    return std::span(m_cells).subspan(m_taken);
}

void GreedyBot::replan(const Position& position, SnakeId id)
{
    if (needsTwistPlanner(position, id)) {
        replanWithTwists(position);
        return;
    }
    const Occupancy occupancy(position, id);
    const SearchOrder order = nextSearchOrder();
    const int area = position.board().size().area();
    Route toFood = routeToFood(occupancy, order);
    if (!toFood.empty()
        && (m_movesSinceMeal > kTimeoutPerCell * area || isSafe(occupancy, toFood))) {
        follow(std::move(toFood));
        return;
    }

    const bool isIdle = m_taken == m_route.size();
    const bool isHungry = m_movesSinceMeal > area;
    // On a board this empty, hardly any food turns up on the way out.
    const bool isRoomy = kRoomyShare * m_length < position.freeCells().count()
                         && m_movesSinceMeal > kMovesPerCellOfBody * m_length;
    const int usualSpare = kSpareMoves + (isHungry ? 0 : m_length / kCellsPerSpareMove);
    const int spareMoves = isRoomy ? 1 : usualSpare;
    Route venture = withWayOut(occupancy, toFood, spareMoves, order);
    if (const CellSet& free = position.freeCells();
        venture.empty() && isIdle && isHungry && !free.empty()) {
        const Cell goal = free[m_random.below(free.count())];
        venture = withWayOut(occupancy, routeTo(goal, occupancy, order), spareMoves, order);
    }
    if (!venture.empty()) {
        follow(std::move(venture));
        return;
    }

    const std::size_t pause = 1 + toFood.size() / kLooksOnTheWay;
    if (isIdle) {
        Escape escape = longestEscape(occupancy, order);
        follow(escape.spareMoves || toFood.empty() ? std::move(escape.route) : std::move(toFood));
    }
    m_nextReplan = m_taken + pause;
}

void GreedyBot::replanWithTwists(const Position& position)
{
    const bool isStuck = m_movesSinceMeal > 2 * position.foodCells().count();
    SearchOrder order = kHeadings;
    std::ranges::rotate(order, order.begin() + m_random.below(int{kHeadings.size()}));
    follow(routeWithTwists(position, isStuck ? RiskPolicy::Accept : RiskPolicy::Avoid, order));
    // A walk that only plays for time is given up as soon as a food is safe.
    if (m_cells.empty() || !isGoal(position, m_cells.back())) {
        m_nextReplan = 1;
    }
}

void GreedyBot::follow(Route route)
{
    m_route = std::move(route);
    m_cells.resize(m_route.size());
    std::ranges::transform(m_route, m_cells.begin(), &Segment::cell);
    m_taken = 0;
    m_nextReplan = m_route.size();
}

SearchOrder GreedyBot::nextSearchOrder()
{
    SearchOrder order = kHeadings;
    for (std::size_t last = order.size() - 1; last > 0; --last) {
        const int other = m_random.below(static_cast<int>(last) + 1);
        std::swap(order[last], order[static_cast<std::size_t>(other)]);
    }
    return order;
}

bool needsTwistPlanner(const Position& position, SnakeId id)
{
    // Gaps and the dark spoil no route.
    const Twists twists = position.twists().without(Twist::Gaps).without(Twist::Dark);
    // Among walls, a long snake lives longer on a cycle, even one that each new wall breaks.
    const bool isLong = 4 * position.snake(id).length() > position.foodCells().count();
    return id == kFirstSnake && !twists.empty() && !(twists == Twists{Twist::Walls} && isLong);
}

std::vector<Cell> hintFor(const Position& position)
{
    std::vector<Cell> hint;
    Game game = imagine(position);
    while (!game.snake().turns().empty() && !game.isOver()) {
        const auto next =
            position.board().neighbour(game.snake().head(), game.snake().nextHeading());
        playMove(game);
        const bool ate = game.tally().eaten > 0;
        if (game.snake().alive() && (game.snake().hasMoved() || ate)) {
            hint.push_back(*next);
        }
        if (ate) {
            return hint;
        }
    }
    if (game.snake().alive()) {
        std::ranges::transform(hintedRoute(game.position()), std::back_inserter(hint),
                               &Segment::cell);
    }
    return hint;
}

} // namespace snake
