#pragma once

#include "core/screens/descriptions.h"
#include "ui/console/canvas/canvas.h"

namespace snake::console {

/// Returns the columns that it took. Each metal has its own shape.
int drawMedal(Canvas& canvas, Cell at, Medal medal);

/// Today's medals, and under them the weeks if there is room.
void drawCalendar(Canvas& canvas, Rect room, const screens::Calendar& calendar);

} // namespace snake::console
