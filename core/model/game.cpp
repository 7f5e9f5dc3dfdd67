#include "core/model/game.h"

#include "core/model/pieces.h"
#include "core/model/twists/twist_rules.h"

#include <algorithm>

namespace snake {
namespace {

constexpr Milliseconds kWalkInterval{200};
constexpr Milliseconds kDashInterval{100};

/// The longest snake alive, unless two are level.
std::optional<SnakeId> longestSurvivor(const Position& position)
{
    std::optional<SnakeId> leader;
    int longest = 0;
    for (const Snake& snake : position.snakes()) {
        const int length = snake.length() + snake.growth();
        if (snake.alive() && length >= longest) {
            leader = length > longest ? std::optional(snake.id()) : std::nullopt;
            longest = length;
        }
    }
    return leader;
}

} // namespace

Game::Game(GameSetup setup) : Game(std::make_shared<GameSetup>(std::move(setup)), std::nullopt) {}

Game::Game(GameSetup setup, Position position)
    : Game(std::make_shared<GameSetup>(std::move(setup)), std::move(position))
{
}

Game::Game(std::shared_ptr<const GameSetup> setup, std::optional<Position> position)
    : m_setup(std::move(setup))
    , m_position(position ? std::move(*position) : openingPosition(m_setup->map, rules()))
    , m_foodSupply(m_setup->seed)
    , m_gear(rules().gear)
{
    if (rules().pace == Pace::Arcade) {
        m_arcade.emplace(m_setup->seed, m_setup->map.size(), rules().length);
    }
    if (presetOf(m_setup->mode).ranking == Ranking::Time) {
        m_splits.reserve(static_cast<std::size_t>(m_position.foodCells().count() / kFoodsPerSplit));
    } else if (rules().goal) {
        m_position.setFoodsToEat(*rules().goal);
    }
    m_position.setTwists(rules().twists);
    // The food of a given position stays as it is; that of the map is twisted like any other.
    const std::size_t oldItems = position ? m_position.items().size() : 0;
    m_foodSupply.topUp(m_position, rules().foods);
    twistFood(oldItems, std::nullopt);
    checkEnd();
}

bool Game::press(Input input, SnakeId id)
{
    if (isOver() || m_roundOver || !snake(id).alive()) {
        return false;
    }
    if (const auto heading = headingOf(input)) {
        return steer(*heading, id);
    }
    return id == kFirstSnake && shiftTo(input == Input::Faster ? m_gear.faster() : m_gear.slower());
}

bool Game::steer(Heading heading, SnakeId id)
{
    const Steering steering = m_position.snake(id).steer(heading);
    const bool wasDashing = m_dashing;
    if (rules().pace == Pace::Dash && id == kFirstSnake && steering != Steering::Ignored) {
        m_dashing = steering == Steering::OnCourse;
    }
    return steering == Steering::Queued || m_dashing != wasDashing;
}

bool Game::shiftTo(Gear gear)
{
    return rules().pace == Pace::Gears && std::exchange(m_gear, gear) != gear;
}

void Game::tick()
{
    if (isOver()) {
        return;
    }
    if (isBlocked()) {
        refuseStep(snake().nextHeading());
        m_position.snake(kFirstSnake).dropTurn();
        return;
    }
    ++m_ticks;
    m_events.clear();
    if (m_roundOver) {
        startNextRound();
        return;
    }
    m_elapsed += interval();
    m_position.forgetChanges();

    for (const Snake& snake : m_position.snakes()) {
        m_position.snake(snake.id()).takeTurn();
    }
    if (rules().isPuzzle()) {
        moveInPuzzle();
    } else {
        moveAll();
    }
    checkEnd();
}

void Game::moveInPuzzle()
{
    const PuzzleView view(m_position);
    const PuzzleMove move = judgeMove(view, snake().heading());
    const TickMoves moves{Move{.target = move.target, .eats = move.eats, .death = move.blockedBy}};
    if (move.blockedBy) {
        killSnakes(moves);
        return;
    }
    const PieceWatch watch(m_position, move);
    if (view.hasKey(move.target)) {
        m_position.removePiece(move.target);
        m_events.add({GameEvent::Kind::TookKey, kFirstSnake, move.target});
    } else if (move.boxGoesTo) {
        m_position.removePiece(move.target);
        m_position.addBox(*move.boxGoesTo);
        m_events.add({GameEvent::Kind::PushedBox, kFirstSnake, *move.boxGoesTo});
    }
    moveSnakes(moves);
    watch.report(m_position, m_events);
}

void Game::moveAll()
{
    const TickMoves moves = resolveMoves(m_position);
    killSnakes(moves);
    moveSnakes(moves);
    if (isSurvived()) {
        clearDeadSnakes();
        if (m_arcade) {
            m_arcade->endTick(m_position, tally().eaten);
        }
        dealFood(moves);
    }
}

bool Game::isBlocked(Heading heading) const
{
    return rules().pace == Pace::Steps && !isOver()
           && (heading == opposite(snake().heading())
               || judgeMove(PuzzleView(m_position), heading).blockedBy);
}

bool Game::isBlocked() const
{
    return isBlocked(snake().nextHeading());
}

bool Game::isStuck() const
{
    return std::ranges::all_of(kHeadings, [this](Heading heading) { return isBlocked(heading); });
}

void Game::refuseStep(Heading heading)
{
    m_events.clear();
    m_events.add({GameEvent::Kind::Blocked, kFirstSnake,
                  m_position.board().target(snake().head(), heading)});
    m_position.forgetChanges();
    m_position.snake(kFirstSnake).wait();
}

void Game::abandon()
{
    if (!isOver()) {
        m_status = Status::Abandoned;
    }
}

std::optional<Milliseconds> Game::timeLeft() const
{
    return rules().timeLimit.transform([this](Milliseconds limit) {
        return std::max(Milliseconds(0), limit - (m_elapsed - m_roundStart));
    });
}

Milliseconds Game::interval() const
{
    if (m_arcade) {
        return m_arcade->interval(snake().length());
    }
    if (rules().pace == Pace::Dash) {
        return m_dashing ? kDashInterval : kWalkInterval;
    }
    return m_gear.interval();
}

Points Game::foodPoints() const
{
    if (m_arcade) {
        return m_arcade->foodPoints();
    }
    return rules().pace == Pace::Dash ? 1 : m_gear.foodPoints();
}

void Game::killSnakes(const TickMoves& moves)
{
    for (const Snake& snake : m_position.snakes()) {
        if (const auto cause = moves[std::to_underlying(snake.id())].death) {
            const Cell hit = m_position.board().target(snake.head(), snake.heading());
            m_position.kill(snake.id(), {*cause, hit});
            m_events.add({GameEvent::Kind::Died, snake.id(), hit});
        }
    }
}

void Game::moveSnakes(const TickMoves& moves)
{
    // All tails leave before any head arrives, since one may take the place of another.
    for (const Snake& snake : m_position.snakes()) {
        const Move& move = moves[std::to_underlying(snake.id())];
        if (move.waits) {
            keepWaiting(snake.id());
        } else if (snake.alive()) {
            if (move.eats) {
                m_position.snake(snake.id()).grow();
            }
            m_position.pullTail(snake.id());
        }
    }
    for (const Snake& snake : m_position.snakes()) {
        const Move& move = moves[std::to_underlying(snake.id())];
        if (snake.alive() && move.target) {
            moveHead(snake.id(), move);
        }
    }
    const std::optional<Item> bonus = m_position.bonus();
    if (m_arcade && bonus && snake().alive() && bonus->cell == snake().head()) {
        reward(GameEvent::Kind::TookBonus, kFirstSnake,
               m_arcade->takeBonus(m_position, bonus->kind));
    }
}

void Game::keepWaiting(SnakeId id)
{
    Snake& waiter = m_position.snake(id);
    if (waiter.hasMoved()) {
        m_events.add({GameEvent::Kind::Blocked, id,
                      m_position.board().target(waiter.head(), waiter.heading())});
    }
    waiter.wait();
}

void Game::moveHead(SnakeId id, const Move& move)
{
    const Landing landing{id, *move.target, move.eats, &m_events};
    applyTwists<&TwistRule::onEnter>(m_position, landing);
    m_position.pushHead(id, landing.cell);
    if (m_position.isCrossing(landing.cell)) {
        m_events.add({GameEvent::Kind::Crossed, id, landing.cell});
    }
    if (!move.eats) {
        return;
    }
    const int eaten = ++m_tallies[std::to_underlying(id)].eaten;
    reward(GameEvent::Kind::Ate, id, foodPoints());
    if (id != kFirstSnake) {
        return;
    }
    approachGoal();
    if (eaten % kFoodsPerSplit == 0 && presetOf(m_setup->mode).ranking == Ranking::Time) {
        m_splits.push_back(m_elapsed);
    }
}

void Game::approachGoal()
{
    const int left = m_position.foodsToEat().value_or(0);
    if (left == 0) {
        return;
    }
    m_position.setFoodsToEat(left - 1);
    if (m_position.isExitOpen()) {
        m_position.noteChanges(m_position.exits());
        m_events.add({GameEvent::Kind::ExitOpened, kFirstSnake, m_position.exits().front()});
    }
}

void Game::reward(GameEvent::Kind kind, SnakeId id, Points points)
{
    m_tallies[std::to_underlying(id)].score += points;
    m_events.add({kind, id, snake(id).head(), points});
}

void Game::dealFood(const TickMoves& moves)
{
    const int servings = m_position.servings();
    m_foodSupply.topUp(m_position, rules().foods);
    if (rules().twists.empty()) {
        return;
    }
    const auto dealt = static_cast<std::size_t>(m_position.servings() - servings);
    if (dealt > 0 || std::ranges::any_of(moves, &Move::eats)) {
        twistFood(m_position.items().size() - dealt,
                  moves.front().eats ? std::optional(tally().eaten) : std::nullopt);
    }
}

void Game::twistFood(std::size_t oldItems, std::optional<int> playerMeal)
{
    std::array<Cell, kFoodCount.max> cells;
    const auto items = m_position.items().subspan(oldItems);
    const std::span newFood(cells.data(), std::min(cells.size(), items.size()));
    std::ranges::transform(items.first(newFood.size()), newFood.begin(), &Item::cell);
    FoodSpawn spawn{newFood, playerMeal,
                    Random(m_setup->seed, Random::Stream::Twist, m_twistDeals++), &m_events};
    applyTwists<&TwistRule::onFoodSpawn>(m_position, spawn);
}

bool Game::isSurvived() const
{
    return rules().roundsToWin ? std::ranges::count_if(m_position.snakes(), &Snake::alive) > 1
                               : snake().alive();
}

void Game::clearDeadSnakes()
{
    for (const Snake& snake : m_position.snakes()) {
        if (!snake.alive()) {
            m_position.shorten(snake.id(), 0);
        }
    }
}

bool Game::isWon() const
{
    if (rules().isPuzzle() || !m_position.exits().empty()) {
        return isPassed(PuzzleView(m_position));
    }
    return m_position.isFull() || (rules().goal && tally().eaten >= rules().goal);
}

bool Game::isBeaten() const
{
    return rules().rivalsRace && tally().eaten < rules().goal
           && std::ranges::max(m_tallies, {}, &Tally::eaten).eaten >= rules().goal;
}

void Game::checkEnd()
{
    const bool timeUp = timeLeft() == Milliseconds(0);
    if (rules().roundsToWin) {
        if (!isSurvived() || m_position.isFull() || timeUp) {
            endRound();
        }
    } else if (!isSurvived()) {
        m_status = Status::Dead;
    } else if (isBeaten()) {
        m_status = Status::Beaten;
    } else if (isWon()) {
        m_status = Status::Won;
    } else if (timeUp) {
        m_status = Status::TimeUp;
    }
}

void Game::endRound()
{
    m_roundOver = true;
    m_roundWinner = longestSurvivor(m_position);
    if (m_roundWinner
        && ++m_tallies[std::to_underlying(*m_roundWinner)].roundsWon == rules().roundsToWin) {
        m_status = m_roundWinner == kFirstSnake ? Status::Won : Status::Dead;
    }
}

void Game::startNextRound()
{
    ++m_round;
    m_roundStart = m_elapsed;
    m_roundOver = false;
    m_roundWinner.reset();
    m_dashing = false;
    if (!m_roundOpening) {
        m_roundOpening = std::make_shared<Position>(openingPosition(m_setup->map, rules()));
    }
    m_position = *m_roundOpening;
    m_foodSupply.topUp(m_position, rules().foods);
}

} // namespace snake
