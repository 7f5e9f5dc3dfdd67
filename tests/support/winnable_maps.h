#pragma once

#include "core/model/board.h"
#include "core/model/map.h"
#include "core/model/random.h"

#include <algorithm>
#include <vector>

namespace snake::test {

/// A map that has a cycle through all its floor by construction.
struct WinnableMap {
    Size floor;
    int wallPercent = 0;
    bool wraps = false; ///< Otherwise it has a ring of wall.
    int portalPairs = 0;
    Seed seed{};
};

namespace winnable {

/// Grows a loop from one square, by bending a random step of it out over two free cells.
inline std::vector<Cell> grownLoop(const Board& board, Cell corner, int length, Random& random)
{
    const Cell across = shifted(shifted(corner, Heading::Right), Heading::Down);
    Grid<std::optional<Heading>> onward(board.size());
    onward[corner] = Heading::Right;
    onward[shifted(corner, Heading::Right)] = Heading::Down;
    onward[across] = Heading::Left;
    onward[shifted(corner, Heading::Down)] = Heading::Up;
    std::vector<Cell> cells{corner, shifted(corner, Heading::Right), across,
                            shifted(corner, Heading::Down)};
    for (int tries = 0; tries < 400 * length && std::ssize(cells) < length; ++tries) {
        const Cell from =
            cells[static_cast<std::size_t>(random.below(static_cast<int>(cells.size())))];
        const Heading along = *onward[from];
        const Heading out = random.below(2) == 0 ? clockwise(along) : anticlockwise(along);
        const auto first = board.neighbour(from, out);
        const auto second = first ? board.neighbour(*first, along) : std::nullopt;
        if (second && !onward[*first] && !onward[*second]
            && board.neighbour(*second, opposite(out)) == board.neighbour(from, along)) {
            onward[from] = out;
            onward[*first] = along;
            onward[*second] = opposite(out);
            cells.insert(cells.end(), {*first, *second});
        }
    }
    for (std::size_t at = 1; at < cells.size(); ++at) {
        cells[at] = *board.neighbour(cells[at - 1], *onward[cells[at - 1]]);
    }
    return cells;
}

} // namespace winnable

/// Walls are scattered in pairs, a loop is grown between them, and what it misses is wall too. The
/// share of walls is as asked to within two cells, if that is 10 % or more. The snake starts
/// anywhere on the loop, facing along it, with whatever lies behind.
inline Map mapOf(const WinnableMap& plan)
{
    Random random(plan.seed);
    const int rim = plan.wraps ? 0 : 1;
    const Size size{plan.floor.width + 2 * rim, plan.floor.height + 2 * rim};
    const int length = plan.floor.area() * (100 - plan.wallPercent) / 100;
    const auto anyCell = [&] {
        return Cell{rim + random.below(plan.floor.width - 1),
                    rim + random.below(plan.floor.height - 1)};
    };
    for (int pairs = plan.floor.area() * plan.wallPercent / 200;; pairs -= 1 + pairs / 20) {
        Tiles tiles = plan.wraps ? Tiles(size) : emptyField(plan.floor).tiles;
        for (int pair = 0; pair < pairs; ++pair) {
            const Cell cell = anyCell();
            tiles[cell] = Tile::wall();
            tiles[shifted(cell, random.below(2) == 0 ? Heading::Right : Heading::Down)] =
                Tile::wall();
        }
        const Cell corner = anyCell();
        for (const Cell at : CellRange({2, 2})) {
            tiles[{corner.x + at.x, corner.y + at.y}] = Tile::floor();
        }
        const std::vector<Cell> loop = winnable::grownLoop(Board(tiles), corner, length, random);
        if (std::ssize(loop) < length && pairs > 0) {
            continue;
        }
        Map map{.tiles = Tiles(size, Tile::wall())};
        for (const Cell cell : loop) {
            map.tiles[cell] = Tile::floor();
        }
        // A portal in place of a wall takes no move away.
        std::vector<Cell> walls;
        std::ranges::copy_if(map.tiles.cells(), std::back_inserter(walls),
                             [&](Cell cell) { return map.tiles[cell].isWall(); });
        const int ends = 2 * std::min(plan.portalPairs, static_cast<int>(walls.size()) / 2);
        for (int end = 0; end < ends; ++end) {
            const auto wall = walls.begin() + random.below(static_cast<int>(walls.size()));
            map.tiles[*wall] = Tile::portal(kPortalLetters[static_cast<std::size_t>(end / 2)]);
            walls.erase(wall);
        }
        const auto at = static_cast<std::size_t>(random.below(static_cast<int>(loop.size())));
        const auto towardsNext = [&](Heading heading) { return wrapped(loop[at], heading, size); };
        map.tiles[loop[at]] =
            Tile::start(*std::ranges::find(kHeadings, loop[(at + 1) % loop.size()], towardsNext));
        return map;
    }
}

} // namespace snake::test
