#pragma once

#include "core/model/game.h"
#include "core/model/geometry.h"
#include "core/model/units.h"
#include "ui/qt/theme/theme.h"

#include <QRect>

#include <algorithm>
#include <vector>

class QPainter;

namespace snake::qt {

/// How far `time` has come through the `length` that begins at `start`, from 0 to 1.
[[nodiscard]] constexpr double progressIn(double time, double start, double length)
{
    return std::clamp((time - start) / length, 0.0, 1.0);
}

/// From 0 to 1, slowing down.
[[nodiscard]] constexpr double easeOut(double progress)
{
    const double left = 1 - progress;
    return 1 - left * left * left;
}

/// From 0 to a little past 1, and back.
[[nodiscard]] constexpr double easeOutBack(double progress)
{
    const double left = 1 - progress;
    return 1 - 3.2 * left * left * left + 2.2 * left * left;
}

/// A short animation round a cell. It is only drawn: the rules know nothing of it.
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

/// The effects for the events of the last tick, other than a death and points.
[[nodiscard]] std::vector<Effect> effectsOfEvents(const Game& game, const BoardColours& colours);

/// Whether the last tick changed more of the picture than the cells that the rules name.
[[nodiscard]] bool reshapesSnakes(const Game& game);

} // namespace snake::qt
