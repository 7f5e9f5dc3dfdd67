#pragma once

#include "core/screens/descriptions.h"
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
/// the keys, or the window is minimised. It tells the session when the closing question is on
/// the screen.
class GamePage : public QWidget {
    Q_OBJECT

public:
    explicit GamePage(QWidget* parent = nullptr, Pacer::Now clock = Pacer::Clock::now);

    [[nodiscard]] GameController& controller() { return m_controller; }

    /// As GameController::setSession(). It also clears the result, and puts the usual keys back.
    void setSession(Session* session);

    void setKeys(GameKeys keys);
    [[nodiscard]] const GameKeys& keys() const { return m_keys; }

    /// Performs the action that this key stands for at the moment, if any.
    void press(KeyPress press);

    /// Shown with the banner. At the end, the keys of its buttons work once the question is asked.
    void setResult(screens::GameResult result);

    /// Says it beside the board. An empty one shows nothing.
    void showNotice(const Text& notice);

    /// Puts `widget` below the board. Give its buttons Qt::TabFocus, so that a click leaves the
    /// keys with the game.
    void addFooter(QWidget* widget);

    /// Whether keys now answer "Play again?".
    [[nodiscard]] bool isAsking() const;

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// From a key or from one of the page's buttons. Never Request::None.
    void requested(snake::Request request);
    void noticeSeen();
    /// Play has started, or goes on after a pause.
    void resumed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    [[nodiscard]] Session* session() const { return m_controller.session(); }
    [[nodiscard]] bool isPlayed() const;
    [[nodiscard]] bool isOver() const;
    void startSession();
    void showSession();
    void arrange();
    void ask();
    void perform(Action action);
    void steer(std::optional<Heading> heading);
    void noteAttention(const QEvent& event);
    void applyAttention();

    GameController m_controller;
    LiveBoard* m_board;
    BannerBar* m_banner; ///< Made before the panel, so that Tab reaches it first.
    SidePanel* m_panel;
    QBoxLayout* m_column;
    std::optional<Tick> m_tickBeforeFirstStep; ///< In a puzzle in steps, which is never Ready.
    QTimer m_askTimer;
    QDeadlineTimer m_stillSteering;
    GameKeys m_keys;
    PointerSteering m_pointer;
    screens::GameResult m_result;
    bool m_hidden = false;
    bool m_unfocused = false;
};

} // namespace snake::qt
