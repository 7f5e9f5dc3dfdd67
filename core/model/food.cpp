#include "core/model/food.h"

namespace snake {
namespace {

bool isDeadEnd(const Board& board, const CellSet& cells, Cell cell)
{
    std::optional<Cell> firstWayOut;
    for (const Heading heading : kHeadings) {
        const auto next = board.neighbour(cell, heading);
        if (!next || !cells.contains(*next)) {
            continue;
        }
        if (firstWayOut && firstWayOut != next) {
            return false;
        }
        firstWayOut = next;
    }
    return true;
}

CellSet inReadingOrder(const CellSet& cells, Size area)
{
    CellSet sorted(area);
    for (const Cell cell : CellRange(area)) {
        if (cells.contains(cell)) {
            sorted.insert(cell);
        }
    }
    return sorted;
}

} // namespace

CellSet reachableCells(const Board& board, std::span<const Cell> origins)
{
    CellSet reached(board.size());
    for (const Cell origin : origins) {
        reached.insert(origin);
    }
    for (int visited = 0; visited < reached.count(); ++visited) {
        for (const Heading heading : kHeadings) {
            if (const auto next = board.neighbour(reached[visited], heading)) {
                reached.insert(*next);
            }
        }
    }
    return reached;
}

CellSet withoutDeadEnds(const Board& board, CellSet cells)
{
    std::vector<Cell> suspects(cells.begin(), cells.end());
    while (!suspects.empty()) {
        const Cell cell = suspects.back();
        suspects.pop_back();
        if (!cells.contains(cell) || !isDeadEnd(board, cells, cell)) {
            continue;
        }
        cells.erase(cell);
        for (const Heading heading : kHeadings) {
            if (const auto next = board.neighbour(cell, heading)) {
                suspects.push_back(*next);
            }
        }
    }
    return cells;
}

bool isMostlyDeadEnds(const CellSet& reachable, const CellSet& open)
{
    return 2 * open.count() < reachable.count();
}

CellSet foodCells(const Board& board, std::span<const Cell> origins)
{
    const CellSet reachable = reachableCells(board, origins);
    const CellSet open = withoutDeadEnds(board, reachable);
    return inReadingOrder(isMostlyDeadEnds(reachable, open) ? reachable : open, board.size());
}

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
