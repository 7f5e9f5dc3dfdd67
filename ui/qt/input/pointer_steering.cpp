#include "ui/qt/input/pointer_steering.h"

#include <cmath>
#include <utility>

namespace snake::qt {
namespace {

/// In logical pixels: more than a tap wobbles, and less than a flick goes.
constexpr qreal kSwipe = 18;

Heading across(qreal x)
{
    return x < 0 ? Heading::Left : Heading::Right;
}

Heading upOrDown(qreal y)
{
    return y < 0 ? Heading::Up : Heading::Down;
}

} // namespace

void PointerSteering::press(QPointF point)
{
    m_anchor = point;
    m_dragged.reset();
}

std::optional<Heading> PointerSteering::move(QPointF point)
{
    const QPointF way = point - m_anchor.value_or(point);
    const qreal x = std::abs(way.x());
    const qreal y = std::abs(way.y());
    // A diagonal waits until one way has the upper hand, so that it makes no stray turn.
    if (std::max(x, y) < kSwipe || std::max(x, y) < 1.3 * std::min(x, y)) {
        return std::nullopt;
    }
    m_anchor = point;
    const Heading heading = x > y ? across(way.x()) : upOrDown(way.y());
    return std::exchange(m_dragged, heading) == heading ? std::nullopt : std::optional(heading);
}

std::optional<Heading> PointerSteering::release(QPointF point, const QRectF& head, Heading course)
{
    if (!std::exchange(m_anchor, std::nullopt) || m_dragged) {
        return std::nullopt;
    }
    const QPointF way = point - head.center();
    const bool isLevel = course == Heading::Left || course == Heading::Right;
    if (std::abs(isLevel ? way.y() : way.x()) <= head.width() / 2) {
        return isLevel ? across(way.x()) : upOrDown(way.y()); // In line with it: ahead, or behind.
    }
    return isLevel ? upOrDown(way.y()) : across(way.x());
}

} // namespace snake::qt
