#pragma once

#include "core/session/illustration.h"

#include <QWidget>

namespace snake::qt {

/// A still picture of a small game, in the player's theme, snake and fruit.
class IllustrationView : public QWidget {
public:
    explicit IllustrationView(Illustration illustration, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// In device pixels.
    [[nodiscard]] int cellSide() const;
    [[nodiscard]] QImage picture() const;

    Illustration m_illustration;
};

} // namespace snake::qt
