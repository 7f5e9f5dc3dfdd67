#include "core/editor/shapes.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace snake::editor {
namespace {

/// `part` parts of `length` in `whole`, to the nearest cell.
int shareOf(int length, int part, int whole)
{
    const int rounded = (2 * std::abs(length) * part + whole) / (2 * whole);
    return length < 0 ? -rounded : rounded;
}

bool isInEllipse(Cell cell, Size size)
{
    // In half cells from the middle. The axes always belong, or a thin one would fall short.
    const std::int64_t x = 2 * cell.x + 1 - size.width;
    const std::int64_t y = 2 * cell.y + 1 - size.height;
    const auto squared = [](std::int64_t number) { return number * number; };
    return size.contains(cell)
           && (std::min(std::abs(x), std::abs(y)) <= 1
               || squared(x * size.height) + squared(y * size.width) <= squared(size.area()));
}

} // namespace

Cells lineCells(Cell from, Cell to)
{
    const Offset span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    Cells cells{from};
    for (int step = 1; step <= steps; ++step) {
        cells.push_back(from + Offset{shareOf(span.x, step, steps), shareOf(span.y, step, steps)});
    }
    return cells;
}

Cells trailCells(std::span<const Cell> points)
{
    if (points.empty()) {
        return {};
    }
    Cells cells{points.front()};
    for (const Cell point : points) {
        for (const Cell cell : lineCells(cells.back(), point)) {
            const Cell previous = cells.back();
            if (cell.x != previous.x && cell.y != previous.y) {
                cells.push_back({cell.x, previous.y});
            }
            if (cell != previous) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

Cells outlineCells(Area area)
{
    Cells cells;
    for (const Cell inner : CellRange(area.size)) {
        if (area.size.isOnEdge(inner)) {
            cells.push_back(area.at(inner));
        }
    }
    return cells;
}

Cells solidCells(Area area)
{
    Cells cells;
    for (const Cell inner : CellRange(area.size)) {
        cells.push_back(area.at(inner));
    }
    return cells;
}

Cells ellipseOutlineCells(Area area)
{
    Cells cells;
    for (const Cell inner : CellRange(area.size)) {
        const auto leadsOut = [&](Heading to) {
            return !isInEllipse(shifted(inner, to), area.size);
        };
        if (isInEllipse(inner, area.size) && std::ranges::any_of(kHeadings, leadsOut)) {
            cells.push_back(area.at(inner));
        }
    }
    return cells;
}

Cells solidEllipseCells(Area area)
{
    Cells cells;
    for (const Cell inner : CellRange(area.size)) {
        if (isInEllipse(inner, area.size)) {
            cells.push_back(area.at(inner));
        }
    }
    return cells;
}

Cells joinedCells(const Tiles& tiles, Cell origin)
{
    Grid<bool> seen(tiles.size());
    seen[origin] = true;
    Cells cells{origin};
    for (std::size_t visited = 0; visited < cells.size(); ++visited) {
        for (const Heading heading : kHeadings) {
            const Cell next = shifted(cells[visited], heading);
            if (tiles.size().contains(next) && !seen[next] && tiles[next] == tiles[origin]) {
                seen[next] = true;
                cells.push_back(next);
            }
        }
    }
    return cells;
}

} // namespace snake::editor
