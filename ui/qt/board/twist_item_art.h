#pragma once

#include "ui/qt/theme/theme.h"

namespace snake::qt {

class SpritePainter;

// What the twists lay on the board, round the origin. Things that belong together have one `mark`,
// which shows as a number and as a colour.

[[nodiscard]] QColor markColour(int mark, const BoardColours& colours);
[[nodiscard]] QColor poisonColour(const BoardColours& colours);

void paintPoison(SpritePainter& painter, const BoardColours& colours);
void paintKey(SpritePainter& painter, int mark, const BoardColours& colours);
void paintLockedFood(SpritePainter& painter, int mark, const BoardColours& colours);
void paintWarpFood(SpritePainter& painter, int mark, const BoardColours& colours);

} // namespace snake::qt
