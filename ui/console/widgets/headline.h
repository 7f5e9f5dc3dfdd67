#pragma once

#include "ui/console/canvas/canvas.h"

namespace snake::console {

/// A band from wall to wall, on the side away from the head. Its letters are big if they fit, and
/// if they are all Latin or Cyrillic.
void drawHeadline(Canvas& canvas, const Text& words, Rect board, int headRow);

} // namespace snake::console
