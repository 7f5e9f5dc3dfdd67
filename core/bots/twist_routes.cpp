#include "core/bots/twist_routes.h"

#include "core/model/game.h"

#include <algorithm>
#include <iterator>

namespace snake {
namespace {

using HeadingOrder = std::array<Heading, kHeadings.size()>;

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

bool canCross(const Position& position, Cell cell)
{
    return position.twists().has(Twist::Peaceful) || position.isGap(cell);
}

bool isGoal(const Position& position, Cell cell)
{
    const Item* item = position.itemAt(cell);
    return item != nullptr && (item->kind == Item::Kind::Key || position.food().contains(cell));
}

/// The first move on which the head may enter each cell.
Grid<int> waitsOn(const Position& position, int extraGrowth)
{
    Grid<int> waits(position.board().size());
    const Snake& own = position.snake(kFirstSnake);
    for (int index = own.length() - 1; index >= 0; --index) {
        if (const Cell cell = own.segment(index).cell; !canCross(position, cell)) {
            waits[cell] = own.length() - index + own.growth() + extraGrowth;
        }
    }
    for (const Snake& rival : position.snakes().subspan(1)) {
        for (const Cell cell : rival.body()) {
            waits[cell] = Lookahead::kNever;
        }
        for (const Heading heading : kHeadings) {
            if (const auto next = rival.alive() ? position.board().neighbour(rival.head(), heading)
                                                : std::nullopt) {
                waits[*next] = std::max(waits[*next], 2);
            }
        }
    }
    for (const Item& item : position.items()) {
        if (position.hazardAt(item.cell)) {
            waits[item.cell] = Lookahead::kNever;
        }
    }
    return waits;
}

/// A depth-first search for a walk that outlasts the body and eats nothing.
class Walk {
public:
    Walk(const Position& position, const HeadingOrder& order, int extraGrowth)
        : m_position(position)
        , m_order(order)
        , m_waits(waitsOn(position, extraGrowth))
        , m_length(position.snake(kFirstSnake).length() + position.snake(kFirstSnake).growth()
                   + extraGrowth)
    {
        const Snake& snake = position.snake(kFirstSnake);
        goOn({snake.head(), snake.heading()});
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
            if (!next || heading == opposite(from.heading) || m_waits[*next] > move
                || m_position.food().contains(*next)) {
                continue;
            }
            if (outlastsBody() || ++m_stepsTried > kMostStepsTried) {
                return;
            }
            const int before =
                std::exchange(m_waits[*next], canCross(m_position, *next) ? 0 : move + m_length);
            m_route.push_back({*next, heading});
            goOn(m_route.back());
            m_route.pop_back();
            m_waits[*next] = before;
        }
    }

    const Position& m_position;
    HeadingOrder m_order;
    Grid<int> m_waits;
    int m_length;
    int m_stepsTried = 0;
    Route m_route;
    Route m_longest;
};

/// The shortest routes to foods and keys, one for each side from which they can be entered: the
/// heading decides where a warp leads.
std::vector<Route> routesToGoals(const Position& position)
{
    struct Reached {
        Segment step;
        std::size_t before = 0;
        int move = 0;
    };
    const Snake& snake = position.snake(kFirstSnake);
    const Grid<int> waits = waitsOn(position, 0);
    Grid<std::array<bool, kHeadings.size()>> seen(waits.size());
    std::vector<Reached> visits{{{snake.head(), snake.heading()}}};
    std::vector<Route> routes;
    for (std::size_t place = 0; place < visits.size() && routes.size() < kMostRoutesTried;
         ++place) {
        const Reached visit = visits[place];
        if (isGoal(position, visit.step.cell)) {
            Route& route = routes.emplace_back();
            for (std::size_t back = place; back != 0; back = visits[back].before) {
                route.push_back(visits[back].step);
            }
            std::ranges::reverse(route);
            continue;
        }
        const Heading ahead = visit.step.heading;
        for (const Heading heading : {ahead, clockwise(ahead), anticlockwise(ahead)}) {
            const auto next = position.board().neighbour(visit.step.cell, heading);
            if (next && waits[*next] <= visit.move + 1
                && !std::exchange(seen[*next][std::to_underlying(heading)], true)) {
                visits.push_back({{*next, heading}, place, visit.move + 1});
            }
        }
    }
    return routes;
}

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

} // namespace

TwistPlan planWithTwists(const Position& position, Daring daring, const HeadingOrder& order)
{
    const std::vector<Route> routes = routesToGoals(position);
    const auto safe = std::ranges::find_if(
        routes, [&](const Route& route) { return isSurvived(position, route); });
    if (safe != routes.end()) {
        return {*safe, true};
    }
    const Walk walk(position, order, 0);
    if (!routes.empty() && (daring == Daring::Reckless || !walk.outlastsBody())) {
        return {routes.front(), true};
    }
    return {walk.longest()};
}

std::vector<Cell> hintWithTwists(const Position& position)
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
        std::ranges::transform(planWithTwists(game.position()).route, std::back_inserter(hint),
                               &Segment::cell);
    }
    return hint;
}

} // namespace snake
