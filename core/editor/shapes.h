#pragma once

#include "core/editor/area.h"
#include "core/model/map.h"

#include <span>
#include <vector>

namespace snake::editor {

using Cells = std::vector<Cell>;

/// The thinnest line: its cells may touch only at their corners, which still stops a snake.
[[nodiscard]] Cells lineCells(Cell from, Cell to);

/// A way through each of `points` in turn whose cells touch side to side, so that a snake can
/// follow it however far apart the points are.
[[nodiscard]] Cells trailCells(std::span<const Cell> points);

[[nodiscard]] Cells outlineCells(Area area);
[[nodiscard]] Cells solidCells(Area area);

/// The ellipse that touches each side of `area`. Its outline is as thin as a line.
[[nodiscard]] Cells ellipseOutlineCells(Area area);
[[nodiscard]] Cells solidEllipseCells(Area area);

/// `origin`, and the tiles like it that join it side to side.
[[nodiscard]] Cells joinedCells(const Tiles& tiles, Cell origin);

} // namespace snake::editor
