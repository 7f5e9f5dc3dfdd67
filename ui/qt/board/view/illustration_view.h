#pragma once

#include "core/screens/pages/illustration.h"

#include <QWidget>

namespace snake::qt {

/// In the player's theme, snake and fruit, with cells of `side` device pixels.
[[nodiscard]] QImage pictureOf(const Illustration& illustration, int side);

[[nodiscard]] QImage pictureOf(const Game& game, const QRect& cells, int side);

/// Paints `picture` with the theme's round corners. `corner` is in device pixels.
void paintFramed(QPainter& painter, QPoint corner, const QImage& picture);

/// A still picture of a small game, as high as a few lines of text.
class IllustrationView : public QWidget {
public:
    explicit IllustrationView(Illustration illustration, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// In device pixels.
    [[nodiscard]] int cellSide() const;

    Illustration m_illustration;
};

} // namespace snake::qt
