#include "core/model/twists/placing.h"
#include "core/model/twists/twist_rules.h"

#include <algorithm>

namespace snake {
namespace {

/// 1 for one colour of the chequerboard, -1 for the other.
int colourOf(Cell cell)
{
    return (cell.x + cell.y) % 2 == 0 ? 1 : -1;
}

bool standsAlone(const Tiles& tiles, Cell cell)
{
    return std::ranges::all_of(kHeadings, [&](Heading heading) {
        const Cell side = wrapped(cell, heading, tiles.size());
        return tiles[side].isWalkable()
               && tiles[wrapped(side, clockwise(heading), tiles.size())].isWalkable();
    });
}

/// Looks at every free cell, starting from a random one.
template <typename Test>
std::optional<Cell> findCell(const CellSet& free, Random& random, Test suits)
{
    const int first = free.empty() ? 0 : random.below(free.count());
    for (int place = 0; place < free.count(); ++place) {
        if (const Cell cell = free[(first + place) % free.count()]; suits(cell)) {
            return cell;
        }
    }
    return std::nullopt;
}

void raiseWall(Position& position, FoodSpawn& spawn)
{
    if (!spawn.playerMeal || *spawn.playerMeal % 2 == 0) {
        return;
    }
    // A snake alternates colours, so it cannot fill a floor with two more of one than the other.
    int surplus = 0;
    for (const Cell cell : position.foodCells()) {
        surplus += colourOf(cell);
    }
    const auto fits = [&](Cell cell) {
        return surplus * colourOf(cell) >= 0 && standsAlone(position.board().tiles(), cell)
               && mayBlock(position, cell);
    };
    const std::optional<Cell> wall =
        drawCell(position, spawn.random, [&](Cell cell) {
            return fits(cell) && hasWayRoundBodies(position, cell);
        }).or_else([&] { return findCell(position.freeCells(), spawn.random, fits); });
    if (wall) {
        position.addWall(*wall);
        spawn.events->add({GameEvent::Kind::WallAdded, kFirstSnake, *wall});
    }
}

} // namespace

const TwistRule kWallsRule{.onFoodSpawn = raiseWall};

} // namespace snake
