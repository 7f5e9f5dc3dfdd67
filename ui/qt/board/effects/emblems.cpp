#include "ui/qt/board/effects/emblems.h"

#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/sprites/lettering.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/svg.h"

#include <cmath>

namespace snake::qt {
namespace {

void paintEmblemFile(QPainter& painter, const QString& name, const Theme& theme)
{
    constexpr QRectF kViewBox(-2, -2, 4, 4);
    constexpr double kUnitsInACell = 100;
    QVariantMap variables;
    if (theme.isPixelArt) { // Flat colours, and no line thinner than a dot.
        const auto stroke = [&](double outline) {
            return 2 * kUnitsInACell * lineWidth(outline, painter, theme);
        };
        variables = {{"ink", theme.board.ink},    {"gold", kGold},
                     {"ruby", "#e02f4a"},         {"sapphire", "#1f7ae0"},
                     {"wood", "#8a4f2a"},         {"line", stroke(0.07)},
                     {"thin-line", stroke(0.04)}, {"handle", 18 + stroke(0.07)}};
    }
    paintSvg(painter, "emblems/" + name, kViewBox, variables);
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
    paintEmblemFile(painter, "crown", theme);
}

void paintTrophy(QPainter& painter, const Theme& theme)
{
    paintEmblemFile(painter, "trophy", theme);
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
    paintEmblemFile(painter, "rosette", theme);
    painter.save();
    painter.scale(1.65, 1.65);
    paintFruit(painter, theme.board);
    painter.restore();
}

void paintMedal(QPainter& painter, Medal medal, const Theme& theme)
{
    struct Colours {
        QRgb metal;
        QRgb ribbon;
    };
    constexpr EnumTable<Medal, Colours> kColours({{Medal::Bronze, {0xdd8a4a, 0x1f9d55}},
                                                  {Medal::Silver, {0xc9d3de, 0x1f7ae0}},
                                                  {Medal::Gold, {0xffc928, 0xe02f4a}}});
    const bool isFlat = theme.isPixelArt;
    const QColor metal = isFlat ? theme.board.floor : QColor(kColours[medal].metal);
    const QColor line = isFlat ? theme.board.ink : metal.darker(260);
    const double width = lineWidth(0.07, painter, theme);
    for (const double flip : {-1.0, 1.0}) {
        const QColor cloth = QColor(kColours[medal].ribbon).darker(flip < 0 ? 125 : 100);
        paintOutlined(
            painter,
            polygonShape(
                {{flip, -1.55}, {0.25 * flip, -1.55}, {-0.35 * flip, -0.4}, {0.4 * flip, -0.4}}),
            isFlat ? line : cloth, line, width);
    }

    constexpr QPointF kMiddle(0, 0.4);
    QLinearGradient sheen(-0.8, -0.4, 0.8, 1.2);
    sheen.setStops({{0, metal.lighter(140)}, {0.5, metal}, {1, metal.darker(125)}});
    paintOutlined(painter, ovalShape(kMiddle, 1.12, 1.12), isFlat ? QBrush(metal) : sheen, line,
                  width);
    if (!isFlat) {
        painter.strokePath(ovalShape(kMiddle, 0.9, 0.9), QPen(metal.darker(135), 0.06));
    }
    const std::array stamps{ovalShape({}, 0.36, 0.36), starShape(2, 0.7, 0.48),
                            starShape(5, 0.78, 0.36)};
    painter.fillPath(stamps.at(std::to_underlying(medal)).translated(kMiddle),
                     isFlat ? line : metal.darker(200));
}

void paintPrizeStar(QPainter& painter, bool isEarned, const Theme& theme)
{
    const QPainterPath star = starShape(5, 1, 0.5);
    if (!isEarned) {
        const QColor line = theme.isPixelArt ? theme.board.ink : QColor(Qt::white);
        painter.strokePath(star, roundPen(line, lineWidth(0.07, painter, theme)));
        return;
    }
    if (theme.isPixelArt) {
        paintOutlined(painter, star, theme.board.ink, theme.board.floor,
                      lineWidth(0.07, painter, theme));
        return;
    }
    paintEmblemFile(painter, "star", theme);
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
