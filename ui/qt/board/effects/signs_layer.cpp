#include "ui/qt/board/effects/signs_layer.h"

#include "core/session/stepper.h"
#include "ui/qt/board/effects/effect.h"
#include "ui/qt/board/sprites/lettering.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"

#include <algorithm>
#include <utility>

namespace snake::qt {
namespace {

constexpr std::chrono::seconds kWarningTime(10);
constexpr double kPulseSeconds = 0.55;
constexpr int kWarningDepth = 2; ///< In cells.
/// Names stay as large as on cells of this many logical pixels.
constexpr double kLeastNameSide = 22;

/// How much a name in `box` would be in the way.
int clutterIn(const QRectF& box, const Position& position, const QRect& view,
              const std::vector<QRectF>& taken)
{
    int clutter = QRectF(view).contains(box) ? 0 : 1000;
    for (const QRectF& other : taken) {
        clutter += other.intersects(box) ? 100 : 0;
    }
    const QRect cells = box.toAlignedRect() & view;
    for (const Cell place : CellRange({cells.width(), cells.height()})) {
        const Cell cell{cells.x() + place.x, cells.y() + place.y};
        clutter += position.occupant(cell) || position.itemAt(cell) ? 10 : 0;
    }
    return clutter;
}

/// A box of `size` that lies `distance` from `head` on one side, slid along to stay in view.
QRectF boxBeside(Cell head, Heading side, double distance, QSizeF size, const QRectF& view)
{
    const QPointF way = vectorOf(side);
    QRectF box(QPointF(), size);
    box.moveCenter(centreOf(head) + way * distance
                   + QPointF(way.x() * size.width(), way.y() * size.height()) / 2);
    if (way.x() == 0) {
        box.moveLeft(
            std::max(view.left() + 0.2, std::min(box.left(), view.right() - size.width() - 0.2)));
    }
    return box;
}

} // namespace

std::optional<int> finalSeconds(const Session& session)
{
    const auto left = session.game().timeLeft();
    if (session.phase() != Phase::Running || !left || *left > kWarningTime) {
        return std::nullopt;
    }
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*left).count());
}

SignsLayer::Signs SignsLayer::signsOf(const Session& session)
{
    const Game& game = session.game();
    Signs signs{.count = session.phase() != Phase::Paused ? session.countdown() : std::nullopt,
                .secondsLeft = finalSeconds(session),
                .hint =
                    session.stepper() != nullptr ? session.stepper()->hintedStep() : std::nullopt};
    if (game.rules().snakes > 1 && (signs.count || session.phase() == Phase::Ready)) {
        for (const Snake& snake : game.position().snakes()) {
            if (game.setup().controllerOf(snake.id()) == ControllerKind::Person
                && snake.length() > 0) {
                signs.names.emplace_back(snake.id(), session.tagOf(snake.id()));
            }
        }
    }
    return signs;
}

QRegion SignsLayer::follow(const Session* session, const QRect& view, Time now)
{
    m_session = session;
    Signs signs = session != nullptr ? signsOf(*session) : Signs();
    QRegion changed;
    if (signs != m_signs || view != m_view) {
        changed = area();
        m_pulseStart = signs != m_signs ? now : m_pulseStart;
        m_signs = std::move(signs);
        m_view = view;
        changed += area();
        setVisible(m_signs != Signs());
    }
    const bool pulses = (m_signs.count || m_signs.secondsLeft || m_signs.hint)
                        && !Appearance::instance().reducesMotion();
    const double pulse = pulses
                             ? progressIn(std::chrono::duration<double>(now - m_pulseStart).count(),
                                          0, kPulseSeconds)
                             : 1;
    return std::exchange(m_pulse, pulse) != pulse ? changed + area() : changed;
}

QRegion SignsLayer::area() const
{
    if (m_signs.count || !m_signs.names.empty()) {
        return m_view;
    }
    if (m_signs.hint) {
        return cellsAround(m_signs.hint->cell, 1);
    }
    return m_signs.secondsLeft ? QRegion(m_view)
                                     - (m_view.adjusted(kWarningDepth, kWarningDepth,
                                                        -kWarningDepth, -kWarningDepth))
                               : QRegion();
}

void SignsLayer::paintCells(const CellCanvas& canvas)
{
    const Theme& theme = *canvas.theme;
    const double logicalSide = canvas.side / canvas.painter->device()->devicePixelRatioF();
    for (const QRect& cells : area()) {
        paintShapes(canvas, cells, [&](QPainter& painter) {
            if (m_signs.secondsLeft) {
                paintWarning(painter, theme);
            }
            paintNames(painter, theme, std::max(1.0, kLeastNameSide / logicalSide));
            if (m_signs.hint) {
                paintHint(painter, theme);
            }
            if (m_signs.count) {
                paintCount(painter, theme);
            }
        });
    }
}

/// A drop, so that nobody takes it for an arrow on the floor.
void SignsLayer::paintHint(QPainter& painter, const Theme& theme) const
{
    const BoardColours& board = theme.board;
    painter.translate(centreOf(m_signs.hint->cell));
    painter.rotate(degreesOf(m_signs.hint->heading));
    painter.translate(-0.12 - 0.3 * (1 - easeOutBack(m_pulse)), 0);
    paintOutlined(painter,
                  ovalShape({}, 0.36, 0.36) | polygonShape({{0.2, -0.3}, {0.58, 0}, {0.2, 0.3}}),
                  board.ink, board.floor, lineWidth(0.05, painter, theme));
    painter.setPen(roundPen(board.floor, lineWidth(0.11, painter, theme)));
    painter.drawPolyline(QList<QPointF>{{-0.04, -0.17}, {0.14, 0}, {-0.04, 0.17}});
}

void SignsLayer::paintCount(QPainter& painter, const Theme& theme) const
{
    const double height = std::min(m_view.width(), m_view.height()) * 0.3
                          * std::lerp(0.5, 1.0, easeOutBack(std::min(1.0, 1.6 * m_pulse)));
    painter.translate(QRectF(m_view).center());
    const QPainterPath digit =
        lettering(QString::number(*m_signs.count), {height, height}, painter, theme);
    if (theme.isPixelArt) {
        paintOutlined(painter, digit, theme.board.ink, theme.board.floor, 0.3);
        return;
    }
    const double ring = height * (0.8 + 0.5 * easeOut(m_pulse));
    painter.strokePath(ovalShape({}, ring, ring),
                       QPen(withOpacity(theme.board.ink, 0.4 * (1 - m_pulse)), height * 0.05));
    paintOutlined(painter, digit.translated(0, height * 0.04), theme.board.pupil, theme.board.pupil,
                  height * 0.035);
    paintOutlined(painter, digit, theme.board.eye, theme.board.pupil, height * 0.035);
}

void SignsLayer::paintWarning(QPainter& painter, const Theme& theme) const
{
    const double strength = 1 - m_pulse * m_pulse;
    const QColor alarm = theme.isPixelArt ? theme.board.ink : QColor(0xff, 0x2d, 0x2d);
    const QRectF view(m_view);
    const auto frame = [&](double from, double width, const QColor& colour) {
        const QRectF outer = view.adjusted(from, from, -from, -from);
        const QRectF inner = outer.adjusted(width, width, -width, -width);
        painter.fillRect(QRectF(outer.topLeft(), QPointF(outer.right(), inner.top())), colour);
        painter.fillRect(QRectF(QPointF(outer.left(), inner.bottom()), outer.bottomRight()),
                         colour);
        painter.fillRect(QRectF(QPointF(outer.left(), inner.top()), inner.bottomLeft()), colour);
        painter.fillRect(QRectF(inner.topRight(), QPointF(outer.right(), inner.bottom())), colour);
    };
    if (theme.isPixelArt) {
        // A line that closes in, with a gap on each side so that it shows on a wall.
        frame(1.3 * strength, 0.58, theme.board.floor);
        frame(1.3 * strength + 0.145, 0.29, alarm);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing, false); // Smoothed bands would show their seams.
    constexpr int kBands = 12;
    for (int band = 0; strength > 0 && band < kBands; ++band) {
        const double depth = band / double{kBands};
        frame(kWarningDepth * depth, kWarningDepth / double{kBands},
              withOpacity(alarm, 0.8 * strength * (1 - depth) * (1 - depth)));
    }
    frame(0, 0.2, alarm);
}

void SignsLayer::paintNames(QPainter& painter, const Theme& theme, double scale) const
{
    const Position& position = m_session->game().position();
    const double countSide = std::min(m_view.width(), m_view.height()) * 0.34;
    std::vector<QRectF> taken{QRectF(QRectF(m_view).center() - QPointF(countSide, countSide) / 2,
                                     QSizeF(countSide, countSide))};
    for (const auto& [id, name] : m_signs.names) {
        const Snake& snake = position.snake(id);
        const QPainterPath words =
            lettering(translated(name), {m_view.width() * 0.4, 0.48 * scale}, painter, theme);
        const QSizeF size(words.boundingRect().width() + 0.8 * scale,
                          std::max(1.1 * scale, words.boundingRect().height() + 0.4));
        const double arrow = 0.55 * scale;
        const auto boxOn = [&](Heading side) {
            return boxBeside(snake.head(), side, 0.65 + arrow, size, m_view);
        };
        const auto clutterOn = [&](Heading side) {
            return clutterIn(boxOn(side), position, m_view, taken)
                   + (side == snake.heading() ? 50 : 0);
        };
        const Heading side = std::ranges::min(kHeadings, {}, clutterOn);
        const QRectF box = taken.emplace_back(boxOn(side));

        const QPointF tip = centreOf(snake.head()) + vectorOf(side) * 0.65;
        const QPointF base = tip + vectorOf(side) * (arrow + 0.2);
        const QPointF flank = vectorOf(clockwise(side)) * arrow * 0.8;
        QPainterPath tag;
        tag.addRoundedRect(box, 0.35 * scale * theme.roundness, 0.35 * scale * theme.roundness);
        const SnakeColours& colours = theme.board.snakes.at(std::to_underlying(id));
        const BoardColours& board = theme.board;
        // Lit dots on an unlit ground are the easier to read.
        const QColor paper = theme.isPixelArt ? board.floor : colours.body;
        paintOutlined(painter, tag | polygonShape({tip, base + flank, base - flank}), paper,
                      colours.outline, lineWidth(0.06 * scale, painter, theme));
        const bool isPale = contrastRatio(paper, board.pupil) > contrastRatio(paper, board.eye);
        painter.fillPath(words.translated(box.center()), isPale ? board.pupil : board.eye);
    }
}

} // namespace snake::qt
