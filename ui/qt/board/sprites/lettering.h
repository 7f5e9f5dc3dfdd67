#pragma once

#include "ui/qt/theme/theme.h"

#include <QPainterPath>

class QPainter;

namespace snake::qt {

/// A line of bold words round the origin, for `painter` at its present scale. Its capitals are
/// about `room` high, or less if it would be too wide. Pixel art gets its own font where it can.
[[nodiscard]] QPainterPath lettering(const QString& words, QSizeF room, const QPainter& painter,
                                     const Theme& theme);

/// `width`, or more if a line so thin would break up in pixel art.
[[nodiscard]] double lineWidth(double width, const QPainter& painter, const Theme& theme);

} // namespace snake::qt
