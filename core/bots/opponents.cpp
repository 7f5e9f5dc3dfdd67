#include "core/bots/opponents.h"

#include "core/bots/survey.h"

#include <algorithm>
#include <tuple>

namespace snake {
namespace {

/// Easy sees a trap of fewer cells than this.
constexpr int kEasySight = 12;

/// Easy goes straight on, if that is safe, in one position out of this many.
constexpr int kEasyLapse = 3;

/// Hard weighs up this many cells round a head, which bounds its work on a large map.
constexpr int kHardSight = 1500;

/// To Hard, a move nearer to food is worth this many cells of ground.
constexpr int kCellsPerMove = 60;

/// The open move that `rate` likes best, and of equals the first.
template <typename Rate>
Heading bestMove(const Survey& survey, Rate rate)
{
    Heading best = survey.self().heading();
    std::optional<std::invoke_result_t<Rate, Segment>> bestRating;
    for (const Segment move : survey.openMoves()) {
        if (const auto rating = rate(move); rating > bestRating) {
            best = move.heading;
            bestRating = rating;
        }
    }
    return best;
}

/// How many cells lie beyond `cell`, counting no further than `wanted`.
int roomVia(const Survey& survey, Cell cell, int wanted)
{
    return static_cast<int>(survey.reachVia(cell, wanted).cells.size());
}

int roomNeededBy(const Snake& snake)
{
    return snake.length() + snake.growth() + 2;
}

/// How many cells one side reaches before the other.
int groundOf(const Reach& side, const Reach& other)
{
    return static_cast<int>(std::ranges::count_if(
        side.cells, [&](Cell cell) { return side.moves[cell] < other.moves[cell]; }));
}

std::optional<int> movesToFoodWon(const Survey& survey, const Reach& own, const Reach& rivals)
{
    const auto food = std::ranges::find_if(own.cells, [&](Cell cell) {
        return own.moves[cell] < rivals.moves[cell] && survey.position().food().contains(cell);
    });
    return food != own.cells.end() ? std::optional(own.moves[*food]) : std::nullopt;
}

} // namespace

Heading easyMove(const Position& position, SnakeId id)
{
    const Survey survey(position, id);
    const bool lapses = survey.pseudoRandom(kEasyLapse) == 0;
    return bestMove(survey, [&](Segment move) {
        return std::tuple(roomVia(survey, move.cell, kEasySight), !survey.isContested(move.cell),
                          lapses ? 0 : -survey.movesToFoodVia(move.cell));
    });
}

Heading normalMove(const Position& position, SnakeId id)
{
    const Survey survey(position, id);
    const int needed = roomNeededBy(survey.self());
    return bestMove(survey, [&](Segment move) {
        return std::tuple(roomVia(survey, move.cell, needed), !survey.isContested(move.cell),
                          -survey.movesToFoodVia(move.cell));
    });
}

Heading hardMove(const Position& position, SnakeId id)
{
    const Survey survey(position, id);
    const int needed = roomNeededBy(survey.self());
    const int sight = std::max(kHardSight, needed);
    const Reach rivals = survey.reachOfRivals(sight);
    return bestMove(survey, [&](Segment move) {
        const Reach own = survey.reachVia(move.cell, sight);
        const int room = static_cast<int>(own.cells.size());
        const int ground = groundOf(own, rivals);
        const int rivalGround = groundOf(rivals, own);
        const std::optional<int> food = movesToFoodWon(survey, own, rivals);
        const bool seesAll = room < sight;
        const int movesToFood =
            food || seesAll ? food.value_or(0) : std::min(survey.movesToFoodVia(move.cell), sight);
        return std::tuple(std::min(room, needed), !survey.isContested(move.cell),
                          std::min(ground, needed), -std::min(rivalGround, needed),
                          food.has_value(), ground - rivalGround - kCellsPerMove * movesToFood);
    });
}

} // namespace snake
