#include "ui/qt/board/ground_art.h"

#include "ui/qt/board/shapes.h"
#include "ui/qt/theme/colours.h"

namespace snake::qt {
namespace {

constexpr unsigned kOrnaments = 4;
/// The last ornament of each ground is its showy one, and the rest are the same in other places.
constexpr unsigned kShowy = kOrnaments;

void paintTuft(SpritePainter& painter, bool isShowy, const BoardColours& colours)
{
    if (isShowy) {
        for (int petal = 0; petal < 5; ++petal) {
            painter.fillDisc(towards(petal / 5.0) * 0.1, 0.07,
                             mixed(colours.floor, colours.eye, colours.floor.lightnessF() * 0.9));
        }
        painter.fillDisc({}, 0.05, colours.floorMark);
        return;
    }
    for (const double lean : {-1.0, 0.0, 1.0}) {
        painter.drawLine(QPointF(0.06 * lean, 0.1),
                         QPointF(0.15 * lean, -0.12 + 0.06 * lean * lean));
    }
}

void paintRipple(SpritePainter& painter, double height)
{
    QPainterPath wave(QPointF(-0.26, 0));
    wave.quadTo(-0.13, height, 0, 0);
    wave.quadTo(0.13, -height, 0.26, 0);
    painter.drawPath(wave);
}

void paintOrnament(SpritePainter& painter, bool isShowy, const BoardColours& colours)
{
    switch (colours.ground) {
    case Ground::Plain: break;
    case Ground::Lawn: paintTuft(painter, isShowy, colours); break;
    case Ground::Water:
        if (isShowy) {
            painter.drawEllipse(QPointF(-0.06, 0.06), 0.1, 0.1);
            painter.fillDisc({0.14, -0.15}, 0.05, colours.floorMark);
        } else {
            paintRipple(painter, 0.16);
        }
        break;
    case Ground::Stars:
        painter.fillPath(isShowy ? starShape(4, 0.24, 0.06) : ovalShape({}, 0.05, 0.05),
                         colours.floorMark);
        break;
    case Ground::Paving:
        if (isShowy) {
            painter.drawPolyline(
                QList<QPointF>{{-0.2, -0.16}, {-0.04, -0.05}, {-0.02, 0.08}, {0.14, 0.18}});
        }
        break;
    case Ground::Sand:
        if (isShowy) {
            painter.fillPath(ovalShape({-0.06, 0}, 0.12, 0.08), colours.floorMark);
            painter.fillPath(ovalShape({0.15, 0.1}, 0.06, 0.045), colours.floorMark);
        } else {
            paintRipple(painter, -0.08);
        }
        break;
    }
}

} // namespace

std::uint8_t ornamentAt(Cell cell)
{
    unsigned hash =
        static_cast<unsigned>(cell.x) * 0x9E3779B1U + static_cast<unsigned>(cell.y) * 0x85EBCA77U;
    hash = (hash ^ (hash >> 15U)) * 0x2C1B3C6DU;
    const unsigned pick = (hash >> 16U) % (6 * kOrnaments);
    return static_cast<std::uint8_t>(pick <= kOrnaments ? pick : 0);
}

void paintGround(SpritePainter& painter, const TileLook& look, const BoardColours& colours)
{
    painter.save();
    painter.setPen(roundPen(colours.floorMark, 0.055));
    if (colours.ground == Ground::Paving) {
        painter.drawRoundedRect(QRectF(-0.5, -0.5, 1, 1), 0.16, 0.16);
    }
    if (look.ornament != 0) {
        painter.translate(towards(0.3 * look.ornament) * 0.18);
        paintOrnament(painter, look.ornament == kShowy, colours);
    }
    painter.restore();
}

} // namespace snake::qt
