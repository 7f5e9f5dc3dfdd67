#include "core/model/food_supply.h"

namespace snake {

Cell drawFreeCell(const Position& position, Random& random)
{
    const CellSet& all = position.foodCells();
    const CellSet& free = position.freeCells();
    const Cell first = all[random.below(all.count())];
    return free.contains(first) ? first : free[random.below(free.count())];
}

void FoodSupply::topUp(Position& position, int wanted)
{
    // A bonus on the last free cell must not pass for a full board.
    if (position.food().empty() && position.freeCells().empty()) {
        position.setBonus(std::nullopt);
    }
    while (position.servings() < wanted && !position.freeCells().empty()) {
        Random random(m_seed, Random::Stream::Food, m_dealt++);
        position.addFood(drawFreeCell(position, random));
    }
}

} // namespace snake
