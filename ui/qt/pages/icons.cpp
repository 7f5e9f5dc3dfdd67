#include "ui/qt/pages/icons.h"

#include "ui/qt/theme/appearance.h"

#include <QPainter>
#include <QPainterPath>

#include "ui/qt/board/shapes.h"

namespace snake::qt {
namespace {

/// Icons are drawn in a square of this side, and scaled.
constexpr qreal kSide = 24;

void line(QPainter& painter, const QList<QPointF>& points)
{
    painter.drawPolyline(points);
}

void solid(QPainter& painter, const QList<QPointF>& corners)
{
    painter.setBrush(painter.pen().color());
    painter.drawPolygon(corners);
    painter.setBrush(Qt::NoBrush);
}

void dot(QPainter& painter, QPointF centre, qreal radius = 1.4)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    painter.fillPath(path, painter.pen().color());
}

void drawSnake(QPainter& painter)
{
    QPainterPath path({4, 20});
    path.lineTo(15, 20);
    path.cubicTo(21, 20, 21, 12.5, 15, 12.5);
    path.lineTo(9, 12.5);
    path.cubicTo(3, 12.5, 3, 5, 9, 5);
    path.lineTo(13, 5);
    painter.drawPath(path);
    dot(painter, {14, 5}, 2.8);
    dot(painter, {20.5, 5}, 1.6);
}

void drawStopwatch(QPainter& painter)
{
    painter.drawEllipse(QPointF(12, 13.5), 8, 8);
    line(painter, {{9.5, 2}, {14.5, 2}});
    line(painter, {{12, 9}, {12, 13.5}, {15, 15.5}});
}

void drawHourglass(QPainter& painter)
{
    for (const qreal side : {-1.0, 1.0}) {
        line(painter, {{5, 12 + 9 * side}, {19, 12 + 9 * side}});
        line(painter,
             {{12 + 5 * side, 3}, {12 + 5 * side, 7}, {12 - 5 * side, 17}, {12 - 5 * side, 21}});
    }
    solid(painter, {{9.5, 19.5}, {12, 17.5}, {14.5, 19.5}});
}

void drawSwords(QPainter& painter)
{
    for (const qreal side : {-1.0, 1.0}) {
        line(painter, {{12 + 8 * side, 4}, {12 - 8.5 * side, 20.5}});
        line(painter, {{12 - 8 * side, 14}, {12 - 2 * side, 20}});
    }
}

void drawCalendar(QPainter& painter)
{
    painter.drawRoundedRect(QRectF(3.5, 5, 17, 16), 2.5, 2.5);
    line(painter, {{8, 2.5}, {8, 7}});
    line(painter, {{16, 2.5}, {16, 7}});
    line(painter, {{8.5, 14}, {11, 16.5}, {15.5, 11.5}});
}

void drawGhost(QPainter& painter)
{
    QPainterPath path({4.5, 21});
    path.arcTo(QRectF(4.5, 3, 15, 15), 180, -180);
    for (const QPointF corner : {QPointF(19.5, 21), {15.75, 18}, {12, 21}, {8.25, 18}}) {
        path.lineTo(corner);
    }
    path.closeSubpath();
    painter.drawPath(path);
    dot(painter, {9.3, 11});
    dot(painter, {14.7, 11});
}

void drawRobot(QPainter& painter)
{
    painter.drawRoundedRect(QRectF(4, 8, 16, 12.5), 3, 3);
    line(painter, {{12, 8}, {12, 4}});
    dot(painter, {12, 3.5}, 1.8);
    dot(painter, {9, 13.5});
    dot(painter, {15, 13.5});
}

void draw(QPainter& painter, Icon icon)
{
    switch (icon) {
    case Icon::Snake: drawSnake(painter); break;
    case Icon::Stopwatch: drawStopwatch(painter); break;
    case Icon::Hourglass: drawHourglass(painter); break;
    case Icon::Swords: drawSwords(painter); break;
    case Icon::Calendar: drawCalendar(painter); break;
    case Icon::Ghost: drawGhost(painter); break;
    case Icon::Robot: drawRobot(painter); break;
    case Icon::Play: solid(painter, {{7, 5}, {19, 12}, {7, 19}}); break;
    case Icon::Bolt:
        line(painter,
             {{14, 2.5}, {5, 13.5}, {11, 14}, {10, 21.5}, {19, 10.5}, {13, 10}, {14, 2.5}});
        break;
    case Icon::Gem:
        line(painter, {{3, 10}, {7, 4}, {17, 4}, {21, 10}, {12, 21}, {3, 10}, {21, 10}});
        break;
    case Icon::Flag:
        line(painter, {{5.5, 21.5}, {5.5, 3.5}, {20, 3.5}, {16.5, 8.5}, {20, 13.5}, {5.5, 13.5}});
        break;
    case Icon::Rewind:
        line(painter, {{11.5, 6}, {3, 12}, {11.5, 18}, {11.5, 6}});
        line(painter, {{20.5, 6}, {12, 12}, {20.5, 18}, {20.5, 6}});
        break;
    case Icon::Pause:
        solid(painter, {{7, 5}, {9, 5}, {9, 19}, {7, 19}});
        solid(painter, {{15, 5}, {17, 5}, {17, 19}, {15, 19}});
        break;
    case Icon::StepBack:
        solid(painter, {{17, 7}, {9, 12}, {17, 17}});
        line(painter, {{6.5, 6.5}, {6.5, 17.5}});
        break;
    case Icon::StepOn:
        solid(painter, {{7, 7}, {15, 12}, {7, 17}});
        line(painter, {{17.5, 6.5}, {17.5, 17.5}});
        break;
    case Icon::Resume:
        line(painter, {{5, 5.5}, {5, 18.5}});
        line(painter, {{10, 5.5}, {20.5, 12}, {10, 18.5}, {10, 5.5}});
        break;
    case Icon::Podium:
        line(painter, {{9, 10}, {3, 10}, {3, 20}, {21, 20}, {21, 13}, {15, 13}});
        line(painter, {{9, 20}, {9, 4}, {15, 4}, {15, 20}});
        break;
    case Icon::Grid:
        for (const QPointF corner : {QPointF(3.5, 3.5), {13.5, 3.5}, {3.5, 13.5}, {13.5, 13.5}}) {
            painter.drawRoundedRect(QRectF(corner, QSizeF(7, 7)), 1.8, 1.8);
        }
        break;
    case Icon::Pencil:
        line(painter, {{3.5, 20.5}, {4.5, 15}, {16, 3.5}, {20.5, 8}, {9, 19.5}, {3.5, 20.5}});
        line(painter, {{13, 6.5}, {17.5, 11}});
        break;
    case Icon::Terminal:
        painter.drawRoundedRect(QRectF(2.5, 4, 19, 16), 2.5, 2.5);
        line(painter, {{6.5, 9}, {10, 12}, {6.5, 15}});
        line(painter, {{12.5, 15.5}, {17, 15.5}});
        break;
    case Icon::File:
        line(painter, {{14, 3}, {5, 3}, {5, 21}, {19, 21}, {19, 8}, {14, 3}, {14, 8}, {19, 8}});
        break;
    }
}

} // namespace

void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& ink)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / kSide, box.height() / kSide);
    painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    draw(painter, icon);
    painter.restore();
}

void paintStars(QPainter& painter, int earned, const QRectF& box)
{
    const WindowColours& colours = currentTheme().ui;
    const qreal radius = box.height() / 2 - 1;
    painter.save();
    for (int star = 0; star < 3; ++star) {
        const bool lit = star < earned;
        painter.setPen(QPen(lit ? colours.star : colours.mutedText, 1, Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        painter.setBrush(lit ? QBrush(colours.star) : QBrush());
        const QPointF centre = box.center() + QPointF((star - 1) * 2.4 * radius, 0);
        painter.drawPath(starShape(5, radius, 0.48 * radius).translated(centre));
    }
    painter.restore();
}

} // namespace snake::qt
