#pragma once

#include "core/flow/aftermath.h"
#include "core/session/play_session.h"
#include "core/session/session.h"
#include "ui/qt/input/pointer_steering.h"
#include "ui/qt/play/game_controller.h"

#include <QDeadlineTimer>
#include <QWidget>

class QBoxLayout;

namespace snake::qt {

class BannerBar;
class LiveBoard;
class SidePanel;

/// Board, panel, banners, keys and sounds for any Session. Give it the focus when showing it.
///
/// It pauses the session with PauseReason::Focus while it is hidden, a menu or another window has
/// the keys, or the window is minimised. It tells a PlaySession when the closing question is on
/// the screen.
class GamePage : public QWidget {
    Q_OBJECT

public:
    explicit GamePage(QWidget* parent = nullptr, Pacer::Now clock = Pacer::Clock::now);

    [[nodiscard]] GameController& controller() { return m_controller; }

    /// As GameController::setSession(). It also clears the aftermath.
    void setSession(Session* session);

    /// Shown with the banner. At the end, the keys of its buttons work once the question is asked.
    void setAftermath(flow::Aftermath aftermath);

    /// Puts `widget` below the board. Give its buttons Qt::TabFocus, so that a click leaves the
    /// keys with the game.
    void addFooter(QWidget* widget);

    /// Whether keys now answer "Play again?".
    [[nodiscard]] bool isAsking() const { return m_asking; }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// From a key or from one of the page's buttons. Never Request::None.
    void requested(snake::Request request);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    [[nodiscard]] bool isOver() const;
    void startSession();
    void showSession();
    void arrange();
    void ask();
    void perform(Action action);
    void steer(std::optional<Heading> heading);
    [[nodiscard]] PlaySession* played() const;
    void noteAttention(const QEvent& event);
    void applyAttention();

    GameController m_controller;
    LiveBoard* m_board;
    BannerBar* m_banner; ///< Made before the panel, so that Tab reaches it first.
    SidePanel* m_panel;
    QBoxLayout* m_column;
    QTimer m_askTimer;
    QDeadlineTimer m_stillSteering;
    PointerSteering m_pointer;
    flow::Aftermath m_aftermath;
    bool m_asking = false;
    bool m_hidden = false;
    bool m_unfocused = false;
};

} // namespace snake::qt
