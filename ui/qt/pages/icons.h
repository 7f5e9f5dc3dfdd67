#pragma once

#include "core/text/icon.h"

#include <QRectF>

class QColor;
class QPainter;

namespace snake::qt {

/// `box` is square.
void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& ink);

/// Three stars side by side: those earned are solid, and the rest are outlines.
void paintStars(QPainter& painter, int earned, const QRectF& box);

} // namespace snake::qt
