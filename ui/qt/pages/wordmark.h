#pragma once

#include <QWidget>

namespace snake::qt {

/// The game's name, spelled by snakes on a strip of board. It never moves, so that a menu sleeps.
class Wordmark : public QWidget {
    Q_OBJECT

public:
    Wordmark();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace snake::qt
