#include "ui/qt/editor/marks_item.h"

#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QPainter>

namespace snake::qt {
namespace {

constexpr int kSmallestDetailedCell = 6;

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

} // namespace snake::qt
