#include "ui/qt/board/view/board_view.h"

#include <QPaintEvent>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace snake::qt {
namespace {

/// Below this, to round a cell down to whole pixels could leave up to half of the view empty.
constexpr int kLeastWholeSide = 4;

} // namespace

BoardView::BoardView(QWidget* parent) : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(0, 0, 1, 1, this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    // Qt then leaves the background to drawBackground(), and does not repaint what is underneath.
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void BoardView::setMapSize(Size size)
{
    m_mapSize = size;
    scene()->setSceneRect(0, 0, size.width, size.height);
    refit();
}

int BoardView::fittingCellSide() const
{
    return std::max(1, static_cast<int>(roomPerCell()));
}

double BoardView::roomPerCell() const
{
    // This is asked every frame, and maximumViewportSize() would measure the scroll bars each time.
    const QSizeF room =
        QSizeF(contentsRect().marginsRemoved(viewportMargins()).size()) * devicePixelRatioF();
    return std::min(room.width() / std::max(1, m_mapSize.width),
                    room.height() / std::max(1, m_mapSize.height));
}

void BoardView::setCellSide(int devicePixels)
{
    m_leastSide.reset();
    applyCellSide(devicePixels);
}

void BoardView::setCellSide(int devicePixels, QPointF anchor)
{
    const QPointF held = viewportTransform().inverted().map(anchor);
    setCellSide(devicePixels);
    const QPoint drift = (viewportTransform().map(held) - anchor).toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
}

void BoardView::fitToView(int leastSide, int step)
{
    m_leastSide = leastSide;
    m_sideStep = step;
    refit();
}

Cell BoardView::cellAt(QPointF point) const
{
    const QPointF place = viewportTransform().inverted().map(point);
    return {qFloor(place.x()), qFloor(place.y())};
}

QRectF BoardView::rectOf(Cell cell) const
{
    return viewportTransform().mapRect(QRectF(cell.x, cell.y, 1, 1));
}

QRectF BoardView::visibleArea() const
{
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

void BoardView::updateCells(const QRect& cells)
{
    if (!cells.isEmpty()) {
        const QRect area = viewportTransform().mapRect(QRectF(cells)).toAlignedRect();
        viewport()->update(area + roundingMargins());
    }
}

void BoardView::paintEvent(QPaintEvent* event)
{
    if (m_pixelRatio != devicePixelRatioF()) {
        refit(); // The window has moved to another screen.
    }
    const QTransform toScene = viewportTransform().inverted();
    QRegion cells;
    for (const QRect& area : event->region()) {
        // Less a hair, so that an area that ends where a cell does leaves the next one out.
        const QMarginsF hair(0.01, 0.01, 0.01, 0.01);
        cells += toScene.mapRect(QRectF(area + roundingMargins()) - hair).toAlignedRect();
    }
    m_exposedCells = std::move(cells);
    QGraphicsView::paintEvent(event);
    m_exposedCells.reset();
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    refit();
}

void BoardView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    if (!roundingMargins().isNull()) {
        viewport()->update(); // Pixels cannot be moved by a fraction of one.
    }
}

void BoardView::drawBackground(QPainter* painter, const QRectF& area)
{
    const bool hasBrush = backgroundBrush().style() != Qt::NoBrush;
    painter->fillRect(area, hasBrush ? backgroundBrush() : palette().window());
}

/// At a scale such as 125 %, a logical pixel may end in the middle of a device pixel.
QMargins BoardView::roundingMargins() const
{
    const qreal ratio = devicePixelRatioF();
    return ratio == std::floor(ratio) ? QMargins() : QMargins(1, 1, 1, 1);
}

void BoardView::refit()
{
    if (!m_leastSide) {
        applyCellSide(m_cellSide);
        return;
    }
    const int side = std::max(fittingCellSide(), qRound(*m_leastSide * devicePixelRatioF()));
    if (*m_leastSide == 0 && side < kLeastWholeSide) {
        applyCellSide(roomPerCell());
    } else {
        applyCellSide(side < 2 * m_sideStep ? side : side - side % m_sideStep);
    }
}

void BoardView::applyCellSide(double devicePixels)
{
    const double side = std::max(1.0, devicePixels);
    m_cellSide = static_cast<int>(side);
    m_pixelRatio = devicePixelRatioF();
    const QTransform zoom = QTransform::fromScale(side / m_pixelRatio, side / m_pixelRatio);
    if (zoom != transform()) {
        setTransform(zoom);
    }
}

} // namespace snake::qt
