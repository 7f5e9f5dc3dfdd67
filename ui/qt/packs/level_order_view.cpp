#include "ui/qt/packs/level_order_view.h"

#include "ui/qt/packs/pack_model.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace snake::qt {

LevelOrderView::LevelOrderView(PackModel& model) : GalleryView(model), m_model(model)
{
    m_edgeScroll.setInterval(30);
    connect(&m_edgeScroll, &QTimer::timeout, this, [this] {
        constexpr int kEdge = 20;
        const int y = m_drag->pointer.y();
        const int past = std::min(0, y - kEdge) + std::max(0, y + kEdge - viewport()->height());
        if (past != 0) {
            verticalScrollBar()->setValue(verticalScrollBar()->value() + past / 2);
            followPointer();
        }
    });
}

bool LevelOrderView::isLifted(const QModelIndex& index) const
{
    return isCarrying() && index.row() == m_drag->to;
}

void LevelOrderView::reset()
{
    endDrag();
    GalleryView::reset();
}

void LevelOrderView::mousePressEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    const QModelIndex index = indexAt(point);
    if (isCarrying() || !index.isValid()) {
        return; // One level is always selected.
    }
    const QPoint grip = point - visualRect(index).topLeft();
    GalleryView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton) {
        m_drag = {index.row(), index.row(), point, grip};
    }
}

void LevelOrderView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        return;
    }
    const QPoint point = event->position().toPoint();
    if (!isCarrying()) {
        if ((point - m_drag->pointer).manhattanLength() < QApplication::startDragDistance()) {
            return;
        }
        QPixmap card(gridSize() * devicePixelRatioF());
        card.setDevicePixelRatio(devicePixelRatioF());
        card.fill(Qt::transparent);
        QStyleOptionViewItem option;
        initViewItemOption(&option);
        option.rect = {{}, gridSize()};
        option.state |= QStyle::State_Selected;
        QPainter painter(&card);
        itemDelegate()->paint(&painter, option, m_model.index(m_drag->from));
        painter.end();
        m_drag->card = card;
        viewport()->setCursor(Qt::ClosedHandCursor);
        m_edgeScroll.start();
    }
    m_drag->pointer = point;
    followPointer();
}

void LevelOrderView::followPointer()
{
    // By the grid and not by indexAt(), so that the room past the last card means the last place.
    const QSize cell = gridSize();
    const int columns = std::max(1, viewport()->width() / cell.width());
    const int column = std::clamp(m_drag->pointer.x() / cell.width(), 0, columns - 1);
    const int line = std::max(0, m_drag->pointer.y() + verticalOffset()) / cell.height();
    const int to = std::min(line * columns + column, m_model.rowCount({}) - 1);
    m_model.previewMove(std::exchange(m_drag->to, to), to);
    viewport()->update();
}

void LevelOrderView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_drag && event->button() != Qt::LeftButton) {
        return;
    }
    const std::optional<Drag> drag = m_drag;
    endDrag();
    GalleryView::mouseReleaseEvent(event);
    if (drag && drag->from != drag->to) {
        emit dropped(drag->from, drag->to);
    }
}

void LevelOrderView::keyPressEvent(QKeyEvent* event)
{
    if (!isCarrying()) {
        GalleryView::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Escape) {
        m_model.previewMove(m_drag->to, m_drag->from);
        endDrag();
    }
}

void LevelOrderView::paintEvent(QPaintEvent* event)
{
    GalleryView::paintEvent(event);
    if (isCarrying()) {
        QPainter painter(viewport());
        painter.setOpacity(0.92);
        painter.drawPixmap(m_drag->pointer - m_drag->grip, m_drag->card);
    }
}

void LevelOrderView::endDrag()
{
    m_drag.reset();
    m_edgeScroll.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

} // namespace snake::qt
