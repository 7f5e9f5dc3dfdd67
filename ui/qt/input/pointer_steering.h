#pragma once

#include "core/model/geometry.h"

#include <QPointF>
#include <QRectF>

#include <optional>

namespace snake::qt {

/// Turns a mouse or a finger into headings. A drag steers the way that it goes, as often as it
/// turns; a click or a tap steers to its side of the head.
class PointerSteering {
public:
    void press(QPointF point);
    [[nodiscard]] std::optional<Heading> move(QPointF point);

    /// `head` is the cell of the snake's head, and `course` the way that it is going.
    [[nodiscard]] std::optional<Heading> release(QPointF point, const QRectF& head, Heading course);

private:
    std::optional<QPointF> m_anchor; ///< While the button is down.
    std::optional<Heading> m_dragged;
};

} // namespace snake::qt
