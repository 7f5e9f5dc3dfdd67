#include "ui/qt/board/cell_item.h"

#include "ui/qt/board/board_view.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <cmath>

namespace snake::qt {
namespace {

/// Halves go up even when arithmetic has left them a little short, so all items agree.
double snapped(double pixels)
{
    return std::floor(pixels + 0.501);
}

} // namespace

CellItem::CellItem(QGraphicsItem* parent) : QGraphicsItem(parent)
{
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

void CellItem::setSize(Size size)
{
    if (size != m_size) {
        prepareGeometryChange();
        m_size = size;
    }
}

QRectF CellItem::boundingRect() const
{
    return {0, 0, static_cast<qreal>(m_size.width), static_cast<qreal>(m_size.height)};
}

void CellItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget)
{
    const auto* view = widget != nullptr ? qobject_cast<BoardView*>(widget->parent()) : nullptr;
    // The option knows only one rectangle round everything, which spans a snake's head and tail.
    const bool knowsRegion =
        view != nullptr && view->exposedCells() && sceneTransform().isIdentity();
    const QRegion exposed =
        knowsRegion ? *view->exposedCells()
                    : QRegion(option->exposedRect.adjusted(-1, -1, 1, 1).toAlignedRect());

    const QTransform toDevice = painter->deviceTransform();
    const CellCanvas canvas{painter, std::max(1, qRound(toDevice.m11())),
                            exposed & QRect(0, 0, m_size.width, m_size.height)};
    if (canvas.exposed.isEmpty()) {
        return;
    }
    painter->save();
    painter->setWorldTransform({});
    const QTransform logicalToDevice = painter->deviceTransform();
    painter->setWorldTransform(
        QTransform::fromTranslate(snapped(toDevice.dx()), snapped(toDevice.dy()))
        * logicalToDevice.inverted());
    paintCells(canvas);
    painter->restore();
}

} // namespace snake::qt
