#pragma once

#include "ui/console/canvas/canvas.h"

namespace snake::console {

/// The height of the logo on this canvas, or 0 if it does not fit `room`.
[[nodiscard]] int logoRowsWithin(const Canvas& canvas, Size room);

/// In the middle of `rect`.
void drawLogo(Canvas& canvas, Rect rect);

} // namespace snake::console
