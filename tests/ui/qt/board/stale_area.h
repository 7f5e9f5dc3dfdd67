#pragma once

#include <QBackingStore>
#include <QCoreApplication>
#include <QDebug>
#include <QImage>
#include <QWidget>
#include <QtMath>

namespace snake::test {

/// What the window system has been given, with nothing painted anew.
inline QImage onScreen(QWidget& window)
{
    // One change of layout can lead to another, each posted as an event.
    for (int pass = 0; pass < 4; ++pass) {
        QCoreApplication::sendPostedEvents();
    }
    // Offscreen, QScreen::grabWindow() gives only a part of a scaled window.
    const auto* image = dynamic_cast<const QImage*>(window.backingStore()->paintDevice());
    return image != nullptr ? image->copy() : QImage();
}

/// Says where the window, as its updates left it, differs from the same drawn whole.
inline QString staleAreaOf(QWidget& window)
{
    const QImage updated = onScreen(window);
    window.update();
    const QImage whole = onScreen(window);
    if (whole.width() < qFloor(window.width() * window.devicePixelRatioF())) {
        return "no whole picture";
    }
    QRect stale;
    for (int y = 0; updated != whole && y < whole.height(); ++y) {
        for (int x = 0; x < whole.width(); ++x) {
            stale |= updated.pixel(x, y) != whole.pixel(x, y) ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return stale.isNull() ? QString() : QDebug::toString(stale);
}

} // namespace snake::test
