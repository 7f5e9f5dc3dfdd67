#include "ui/qt/editor/canvas/overlays.h"

#include "core/editor/playtest.h"
#include "core/editor/special_tiles.h"
#include "core/model/board.h"
#include "ui/qt/board/sprites/lettering.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace snake::qt {

void OpeningLayer::setMap(const Map& map)
{
    if (map == m_map) {
        return;
    }
    m_map = map;
    m_tagged = startsOf(map.tiles).size() > 1 ? editor::playerCell(map) : std::nullopt;
    m_snakes.clear();
    if (const Result<GameSetup> setup = editor::testSetup(map, std::nullopt)) {
        const Position opening = openingPosition(map, setup->rules);
        m_snakes.assign(opening.snakes().begin(), opening.snakes().end());
    }
    setSize(map.size());
    update();
}

void OpeningLayer::paintCells(const CellCanvas& canvas)
{
    // Faint, since it is not part of the map and can be drawn over.
    canvas.painter->setOpacity(0.5);
    for (const Snake& snake : m_snakes) {
        for (int index = 1; index < snake.length(); ++index) {
            const BodyPiece piece = pieceOf(snake, index, {.side = canvas.side});
            canvas.painter->drawImage(canvas.rectOf(snake.segment(index).cell).topLeft(),
                                      m_pieces.sprite(piece, canvas.side, *canvas.theme));
        }
    }
    canvas.painter->setOpacity(1);
    if (m_tagged) {
        paintTag(canvas, *m_tagged);
    }
}

void OpeningLayer::paintTag(const CellCanvas& canvas, Cell start) const
{
    const Theme& theme = *canvas.theme;
    const double side = start.y > 0 ? -1 : 1;
    const QPointF middle(std::clamp(start.x + 0.5, 1.0, size().width - 1.0), start.y + 0.5 + side);
    const QPointF tip = centreOf(start) + QPointF(0, side * 0.38);
    paintShapes(canvas, cellsAround(start, 2), [&](QPainter& painter) {
        QPainterPath tag;
        tag.addRoundedRect(QRectF(-0.9, -0.4, 1.8, 0.8).translated(middle), 0.25, 0.25);
        tag |=
            polygonShape({tip, tip + QPointF(-0.25, side * 0.3), tip + QPointF(0.25, side * 0.3)});
        painter.fillPath(tag, theme.board.ink);
        const QString words = translated(message("the player's start", "You"));
        painter.fillPath(lettering(words, {1.5, 0.44}, painter, theme).translated(middle),
                         theme.board.floor);
    });
}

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
    const bool isMild = mark == Mark::DeadEnd || mark == Mark::Warning || mark == Mark::Unused;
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
    case Mark::Unused:
        painter.setPen(QPen(colour, 0.08, Qt::DotLine, Qt::RoundCap));
        painter.drawRect(QRectF(0.06, 0.06, 0.88, 0.88));
        painter.fillPath(ovalShape({0.76, 0.24}, 0.22, 0.22), colour);
        painter.fillPath(wordShape("?", 0.28).translated(0.76, 0.24), colours.card);
        break;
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

void MarksLayer::setReport(const Tiles& tiles, const MapReport& report, const Findings& findings)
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
    mark(findings.unused, Mark::Unused);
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

void MarksLayer::addCycle(Grid<Look>& looks, const Tiles& tiles, std::span<const Cell> cycle)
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

void MarksLayer::paintLook(QPainter& painter, const QRect& cell, const Look& look)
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

void MarksLayer::setShowsGrid(bool shows)
{
    m_showsGrid = shows;
    update();
}

void MarksLayer::paintCells(const CellCanvas& canvas)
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

void MarksLayer::paintGrid(const CellCanvas& canvas) const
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

void GuidesLayer::setGuides(const Guides& guides)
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

void GuidesLayer::updateCursor()
{
    if (!m_guides.cursor) {
        return;
    }
    for (const editor::Reflection reflection : editor::reflectionsOf(m_guides.mirror)) {
        const Cell cell = reflection.of(*m_guides.cursor, size());
        update(cell.x, cell.y, 1, 1);
    }
}

void GuidesLayer::paintCells(const CellCanvas& canvas)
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
