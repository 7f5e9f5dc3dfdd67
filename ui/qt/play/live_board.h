#pragma once

#include "ui/qt/board/view/game_view.h"

#include <QTimer>

namespace snake::qt {

class GameController;

/// Shows a controller's session as it moves, at the screen's rate. It has no keys, panel or sound,
/// so it also serves as an ornament: give the controller a PlaySession on autopilot, and pause
/// that after a while, so that an idle menu sleeps.
class LiveBoard : public GameView {
    Q_OBJECT

public:
    explicit LiveBoard(GameController& controller, QWidget* parent = nullptr);

    /// Brings the picture up to the controller's clock.
    void drawFrame();

    /// Plays `celebration` from now on.
    void startCelebration(Celebration celebration);
    /// Ends any celebration, and its sound, unless it has only just begun: most crashes are
    /// followed by the key that came too late to prevent them.
    void skipCelebration();

    /// Whether frames are being drawn. Never while all is still, or while the board is hidden.
    [[nodiscard]] bool isAnimating() const { return m_frameTimer.isActive(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void stopCelebration();
    GameController* m_controller;
    QTimer m_frameTimer;
    Time m_celebrationStart;
    bool m_onScreen = false;
};

} // namespace snake::qt
