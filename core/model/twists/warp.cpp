#include "core/model/twists/placing.h"
#include "core/model/twists/twist_rules.h"

#include <algorithm>

namespace snake {
namespace {

const Item* warpFoodAt(const Position& position, std::optional<Cell> cell)
{
    const Item* item = cell ? position.itemAt(*cell) : nullptr;
    return item != nullptr && item->kind == Item::Kind::WarpFood ? item : nullptr;
}

void aimAtTwin(const Position& position, Move& move)
{
    if (const Item* food = warpFoodAt(position, move.target)) {
        move.target = food->partner;
    }
}

void takeTwin(Position& position, const Landing& landing)
{
    if (const Item* food = warpFoodAt(position, landing.cell)) {
        const Cell entry = *food->partner;
        position.removeItem(entry);
        landing.events->add({GameEvent::Kind::Warped, landing.snake, entry});
    }
}

/// A head that comes out on `cell` has a free move, whatever its heading.
bool isRoomy(const Position& position, Cell cell)
{
    return std::ranges::all_of(kHeadings, [&](Heading heading) {
        const auto next = position.board().neighbour(cell, heading);
        return next && position.freeCells().contains(*next);
    });
}

/// Out of reach, so that no head is carried off before the player has seen where to.
std::optional<Cell> drawEnd(const Position& position, Random& random)
{
    const auto isFar = [&](Cell cell) { return isOutOfReach(position, cell); };
    return drawCell(position, random,
                    [&](Cell cell) { return isRoomy(position, cell) && isFar(cell); })
        .or_else([&] { return drawCell(position, random, isFar); });
}

void pairUp(Position& position, Cell& food, Random& random)
{
    if (!isMakersFood(position, food)) {
        position.removeItem(food);
        food = drawEnd(position, random).value_or(food);
        position.addFood(food);
    }
    if (const auto twin = drawEnd(position, random)) {
        const int mark = freshMark(position);
        position.addItem(
            {.kind = Item::Kind::WarpFood, .cell = food, .partner = twin, .mark = mark});
        position.addItem(
            {.kind = Item::Kind::WarpFood, .cell = *twin, .partner = food, .mark = mark});
    }
}

void dealPairs(Position& position, FoodSpawn& spawn)
{
    if (isCrowded(position)) {
        changeEach(position, Item::Kind::WarpFood, [&](const Item& food) {
            position.removeItem(*food.partner);
            position.addFood(food.cell);
        });
        return;
    }
    for (Cell& food : spawn.newFood) {
        if (!isCrowded(position)) {
            pairUp(position, food, spawn.random);
        }
    }
}

} // namespace

const TwistRule kWarpRule{.redirectMove = aimAtTwin, .onEnter = takeTwin, .onFoodSpawn = dealPairs};

} // namespace snake
