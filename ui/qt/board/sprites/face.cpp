#include "ui/qt/board/sprites/face.h"

#include "ui/qt/board/sprites/lettering.h"
#include "ui/qt/board/sprites/pixel_art.h"
#include "ui/qt/board/sprites/pixels.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/theme/colours.h"

namespace snake::qt {
namespace {

constexpr double kEyeRadius = 0.185;
constexpr QColor kTongue(0xe8, 0x34, 0x4a);

void paintTongue(SpritePainter& painter, const QColor& colour)
{
    QPainterPath tongue(QPointF(0.45, 0));
    tongue.lineTo(0.66, 0);
    tongue.lineTo(0.78, -0.09);
    tongue.moveTo(0.66, 0);
    tongue.lineTo(0.78, 0.09);
    painter.strokePath(tongue, roundPen(colour, 0.07));
}

void paintCross(SpritePainter& painter, QPointF centre, const QColor& colour)
{
    QPainterPath cross;
    for (const QPointF arm : {QPointF(0.08, 0.08), QPointF(0.08, -0.08)}) {
        cross.moveTo(centre - arm);
        cross.lineTo(centre + arm);
    }
    painter.strokePath(cross, roundPen(colour, 0.06));
}

void paintShutEye(SpritePainter& painter, QPointF centre, const BoardColours& colours)
{
    painter.fillPath(ovalShape(QPointF(-0.02, centre.y() * 1.65), 0.09, 0.075),
                     QColor(0xff, 0x8f, 0xa8));
    QPainterPath lid(centre + QPointF(0.06, -0.12));
    lid.quadTo(centre + QPointF(-0.14, 0), centre + QPointF(0.06, 0.12));
    painter.strokePath(lid, roundPen(colours.pupil, 0.075));
}

void paintDaisy(SpritePainter& painter, QPointF centre, const BoardColours& colours)
{
    constexpr int kPetals = 6;
    QPainterPath petals;
    petals.setFillRule(Qt::WindingFill);
    for (int petal = 0; petal < kPetals; ++petal) {
        petals.addEllipse(centre + towards(petal / double{kPetals}) * 0.14, 0.085, 0.085);
    }
    paintOutlined(painter, petals, colours.eye, withOpacity(colours.pupil, 0.6), 0.03);
    painter.fillDisc(centre, 0.09, QColor(0xff, 0xb8, 0x14));
}

} // namespace

QImage paintSprite(const FaceLook& look, int side, const Theme& theme)
{
    if (theme.isPixelArt) {
        return pixelSprite(look, side, theme);
    }
    const BoardColours& colours = theme.board;
    double turn = 0;
    if (look.next != look.heading) {
        turn = look.next == clockwise(look.heading) ? 1 : -1;
    }
    QImage sprite = blankSprite(side, 3);
    SpritePainter painter(sprite, side);
    // A snake that died in turning faces what it hit.
    painter.rotate(degreesOf(look.heading) + turn * (look.mood == FaceLook::Mood::Dead ? 90 : 50));
    if (look.mood == FaceLook::Mood::Hungry) {
        paintTongue(painter, kTongue);
    }
    const QPointF gaze = QTransform().rotate(turn * 40).map(QPointF(0.06, 0));
    for (const double flank : {-1.0, 1.0}) {
        const QPointF eye(0.04, 0.215 * flank);
        painter.fillDisc({0.31, 0.08 * flank}, 0.025, withOpacity(colours.pupil, 0.55));
        if (look.isGentle != 0 && look.mood == FaceLook::Mood::Calm) {
            paintShutEye(painter, eye + QPointF(0.09, -0.02 * flank), colours);
            continue;
        }
        painter.fillDisc(eye, kEyeRadius + 0.025, withOpacity(colours.pupil, 0.55));
        painter.fillDisc(eye, kEyeRadius, colours.eye);
        if (look.mood == FaceLook::Mood::Dead) {
            paintCross(painter, eye, colours.pupil);
        } else {
            painter.fillDisc(eye + gaze, 0.105, colours.pupil);
            painter.fillDisc(eye + gaze + QPointF(0.02, -0.04), 0.032, colours.eye);
        }
    }
    if (look.isGentle != 0) {
        paintDaisy(painter, {-0.24, 0}, colours);
    }
    return sprite;
}

QImage paintSprite(const NumberLook& look, int side, const Theme& theme)
{
    if (theme.isPixelArt) {
        return pixelSprite(look, side, theme);
    }
    QImage sprite = blankSprite(side);
    SpritePainter painter(sprite, side);
    painter.fillDisc({}, 0.35, theme.board.pupil);
    painter.fillDisc({}, 0.31, theme.board.eye);
    painter.fillPath(wordShape(QString::number(std::to_underlying(look.snake) + 1), 0.42),
                     theme.board.pupil);
    return sprite;
}

QImage paintSprite(const MultiplierLook& look, int side, const Theme& theme)
{
    const BoardColours& board = theme.board;
    const auto paint = [&](QPainter& painter) {
        painter.fillPath(ovalShape({}, 0.85, 0.85), theme.isPixelArt ? board.floor : board.pupil);
        painter.setPen(roundPen(theme.isPixelArt ? board.ink : QColor(0xff, 0xc9, 0x28), 0.16));
        painter.drawArc(QRectF(-0.71, -0.71, 1.42, 1.42), 90 * 16,
                        360 * 16 * look.timeLeft / MultiplierLook::kWhole);
        const QString words = (theme.isPixelArt ? "" : "×") + QString::number(look.multiplier);
        painter.fillPath(lettering(words, {1, 0.6}, painter, theme),
                         theme.isPixelArt ? board.ink : board.eye);
    };
    if (theme.isPixelArt) {
        return pixelated({-1, -1, 3, 3}, side, theme, [&](QPainter& painter) {
            painter.translate(0.5, 0.5);
            paint(painter);
        });
    }
    QImage sprite = blankSprite(side, 3);
    SpritePainter painter(sprite, side);
    paint(painter);
    return sprite;
}

} // namespace snake::qt
