#pragma once

#include "core/model/mode.h"

#include <QRectF>

class QColor;
class QPainter;

namespace snake::qt {

/// Small line drawings.
enum class Glyph : std::uint8_t {
    Snake,
    Bolt,
    Gem,
    Stopwatch,
    Flag,
    Swords,
    Calendar,
    Rewind,
    Ghost,
    Robot,
    Play,
    Pause,
    StepBack,
    StepOn,
    Resume,
    Podium,
    File,
};

/// A snake, unless the mode has a glyph of its own.
[[nodiscard]] Glyph glyphOf(Mode mode);

/// `box` is square.
void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& box, const QColor& ink);

/// Three stars side by side: those earned are solid, and the rest are outlines.
void paintStars(QPainter& painter, int earned, const QRectF& box);

} // namespace snake::qt
