#pragma once

#include "core/model/board.h"
#include "core/model/cell_set.h"

#include <span>

namespace snake {

/// The floor that can be reached from any of `origins`, which are walkable cells.
[[nodiscard]] CellSet reachableCells(const Board& board, std::span<const Cell> origins);

/// What is left of `cells` once each with fewer than two different neighbours is taken away, again
/// and again.
[[nodiscard]] CellSet withoutDeadEnds(const Board& board, CellSet cells);

/// Whether so little of `reachable` is left `open` that food goes in the dead ends too.
[[nodiscard]] bool isMostlyDeadEnds(const CellSet& reachable, const CellSet& open);

/// Where food may appear when snakes set out from `origins`, in reading order: the reachable floor
/// less its dead ends, or all of it if the dead ends are more than half.
[[nodiscard]] CellSet foodCells(const Board& board, std::span<const Cell> origins);

} // namespace snake
