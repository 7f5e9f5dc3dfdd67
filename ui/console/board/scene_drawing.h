#pragma once

#include "ui/console/board/look.h"

namespace snake::console {

enum class Scale : std::uint8_t {
    Cells,      ///< Two columns and one row for each cell.
    HalfBlocks, ///< One column and half a row, told apart by colour alone.
};

[[nodiscard]] bool showsHalfBlocks(const Display& display);

/// The columns and rows that so many cells take.
[[nodiscard]] Size screenSizeOf(Size cells, Scale scale);

void drawScene(Canvas& canvas, Cell corner, const Scene& scene, Scale scale, Look look);

/// A picture of `map` in the middle of `room`, as large as fits.
void drawPreview(Canvas& canvas, Rect room, const Map& map, Look look);

} // namespace snake::console
