// Reading and checking mazes of three sizes: the time for a cell should not grow with the map.

#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/model/map_check.h"

#include <cmath>
#include <ctime>
#include <iostream>

using namespace snake;

namespace {

/// One winding corridor, the worst case for finding dead ends: they go one cell at a time.
Map serpentine(int side)
{
    Map map = emptyField({side - 2, side - 2});
    for (const Cell cell : map.tiles.cells()) {
        const int gap = cell.y % 4 == 0 ? 1 : side - 2;
        if (!map.size().isOnEdge(cell)) {
            map.tiles[cell] = cell.y % 2 == 0 && cell.x != gap ? Tile::wall() : Tile::floor();
        }
    }
    map.tiles[{1, 1}] = Tile::start(Heading::Right);
    return map;
}

void report(std::string_view job, int side, const auto& work)
{
    // Each size gets the same number of cells in all.
    const int cells = 16 * kMapSide.max * kMapSide.max;
    const int runs = cells / (side * side);
    const std::clock_t start = std::clock();
    for (int run = 0; run < runs; ++run) {
        work();
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::cout << job << ' ' << side << 'x' << side << ": " << std::lround(1e6 * seconds / runs)
              << " us of CPU, " << std::lround(1e9 * seconds / cells) << " ns a cell\n";
}

} // namespace

int main()
{
    for (const int side : {64, 128, kMapSide.max}) {
        const Map maze = serpentine(side);
        const std::string text = writeMap(maze);
        report("check", side, [&] { return checkMap(maze.tiles); });
        report("read and check", side, [&] { return readMap(text); });
    }
}
