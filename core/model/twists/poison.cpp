#include "core/model/rules.h"
#include "core/model/twists/placing.h"
#include "core/model/twists/twist_rules.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int kStepsFromFood = 3;
constexpr int kWalks = 8;

/// Poison goes before the next food is dealt, or it could lie on the only cell left for that food.
void clearPoison(Position& position, const Landing& landing)
{
    if (landing.eats) {
        changeEach(position, Item::Kind::Poison,
                   [&](const Item& poison) { position.removeItem(poison.cell); });
    }
}

Cell wanderFrom(const Board& board, Cell cell, Random& random)
{
    for (int steps = 1 + random.below(kStepsFromFood); steps > 0; --steps) {
        const Heading heading =
            kHeadings[static_cast<std::size_t>(random.below(int{kHeadings.size()}))];
        cell = board.neighbour(cell, heading).value_or(cell);
    }
    return cell;
}

/// Near `food` if it can be: poison that lies anywhere is seldom in the way.
std::optional<Cell> drawPoison(const Position& position, Cell food, Random& random)
{
    const auto suits = [&](Cell cell) {
        return mayBlock(position, cell) && hasWayRoundBodies(position, cell);
    };
    for (int walk = 0; walk < kWalks; ++walk) {
        const Cell cell = wanderFrom(position.board(), food, random);
        if (position.freeCells().contains(cell) && suits(cell)) {
            return cell;
        }
    }
    return drawCell(position, random, suits);
}

void dealPoison(Position& position, FoodSpawn& spawn)
{
    const int wanted = std::min(position.servings(), kFoodCount.max);
    auto laid =
        static_cast<int>(std::ranges::count(position.items(), Item::Kind::Poison, &Item::kind));
    for (; laid < wanted && !isCrowded(position); ++laid) {
        const Cell food = position.food()[laid * position.food().count() / wanted];
        if (const auto cell = drawPoison(position, food, spawn.random)) {
            position.addItem({Item::Kind::Poison, *cell});
        }
    }
}

} // namespace

const TwistRule kPoisonRule{.onEnter = clearPoison, .onFoodSpawn = dealPoison};

} // namespace snake
