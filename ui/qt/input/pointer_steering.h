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
    /// In a puzzle in steps, `stride` is the side of a cell. A drag then makes a move for each cell
    /// that it crosses, and a click makes one towards the pointer.
    void press(QPointF point, std::optional<qreal> stride = {});
    /// Call it until it gives nothing.
    [[nodiscard]] std::optional<Heading> move(QPointF point);

    /// `head` is the cell of the snake's head, and `course` the way that it is going.
    [[nodiscard]] std::optional<Heading> release(QPointF point, const QRectF& head, Heading course);

private:
    std::optional<QPointF> m_anchor; ///< While the button is down.
    std::optional<qreal> m_stride;
    std::optional<Heading> m_dragged;
};

} // namespace snake::qt
