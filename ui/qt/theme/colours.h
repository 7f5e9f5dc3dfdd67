#pragma once

#include <QColor>

namespace snake::qt {

/// From `from` (0) to `to` (1).
[[nodiscard]] QColor mixed(const QColor& from, const QColor& to, double share);
[[nodiscard]] QColor withOpacity(QColor colour, double opacity);

/// As WCAG 2 defines it: from 1 for equal colours to 21 for black on white.
[[nodiscard]] double contrastRatio(const QColor& a, const QColor& b);

} // namespace snake::qt
