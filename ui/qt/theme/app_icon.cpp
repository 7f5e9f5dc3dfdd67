#include "ui/qt/theme/app_icon.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmap>

namespace snake::qt {
namespace {

// The icon is drawn on a square of 64 units, and is the same in every theme.
constexpr double kUnits = 64;
constexpr QPointF kHead(33, 17);
constexpr QPointF kApple(51, 17.5);

QPainterPath spine()
{
    QPainterPath path(kHead);
    path.lineTo(22, 17);
    path.arcTo(QRectF(14, 17, 16, 16), 90, 180);
    path.lineTo(41, 33);
    path.arcTo(QRectF(33, 33, 16, 16), 90, -180);
    path.lineTo(26, 49);
    return path;
}

void paintSnake(QPainter& painter, bool detailed)
{
    const QColor green(0x5F, 0xDC, 0x6E);
    painter.strokePath(spine(), QPen(green, 10, Qt::SolidLine, Qt::RoundCap));
    QPainterPath tail(QPointF(26, 44));
    tail.quadTo(17, 44.5, 12, 47.6);
    tail.quadTo(10.4, 49, 12, 50.4);
    tail.quadTo(17, 53.5, 26, 54);
    painter.fillPath(tail, green);
    if (detailed) {
        painter.setBrush(QColor(0x2A, 0x9D, 0x4F));
        const QPainterPath path = spine();
        for (int along = 13; along <= path.length(); along += 8) {
            painter.drawEllipse(path.pointAtPercent(path.percentAtLength(along)), 1.9, 1.9);
        }
    }
    painter.setBrush(green);
    painter.drawEllipse(kHead, 8.5, 7.8);
    for (const double side : {-3.6, 3.6}) {
        painter.setBrush(Qt::white);
        painter.drawEllipse(kHead + QPointF(1, side), 3.2, 3.2);
        painter.setBrush(QColor(0x10, 0x18, 0x22));
        painter.drawEllipse(kHead + QPointF(2, side), 1.8, 1.8);
    }
}

void paintApple(QPainter& painter)
{
    painter.setBrush(QColor(0xFF, 0x5A, 0x56));
    painter.drawEllipse(kApple, 6, 5.7);
    QPainterPath leaf(kApple + QPointF(0, -5));
    leaf.quadTo(kApple + QPointF(0, -10), kApple + QPointF(4.5, -9.5));
    leaf.quadTo(kApple + QPointF(4.5, -5), kApple + QPointF(0, -5));
    painter.fillPath(leaf, QColor(0xA5, 0xEB, 0x7A));
}

} // namespace

QImage appIconImage(int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side / kUnits, side / kUnits);
    painter.setPen(Qt::NoPen);

    QLinearGradient night(0, 0, 0, kUnits);
    night.setColorAt(0, QColor(0x27, 0x3A, 0x55));
    night.setColorAt(1, QColor(0x14, 0x1E, 0x2C));
    painter.setBrush(night);
    painter.drawRoundedRect(QRectF(1, 1, 62, 62), 14, 14);

    paintSnake(painter, side >= 32);
    paintApple(painter);
    return image;
}

QIcon appIcon()
{
    QIcon icon;
    for (const int side : {16, 32, 64, 128}) {
        icon.addPixmap(QPixmap::fromImage(appIconImage(side)));
    }
    return icon;
}

} // namespace snake::qt
