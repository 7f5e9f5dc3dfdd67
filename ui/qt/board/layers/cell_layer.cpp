#include "ui/qt/board/layers/cell_layer.h"

#include "ui/qt/board/sprites/pixels.h"
#include "ui/qt/board/view/board_view.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <cmath>

namespace snake::qt {
namespace {

/// Halves go up even when arithmetic has left them a little short, so all layers agree.
double snapped(double pixels)
{
    return std::floor(pixels + 0.501);
}

} // namespace

CellLayer::CellLayer(QGraphicsItem* parent) : QGraphicsItem(parent)
{
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

void CellLayer::setSize(Size size)
{
    if (size != m_size) {
        prepareGeometryChange();
        m_size = size;
    }
}

QRectF CellLayer::boundingRect() const
{
    return {0, 0, static_cast<qreal>(m_size.width), static_cast<qreal>(m_size.height)};
}

void CellLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget)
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
                            exposed & QRect(0, 0, m_size.width, m_size.height), &m_scenery.theme()};
    if (canvas.exposed.isEmpty()) {
        return;
    }
    painter->save();
    painter->setWorldTransform({});
    const QTransform logicalToDevice = painter->deviceTransform();
    const qreal stretch = toDevice.m11() / canvas.side;
    painter->setWorldTransform(
        QTransform::fromTranslate(snapped(toDevice.dx()), snapped(toDevice.dy()))
            .scale(stretch, stretch)
        * logicalToDevice.inverted());
    paintCells(canvas);
    painter->restore();
}

void CellLayer::paintShapes(const CellCanvas& canvas, QRect cells,
                            const std::function<void(QPainter&)>& paint) const
{
    cells &= QRect(0, 0, m_size.width, m_size.height);
    if (cells.isEmpty() || !canvas.exposed.intersects(cells)) {
        return;
    }
    QPainter& painter = *canvas.painter;
    const QRect pixels(cells.topLeft() * canvas.side, cells.size() * canvas.side);
    if (canvas.theme->isPixelArt) {
        painter.drawImage(pixels.topLeft(), pixelated(cells, canvas.side, *canvas.theme, paint));
        return;
    }
    painter.save();
    painter.setClipRect(pixels);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.scale(canvas.side, canvas.side);
    paint(painter);
    painter.restore();
}

} // namespace snake::qt
