#include "ui/qt/board/view/camera.h"

#include "ui/qt/board/sprites/shapes.h"

#include <algorithm>
#include <cmath>

namespace snake::qt {
namespace {

// As shares of the view, from its middle.
constexpr double kFreeRange = 0.24;
constexpr double kLookAhead = 0.16;

} // namespace

void Camera::setFrame(Size map, QSizeF view)
{
    m_map = QSizeF(map.width, map.height);
    m_view = view;
}

void Camera::jumpTo(Cell head)
{
    m_from = m_to = keptOnMap(centreOf(head));
    m_start = m_end = {};
}

void Camera::follow(Cell head, Heading heading, Time now, Milliseconds panTime)
{
    const QPointF place = centreOf(head);
    const QPointF offset = place - m_to;
    if (std::abs(offset.x()) > m_view.width() / 2 || std::abs(offset.y()) > m_view.height() / 2) {
        jumpTo(head);
        return;
    }
    QPointF wanted = m_to;
    if (std::abs(offset.x()) > m_view.width() * kFreeRange) {
        wanted.setX(place.x() + vectorOf(heading).x() * m_view.width() * kLookAhead);
    }
    if (std::abs(offset.y()) > m_view.height() * kFreeRange) {
        wanted.setY(place.y() + vectorOf(heading).y() * m_view.height() * kLookAhead);
    }
    if (wanted = keptOnMap(wanted); wanted != m_to) {
        m_from = centre(now);
        m_to = wanted;
        m_start = now;
        m_end = now + panTime;
    }
}

QPointF Camera::centre(Time now) const
{
    if (!isPanning(now)) {
        return m_to;
    }
    const double share = std::chrono::duration<double>(now - m_start) / (m_end - m_start);
    return m_from + (m_to - m_from) * (share * share * (3 - 2 * share));
}

QPointF Camera::keptOnMap(QPointF centre) const
{
    const auto keep = [](double place, double map, double view) {
        return map <= view ? map / 2 : std::clamp(place, view / 2, map - view / 2);
    };
    return {keep(centre.x(), m_map.width(), m_view.width()),
            keep(centre.y(), m_map.height(), m_view.height())};
}

} // namespace snake::qt
