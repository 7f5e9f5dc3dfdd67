#pragma once

#include "ui/qt/theme/theme.h"

class QPainter;

namespace snake::qt {

/// The board's food, filling the unit square round the origin.
void paintFruit(QPainter& painter, const BoardColours& colours);

} // namespace snake::qt
