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

qreal lengthOf(QPointF way)
{
    return std::max(std::abs(way.x()), std::abs(way.y()));
}

Heading mainHeadingOf(QPointF way)
{
    return std::abs(way.x()) > std::abs(way.y()) ? across(way.x()) : upOrDown(way.y());
}

} // namespace

void PointerSteering::press(QPointF point, std::optional<qreal> stride)
{
    m_stride = stride.transform([](qreal side) { return std::max(side, kSwipe); });
    m_anchor = point;
    m_dragged.reset();
}

std::optional<Heading> PointerSteering::move(QPointF point)
{
    const QPointF way = point - m_anchor.value_or(point);
    if (m_stride) {
        // More than half a cell, so that a wobble does not turn back.
        if (lengthOf(way) < 0.7 * *m_stride) {
            return std::nullopt;
        }
        m_dragged = mainHeadingOf(way);
        const Cell step = shifted({0, 0}, *m_dragged);
        *m_anchor += QPointF(step.x, step.y) * *m_stride;
        return m_dragged;
    }
    // A diagonal waits until one way has the upper hand, so that it makes no stray turn.
    if (lengthOf(way) < std::max(kSwipe, 1.3 * std::min(std::abs(way.x()), std::abs(way.y())))) {
        return std::nullopt;
    }
    m_anchor = point;
    const Heading heading = mainHeadingOf(way);
    return std::exchange(m_dragged, heading) == heading ? std::nullopt : std::optional(heading);
}

std::optional<Heading> PointerSteering::release(QPointF point, const QRectF& head, Heading course)
{
    const std::optional<QPointF> anchor = std::exchange(m_anchor, std::nullopt);
    if (!anchor || m_dragged) {
        return std::nullopt;
    }
    if (lengthOf(point - *anchor) >= kSwipe) { // A swipe that stayed diagonal to its end.
        return mainHeadingOf(point - *anchor);
    }
    const QPointF way = point - head.center();
    if (m_stride) {
        return head.contains(point) ? std::nullopt : std::optional(mainHeadingOf(way));
    }
    const bool isLevel = course == Heading::Left || course == Heading::Right;
    if (std::abs(isLevel ? way.y() : way.x()) <= head.width() / 2) {
        return isLevel ? across(way.x()) : upOrDown(way.y()); // In line with it: ahead, or behind.
    }
    return isLevel ? upOrDown(way.y()) : across(way.x());
}

} // namespace snake::qt
