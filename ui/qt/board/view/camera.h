#pragma once

#include "core/session/pacer.h"

#include <QPointF>
#include <QSizeF>

namespace snake::qt {

/// Chooses the middle of the view of a map that is too big for it. Its unit is the cell.
///
/// It rests while the head is well inside the view, and then pans to look ahead. A camera that
/// moved with every step would make the walls swim, and repaint the whole window for each frame.
class Camera {
public:
    using Time = Pacer::Clock::time_point;

    void setFrame(Size map, QSizeF view);

    /// Cuts to `head`.
    void jumpTo(Cell head);

    /// Starts a pan if `head` is near the edge of the view, or cuts if it is outside.
    void follow(Cell head, Heading heading, Time now, Milliseconds panTime);

    [[nodiscard]] QPointF centre(Time now) const;
    [[nodiscard]] bool isPanning(Time now) const { return now < m_end; }

private:
    [[nodiscard]] QPointF keptOnMap(QPointF centre) const;

    QSizeF m_map;
    QSizeF m_view;
    QPointF m_from;
    QPointF m_to;
    Time m_start;
    Time m_end;
};

} // namespace snake::qt
