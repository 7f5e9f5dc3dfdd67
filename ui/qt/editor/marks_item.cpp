#include "ui/qt/editor/marks_item.h"

#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QPainter>

namespace snake::qt {
namespace {

constexpr int kSmallestDetailedCell = 6;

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

void paintMark(QPainter& painter, const QRect& cell, Mark mark)
{
    const WindowColours& colours = currentTheme().ui;
    const bool isMild = mark == Mark::DeadEnd || mark == Mark::Warning;
    const QColor colour = isMild ? colours.warning : colours.danger;
    painter.fillRect(cell, withOpacity(colour, cell.width() < kSmallestDetailedCell ? 0.6 : 0.22));
    if (cell.width() < kSmallestDetailedCell) {
        return;
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.topLeft());
    painter.scale(cell.width(), cell.height());
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 0.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (mark) {
    case Mark::None: break;
    case Mark::DeadEnd: painter.drawEllipse(QPointF(0.5, 0.5), 0.07, 0.07); break;
    case Mark::Unreachable: painter.drawLine(QLineF(0.25, 0.75, 0.75, 0.25)); break;
    case Mark::Warning: painter.drawRoundedRect(QRectF(0.06, 0.06, 0.88, 0.88), 0.3, 0.3); break;
    case Mark::Error: painter.drawRect(QRectF(0.06, 0.06, 0.88, 0.88)); break;
    case Mark::Death:
        painter.setPen(QPen(colour, 0.16, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines({QLineF(0.22, 0.22, 0.78, 0.78), QLineF(0.22, 0.78, 0.78, 0.22)});
        break;
    }
    painter.restore();
}

void MarksItem::setReport(Size size, const MapReport& report, const editor::Cells& deaths)
{
    Grid<Mark> marks(size);
    for (const MapProblem& problem : report.problems) {
        if (problem.cell) {
            marks[*problem.cell] = problem.isFatal() ? Mark::Error : Mark::Warning;
        }
    }
    const auto mark = [&](const editor::Cells& cells, Mark kind) {
        for (const Cell cell : cells) {
            marks[cell] = kind;
        }
    };
    mark(report.deadEnds, Mark::DeadEnd);
    mark(report.unreachable, Mark::Unreachable);
    mark(deaths, Mark::Death);
    if (marks != m_marks) {
        m_marks = std::move(marks);
        setSize(size);
        update();
    }
}

void MarksItem::setShowsGrid(bool shows)
{
    m_showsGrid = shows;
    update();
}

void MarksItem::paintCells(const CellCanvas& canvas)
{
    if (m_showsGrid && canvas.side >= kSmallestDetailedCell) {
        paintGrid(canvas);
    }
    canvas.forEachCell([&](Cell cell) {
        if (m_marks[cell] != Mark::None) {
            paintMark(*canvas.painter, canvas.rectOf(cell), m_marks[cell]);
        }
    });
}

void MarksItem::paintGrid(const CellCanvas& canvas) const
{
    const QColor line = withOpacity(currentTheme().board.ink, 0.13);
    const int side = canvas.side;
    for (const QRect& cells : canvas.exposed) {
        for (int x = std::max(1, cells.left()); x <= cells.right(); ++x) {
            canvas.painter->fillRect(x * side, cells.top() * side, 1, cells.height() * side, line);
        }
        for (int y = std::max(1, cells.top()); y <= cells.bottom(); ++y) {
            canvas.painter->fillRect(cells.left() * side, y * side, cells.width() * side, 1, line);
        }
    }
}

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
