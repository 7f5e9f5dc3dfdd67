#include "core/model/collisions.h"

#include "core/model/twists/twist_rules.h"

namespace snake {
namespace {

const Move& moveOf(const TickMoves& moves, const Snake& snake)
{
    return moves[std::to_underlying(snake.id())];
}

bool leavesCell(const Position& position, const Snake& snake, const Move& move, Cell cell)
{
    return cell == snake.tail() && snake.alive() && snake.growth() == 0 && !move.eats && !move.death
           && !move.waits && !position.isCrossing(cell);
}

std::optional<Cause> causeOfDeath(const Position& position, const TickMoves& moves,
                                  const Snake& snake)
{
    const std::optional<Cell> target = moveOf(moves, snake).target;
    if (!target) {
        return Cause::Wall;
    }
    if (const auto hazard = position.hazardAt(*target)) {
        return hazard;
    }
    if (const auto id = position.occupant(*target)) {
        const Snake& owner = position.snake(*id);
        if (!leavesCell(position, owner, moveOf(moves, owner), *target)) {
            return *id == snake.id() ? Cause::Self : Cause::Snake;
        }
    }
    for (const Snake& other : position.snakes()) {
        if (other.id() == snake.id() || !other.alive()) {
            continue;
        }
        const std::optional<Cell> theirs = moveOf(moves, other).target;
        const bool swaps = target == other.head() && theirs == snake.head();
        if (target == theirs || swaps) {
            return Cause::Snake;
        }
    }
    return std::nullopt;
}

Move intendedMove(const Position& position, const Snake& snake)
{
    if (snake.restTicks() > 0) {
        return {.waits = true};
    }
    Move move{.target = position.board().neighbour(snake.head(), snake.heading())};
    if (!move.target && snake.id() == kFirstSnake && position.isExitOpen()) {
        const Cell wall = position.board().target(snake.head(), snake.heading());
        move.target = position.tileAt(wall) == Tile::exit() ? std::optional(wall) : std::nullopt;
    }
    move.eats = move.target && position.food().contains(*move.target);
    applyTwists<&TwistRule::redirectMove>(position, move);
    return move;
}

} // namespace

TickMoves resolveMoves(const Position& position)
{
    TickMoves moves;
    for (const Snake& snake : position.snakes()) {
        if (snake.alive()) {
            moves[std::to_underlying(snake.id())] = intendedMove(position, snake);
        }
    }
    // A snake that dies or waits leaves its tail where it was, which may kill another.
    for (bool anyStopped = true; anyStopped;) {
        anyStopped = false;
        for (const Snake& snake : position.snakes()) {
            Move& move = moves[std::to_underlying(snake.id())];
            if (!snake.alive() || move.death || move.waits) {
                continue;
            }
            move.death = causeOfDeath(position, moves, snake);
            if (move.death && snake.id() == kFirstSnake) {
                applyTwists<&TwistRule::preventDeath>(position, move);
            }
            anyStopped = anyStopped || move.death || move.waits;
        }
    }
    return moves;
}

} // namespace snake
