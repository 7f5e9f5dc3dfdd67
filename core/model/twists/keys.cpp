#include "core/model/twists/placing.h"
#include "core/model/twists/twist_rules.h"

namespace snake {
namespace {

/// Opens the food on `cell`, and the other of its pair.
void unlock(Position& position, Cell cell)
{
    Item food = *position.itemAt(cell);
    food.kind = food.partner ? Item::Kind::WarpFood : Item::Kind::Food;
    food.mark = food.partner ? food.mark : 0;
    position.addItem(food);
    if (food.partner) {
        std::swap(food.cell, *food.partner);
        position.addItem(food);
    }
}

void useKey(Position& position, const Item& key)
{
    position.removeItem(key.cell);
    unlock(position, *key.partner);
}

void takeKey(Position& position, const Landing& landing)
{
    const Item* item = position.itemAt(landing.cell);
    if (item != nullptr && item->kind == Item::Kind::Key) {
        useKey(position, Item(*item));
        landing.events->add({GameEvent::Kind::TookKey, landing.snake, landing.cell});
    }
}

/// Locks the one food on `cell`, moving it first if a solid thing may not lie there. Gives its
/// cell.
std::optional<Cell> lockSomewhere(Position& position, Cell cell, Random& random)
{
    const auto suits = [&](Cell place) {
        return mayBlock(position, place) && hasWayRoundBodies(position, place);
    };
    std::optional<Cell> place = cell;
    if (!suits(cell)) {
        place = isMakersFood(position, cell) ? std::nullopt : drawCell(position, random, suits);
    }
    if (!place) {
        return std::nullopt;
    }
    Item food = *position.itemAt(cell);
    position.removeItem(cell);
    food.kind = Item::Kind::LockedFood;
    food.cell = *place;
    position.addItem(food);
    if (food.partner) {
        Item twin = *position.itemAt(*food.partner);
        twin.partner = place;
        position.addItem(twin);
    }
    return place;
}

/// One key opens both foods of a pair.
void lock(Position& position, Cell& food, Random& random)
{
    const std::optional<Cell> place = lockSomewhere(position, food, random);
    if (!place) {
        return;
    }
    food = *place;
    const std::optional<Cell> twin = position.itemAt(food)->partner;
    if (twin && !lockSomewhere(position, *twin, random)) {
        unlock(position, food);
        return;
    }
    Item locked = *position.itemAt(food);
    locked.mark = twin ? locked.mark : freshMark(position);
    position.addItem(locked);
    position.addItem({.kind = Item::Kind::Key,
                      .cell = drawFreeCell(position, random),
                      .partner = food,
                      .mark = locked.mark});
}

void dealLocks(Position& position, FoodSpawn& spawn)
{
    if (isCrowded(position)) {
        changeEach(position, Item::Kind::Key, [&](const Item& key) { useKey(position, key); });
        return;
    }
    for (Cell& food : spawn.newFood) {
        if (!isCrowded(position)) {
            lock(position, food, spawn.random);
        }
    }
}

} // namespace

const TwistRule kKeysRule{.onEnter = takeKey, .onFoodSpawn = dealLocks};

} // namespace snake
