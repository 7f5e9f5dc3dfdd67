#pragma once

#include "core/session/display.h"
#include "ui/qt/theme/theme.h"

#include <QRect>

#include <optional>

class QPainter;

namespace snake::qt {

/// The show that a feat earns, over the whole board.
struct Celebration {
    static constexpr double kSeconds = 1.9;

    Feat feat = Feat::NewBest;
    int stars = 0; ///< For Feat::Stars.
};

/// Draws the moment `seconds` after the start, or with no time only the still emblem. The painter's
/// unit is the cell, and `view` is the cells in sight.
void paintCelebration(QPainter& painter, Celebration celebration, std::optional<double> seconds,
                      const QRect& view, const Theme& theme);

} // namespace snake::qt
