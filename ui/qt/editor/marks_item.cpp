#include "ui/qt/editor/marks_item.h"

#include "core/model/board.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace snake::qt {
namespace {

constexpr int kSmallestDetailedCell = 6;

} // namespace

std::span<const DeathSpot> Findings::worstDeaths() const
{
    return std::span(deaths).first(std::min<std::size_t>(deaths.size(), 3));
}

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
    case Mark::Fault:
        painter.setPen(QPen(colour, 0.06, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines({QLineF(0.5, 0, 1, 0.5), QLineF(0, 0, 1, 1), QLineF(0, 0.5, 0.5, 1)});
        break;
    case Mark::Death:
        painter.setPen(QPen(colour, 0.16, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines({QLineF(0.22, 0.22, 0.78, 0.78), QLineF(0.22, 0.78, 0.78, 0.22)});
        break;
    }
    painter.restore();
}

void MarksItem::setReport(const Tiles& tiles, const MapReport& report, const Findings& findings)
{
    Grid<Look> looks(tiles.size());
    for (const MapProblem& problem : report.problems) {
        if (problem.cell) {
            looks[*problem.cell].mark = problem.isFatal() ? Mark::Error : Mark::Warning;
        }
    }
    const auto mark = [&](const std::vector<Cell>& cells, Mark kind) {
        for (const Cell cell : cells) {
            looks[cell].mark = kind;
        }
    };
    mark(report.deadEnds, Mark::DeadEnd);
    mark(report.unreachable, Mark::Unreachable);
    mark(findings.faults, Mark::Fault);
    for (const DeathSpot spot : findings.deaths) {
        looks[spot.cell].deaths = spot.deaths / static_cast<double>(findings.deaths.front().deaths);
    }
    for (const DeathSpot spot : findings.worstDeaths()) {
        looks[spot.cell] = {.mark = Mark::Death};
    }
    if (!findings.cycle.empty()) {
        addCycle(looks, tiles, findings.cycle);
    }
    if (looks != m_looks) {
        m_looks = std::move(looks);
        setSize(tiles.size());
        update();
    }
}

void MarksItem::addCycle(Grid<Look>& looks, const Tiles& tiles, std::span<const Cell> cycle)
{
    const Board board(tiles);
    Cell from = cycle.back();
    for (const Cell to : cycle) {
        const auto way = std::ranges::find(kHeadings, std::optional(to), [&](Heading heading) {
            return board.neighbour(from, heading);
        });
        looks[from].cycleGoes[std::to_underlying(*way)] = true;
        looks[to].cycleGoes[std::to_underlying(opposite(*way))] = true;
        from = to;
    }
}

void MarksItem::paintLook(QPainter& painter, const QRect& cell, const Look& look)
{
    if (look.mark != Mark::None) {
        paintMark(painter, cell, look.mark);
    }
    const int width = std::max(1, cell.width() / 5);
    const int inset = (cell.width() - width) / 2;
    const QRect middle(cell.x() + inset, cell.y() + inset, width, width);
    for (const Heading heading : kHeadings) {
        if (look.cycleGoes[std::to_underlying(heading)]) {
            const Cell step = shifted({}, heading);
            const QRect next = middle.translated(step.x * cell.width(), step.y * cell.width());
            painter.fillRect(middle.united(next) & cell, currentTheme().ui.accent);
        }
    }
    if (look.deaths > 0) {
        const double radius = cell.width() * (0.1 + 0.25 * std::sqrt(look.deaths));
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withOpacity(currentTheme().ui.danger, 0.5));
        painter.drawEllipse(QRectF(cell).center(), radius, radius);
        painter.restore();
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
        if (m_looks[cell] != Look()) {
            paintLook(*canvas.painter, canvas.rectOf(cell), m_looks[cell]);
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
