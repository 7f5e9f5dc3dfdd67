#include "ui/qt/editor/guides_item.h"

#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QPainter>

namespace snake::qt {
namespace {

/// Light on dark, so that it shows on floor and wall alike.
void paintFrame(QPainter& painter, const QRect& area, int side, Qt::PenStyle style)
{
    const qreal width = std::clamp(side / 12, 1, 3);
    const QRectF frame = QRectF(area).adjusted(width / 2, width / 2, -width / 2, -width / 2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(currentTheme().board.floor, width, Qt::SolidLine, {}, Qt::MiterJoin));
    painter.drawRect(frame.adjusted(width, width, -width, -width));
    painter.drawRect(frame);
    painter.setPen(QPen(currentTheme().board.ink, width, style, {}, Qt::MiterJoin));
    painter.drawRect(frame);
}

} // namespace

void GuidesItem::setGuides(const Guides& guides)
{
    if (guides.mirror != m_guides.mirror || guides.selection != m_guides.selection) {
        m_guides = guides;
        update();
    } else if (guides != m_guides) {
        updateCursor();
        m_guides = guides;
        updateCursor();
    }
}

void GuidesItem::updateCursor()
{
    if (!m_guides.cursor) {
        return;
    }
    for (const editor::Reflection reflection : editor::reflectionsOf(m_guides.mirror)) {
        const Cell cell = reflection.of(*m_guides.cursor, size());
        update(cell.x, cell.y, 1, 1);
    }
}

void GuidesItem::paintCells(const CellCanvas& canvas)
{
    using editor::Mirror;
    QPainter& painter = *canvas.painter;
    const QColor accent = currentTheme().ui.accent;
    const QRect map(0, 0, size().width * canvas.side, size().height * canvas.side);
    painter.save();

    if (m_guides.mirror == Mirror::LeftRight || m_guides.mirror == Mirror::FourWays) {
        painter.fillRect(map.width() / 2 - 1, 0, 2, map.height(), withOpacity(accent, 0.6));
    }
    if (m_guides.mirror == Mirror::TopBottom || m_guides.mirror == Mirror::FourWays) {
        painter.fillRect(0, map.height() / 2 - 1, map.width(), 2, withOpacity(accent, 0.6));
    }
    if (m_guides.mirror == Mirror::HalfTurn) {
        const qreal radius = std::max(5.0, canvas.side * 0.35);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(withOpacity(accent, 0.8), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QRectF(map).center(), radius, radius);
        painter.drawEllipse(QRectF(map).center(), 1, 1);
        painter.restore();
    }
    if (const auto area = m_guides.selection) {
        const QRect frame = canvas.rectOf(area->corner).united(canvas.rectOf(area->last()));
        painter.fillRect(frame, withOpacity(accent, 0.2));
        paintFrame(painter, frame, canvas.side, Qt::DashLine);
    }
    if (m_guides.cursor) {
        for (const editor::Reflection reflection : editor::reflectionsOf(m_guides.mirror)) {
            const Cell cell = reflection.of(*m_guides.cursor, size());
            paintFrame(painter, canvas.rectOf(cell), canvas.side,
                       cell == m_guides.cursor ? Qt::SolidLine : Qt::DotLine);
        }
    }
    painter.restore();
}

} // namespace snake::qt
