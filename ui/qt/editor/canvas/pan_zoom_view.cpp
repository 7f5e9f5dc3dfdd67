#include "ui/qt/editor/canvas/pan_zoom_view.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>

namespace snake::qt {
namespace {

constexpr int kSmallestCell = 2;
constexpr int kLargestCell = 128;

/// Cells of empty scene on each side, so that any cell can stay under the pointer at any zoom.
constexpr qreal kPanRoom = 2048;

} // namespace

PanZoomView::PanZoomView(QWidget* parent) : BoardView(parent)
{
    setTransformationAnchor(NoAnchor); // Or the view would creep each time that it is shown.

    // Space may go down while a text field has the focus, before the click that brings it here.
    QCoreApplication::instance()->installEventFilter(this);
}

void PanZoomView::fit()
{
    setSceneRect({});
    fitToView();
    emit reframed();
}

void PanZoomView::reveal(Cell cell)
{
    const QRect place = rectOf(cell).toAlignedRect();
    const QRect seen = viewport()->rect();
    QPoint by(std::max(0, -place.left()) - std::max(0, place.right() - seen.right()),
              std::max(0, -place.top()) - std::max(0, place.bottom() - seen.bottom()));
    QRect covered({}, m_coveredCorner);
    covered.moveBottomRight(seen.bottomRight());
    if (covered.intersects(place.translated(by))) {
        by.setY(covered.top() - place.bottom() - 1);
    }
    if (!isFitting() && !by.isNull()) {
        pan(by);
    }
}

QRect PanZoomView::mapRect() const
{
    return rectOf({}).united(rectOf({mapSize().width - 1, mapSize().height - 1})).toRect();
}

void PanZoomView::leaveFit()
{
    if (!isFitting()) {
        return;
    }
    const QPointF before = rectOf({}).topLeft();
    setCellSide(cellSide());
    setSceneRect(QRectF(0, 0, 1, 1).adjusted(-kPanRoom, -kPanRoom, kPanRoom, kPanRoom));
    pan((before - rectOf({}).topLeft()).toPoint());
}

void PanZoomView::pan(QPoint by)
{
    leaveFit();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - by.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - by.y());
    emit reframed();
}

void PanZoomView::zoom(int steps, QPointF anchor)
{
    int side = cellSide();
    for (int step = 0; step < std::abs(steps); ++step) {
        side += steps > 0 ? std::max(1, side / 4) : -std::max(1, side / 5);
    }
    leaveFit();
    setCellSide(
        std::clamp(side, std::min(kSmallestCell, cellSide()), std::max(kLargestCell, cellSide())),
        anchor);
    emit reframed();
}

void PanZoomView::resizeEvent(QResizeEvent* event)
{
    BoardView::resizeEvent(event);
    emit reframed();
}

void PanZoomView::wheelEvent(QWheelEvent* event)
{
    event->accept();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_wheelAngle += event->angleDelta().y();
        zoom(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep, event->position());
        m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    } else if (!isFitting()) {
        const QPoint by = event->angleDelta() / 2;
        pan(event->modifiers().testFlag(Qt::ShiftModifier) ? by.transposed() : by);
    }
}

void PanZoomView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton || m_holdsSpace) {
        m_panPoint = event->position().toPoint();
        showGrip();
    }
}

void PanZoomView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panPoint) {
        const QPoint point = event->position().toPoint();
        pan(point - *std::exchange(m_panPoint, point));
    }
}

void PanZoomView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_panPoint.reset();
    showGrip();
}

void PanZoomView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Space);
}

bool PanZoomView::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if (isPress || event->type() == QEvent::KeyRelease) {
        const auto& key = dynamic_cast<QKeyEvent&>(*event);
        if (key.key() == Qt::Key_Space && key.isAutoRepeat()) {
            return m_holdsSpace && underMouse(); // Or the text field would fill with spaces.
        }
        if (key.key() == Qt::Key_Space) {
            m_holdsSpace = isPress && isActiveWindow();
            showGrip();
        }
    } else if (event->type() == QEvent::WindowDeactivate && watched == this) {
        m_holdsSpace = false; // Its release will go to another window.
        showGrip();
    }
    return BoardView::eventFilter(watched, event);
}

void PanZoomView::focusOutEvent(QFocusEvent* event)
{
    m_panPoint.reset();
    showGrip();
    BoardView::focusOutEvent(event);
}

void PanZoomView::showGrip()
{
    if (isPanning()) {
        viewport()->setCursor(m_panPoint ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else {
        viewport()->unsetCursor();
    }
}

} // namespace snake::qt
