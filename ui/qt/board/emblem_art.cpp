#include "ui/qt/board/emblem_art.h"

#include "ui/qt/board/fruit_art.h"
#include "ui/qt/board/lettering.h"
#include "ui/qt/board/shapes.h"
#include "ui/qt/theme/colours.h"

#include <cmath>

namespace snake::qt {
namespace {

constexpr QColor kRuby(0xe0, 0x2f, 0x4a);
constexpr QColor kSapphire(0x1f, 0x7a, 0xe0);

void paintPart(QPainter& painter, const QPainterPath& shape, const QColor& colour,
               const Theme& theme)
{
    QLinearGradient sheen(shape.boundingRect().topLeft(), shape.boundingRect().bottomRight());
    sheen.setColorAt(0.1, mixed(colour, Qt::white, 0.45));
    sheen.setColorAt(0.5, colour);
    sheen.setColorAt(1, mixed(colour, outlineOf(colour), 0.25));
    paintOutlined(painter, shape, theme.isPixelArt ? QBrush(colour) : QBrush(sheen),
                  theme.isPixelArt ? theme.board.ink : outlineOf(colour),
                  lineWidth(0.07, painter, theme));
}

QPainterPath boxShape(const QRectF& box, double radius)
{
    QPainterPath shape;
    shape.addRoundedRect(box, radius, radius);
    return shape;
}

} // namespace

void paintCrown(QPainter& painter, const Theme& theme)
{
    paintPart(painter,
              polygonShape({{-1.2, 0.9},
                            {-1.55, -0.7},
                            {-0.7, 0.05},
                            {0, -1.15},
                            {0.7, 0.05},
                            {1.55, -0.7},
                            {1.2, 0.9}}),
              kGold, theme);
    paintPart(painter, boxShape({-1.32, 0.8, 2.64, 0.42}, 0.18), kGold, theme);
    for (const QPointF tip : {QPointF(-1.55, -0.78), QPointF(0, -1.24), QPointF(1.55, -0.78)}) {
        paintPart(painter, ovalShape(tip, 0.2, 0.2), kGold, theme);
    }
    paintPart(painter, starShape(2, 0.36, 0.26).translated(0, 0.25), kRuby, theme);
    for (const double x : {-0.8, 0.8}) {
        paintPart(painter, ovalShape({x, 0.45}, 0.11, 0.11), kSapphire, theme);
    }
}

void paintTrophy(QPainter& painter, const Theme& theme)
{
    for (const double flip : {-1.0, 1.0}) {
        QPainterPath handle(QPointF(0.8 * flip, -1.05));
        handle.cubicTo(1.9 * flip, -1.3, 1.6 * flip, 0.05, 0.55 * flip, 0.05);
        paintPart(painter, QPainterPathStroker(roundPen(kGold, 0.18)).createStroke(handle), kGold,
                  theme);
    }
    paintPart(
        painter,
        polygonShape({{-0.16, 0.3}, {0.16, 0.3}, {0.18, 0.7}, {0.5, 1}, {-0.5, 1}, {-0.18, 0.7}}),
        kGold, theme);
    QPainterPath cup(QPointF(-1, -1.35));
    cup.cubicTo(-1.05, 1.05, 1.05, 1.05, 1, -1.35);
    cup.closeSubpath();
    paintPart(painter, cup, kGold, theme);
    paintPart(painter, boxShape({-1.12, -1.5, 2.24, 0.26}, 0.13), kGold, theme);
    paintPart(painter, boxShape({-0.8, 0.98, 1.6, 0.4}, 0.1), QColor(0x8a, 0x4f, 0x2a), theme);
    painter.fillPath(starShape(5, 0.5, 0.23).translated(0, -0.52),
                     theme.isPixelArt ? theme.board.ink : QColor(Qt::white));
}

void paintBeatenGhost(QPainter& painter, double wave, const Theme& theme)
{
    const QColor line(0x2c, 0x24, 0x5c);
    QPainterPath sheet(QPointF(1.15, -0.25));
    sheet.arcTo(QRectF(-1.15, -1.4, 2.3, 2.3), 0, 180);
    constexpr int kSteps = 36;
    for (int step = 0; step <= kSteps; ++step) {
        const double along = static_cast<double>(step) / kSteps;
        sheet.lineTo(std::lerp(-1.15, 1.15, along), 1.15 + 0.16 * towards(3 * along + wave).x());
    }
    sheet.closeSubpath();
    paintOutlined(painter, sheet, QColor(0xf6, 0xf3, 0xff), line, lineWidth(0.07, painter, theme));
    for (const double x : {-0.45, 0.45}) {
        for (const QPointF arm : {QPointF(0.17, 0.17), QPointF(0.17, -0.17)}) {
            painter.strokePath(polygonShape({QPointF(x, -0.4) - arm, QPointF(x, -0.4) + arm}),
                               roundPen(line, lineWidth(0.12, painter, theme)));
        }
        painter.fillPath(ovalShape({x * 1.6, 0.08}, 0.2, 0.12), QColor(0xff, 0xb8, 0xcf));
    }
    painter.fillPath(ovalShape({0, 0.3}, 0.2, 0.27), line);
}

void paintRosette(QPainter& painter, const Theme& theme)
{
    paintPart(painter, starShape(16, 1.55, 1.32), kGold, theme);
    paintOutlined(painter, ovalShape({}, 1.05, 1.05), Qt::white, outlineOf(kGold),
                  lineWidth(0.04, painter, theme));
    painter.save();
    painter.scale(1.65, 1.65);
    paintFruit(painter, theme.board);
    painter.restore();
}

void paintPrizeStar(QPainter& painter, bool isEarned, const Theme& theme)
{
    const QPainterPath star = starShape(5, 1, 0.5);
    if (!isEarned) {
        paintOutlined(painter, star, theme.board.floor, withOpacity(theme.board.ink, 0.55),
                      lineWidth(0.05, painter, theme));
        return;
    }
    if (theme.isPixelArt) {
        paintOutlined(painter, star, theme.board.ink, theme.board.floor,
                      lineWidth(0.07, painter, theme));
        return;
    }
    paintPart(painter, star, kGold, theme);
    for (int point = 0; point < 5; ++point) {
        painter.fillPath(
            polygonShape({{}, towards(point / 5.0 - 0.25), towards(point / 5.0 - 0.15) * 0.5}),
            QColor(0xe0, 0x7b, 0x00, 0x60));
    }
}

void paintRibbon(QPainter& painter, const QString& words, double width, const QColor& colour,
                 const Theme& theme)
{
    const QPainterPath shape = lettering(words, {width - 2.2, 0.56}, painter, theme);
    const double half = shape.boundingRect().width() / 2 + 0.45;
    const double tall = std::max(0.58, shape.boundingRect().height() / 2 + 0.15);
    const QColor cloth = theme.isPixelArt ? theme.board.ink : colour;
    const QColor hem = theme.isPixelArt ? theme.board.floor : colour.darker(190);
    const double line = lineWidth(0.05, painter, theme);
    for (const double flip : {-1.0, 1.0}) {
        paintOutlined(painter,
                      polygonShape({{(half - 0.4) * flip, 0.3 - tall},
                                    {(half + 0.6) * flip, 0.3 - tall},
                                    {(half + 0.3) * flip, 0.25},
                                    {(half + 0.6) * flip, tall + 0.2},
                                    {(half - 0.4) * flip, tall + 0.2}}),
                      cloth.darker(130), hem, line);
    }
    paintOutlined(painter, boxShape({-half, -tall, 2 * half, 2 * tall}, 0.12 * theme.roundness),
                  cloth, hem, line);
    painter.fillPath(shape, Qt::white);
}

} // namespace snake::qt
