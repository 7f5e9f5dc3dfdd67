#pragma once

#include "core/session/session.h"
#include "ui/qt/board/board_view.h"

namespace snake::qt {

/// Draws a session: its map, snakes, food and effects.
class GameView : public BoardView {
    Q_OBJECT

public:
    explicit GameView(QWidget* parent = nullptr);

    /// Not owned; may be null.
    void setSession(const Session* session);
};

} // namespace snake::qt
