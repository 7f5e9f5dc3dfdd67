#pragma once

#include "core/model/geometry.h"
#include "core/model/units.h"
#include "ui/qt/theme/theme.h"

#include <QRect>

class QPainter;

namespace snake::qt {

/// A short flourish round a cell. It is only drawn: the rules know nothing of it.
struct Effect {
    enum class Kind : std::uint8_t {
        Crumbs,   ///< Something was eaten.
        Words,    ///< Float up: points, a best that is passed.
        Streaks,  ///< Left behind by a dash.
        Crash,    ///< A flash, a ring and flying chips.
        Dizzy,    ///< Stars circle a head that has crashed.
        Confetti, ///< A round won, or a best passed.
        Ripple,   ///< Spreads from something that was taken, opened or bumped.
        Vortex,   ///< Closes over where a head went in.
        Beacon,   ///< Rings close in from afar, to draw the eye.
        Rise,     ///< A wall comes out of the floor.
    };

    Kind kind = Kind::Crumbs;
    Cell cell;
    QColor colour;
    Heading heading = Heading::Right;
    QString words;
    QSizeF wordsRoom; ///< In cells.

    [[nodiscard]] Milliseconds duration() const;
    /// The cells that it may ever touch.
    [[nodiscard]] QRect area() const;
};

/// `age` runs from 0 to 1. The painter's unit is the cell, and its origin the effect's middle.
void paintEffect(QPainter& painter, const Effect& effect, double age, const Theme& theme);

/// Rings a head that is about to set off, with an arrow for its way. It reaches this many cells.
inline constexpr int kPointerReach = 2;
void paintPointer(QPainter& painter, Heading heading, const Theme& theme);

/// Marks the cell that a snake hit when going in `heading`, on the same terms.
void paintImpact(QPainter& painter, Heading heading, const BoardColours& colours);

} // namespace snake::qt
