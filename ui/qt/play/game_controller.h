#pragma once

#include "core/session/pacer.h"

#include <QObject>
#include <QTimer>

namespace snake::qt {

/// Runs any Session in real time. Its timer sleeps while the session stands still.
class GameController : public QObject {
    Q_OBJECT

public:
    /// A test may bring its own clock, and call refresh() when it has moved.
    explicit GameController(QObject* parent = nullptr, Pacer::Now clock = Pacer::Clock::now);

    /// The session is not owned: set another, or null, before destroying it or before control
    /// returns to the event loop. Any slot may do so.
    void setSession(Session* session);
    [[nodiscard]] Session* session() const { return m_session; }

    void perform(PlayerAction action);
    void pause(PauseReason reason);
    void resume(PauseReason reason);

    /// Runs the steps that are due and tells the views. Call it after changing the session
    /// directly, as with ReplaySession::seek().
    void refresh();

    /// How far it is from the last step (0) to the next (1).
    [[nodiscard]] double progress() const { return m_pacer.progress(); }
    [[nodiscard]] Pacer::Clock::time_point now() const { return m_clock(); }

signals:
    void sessionChanged();

    /// Anything may have changed. It comes before phaseChanged().
    void changed();

    /// Not for the phase that a session is in when it is set.
    void phaseChanged(snake::Phase phase);

    /// Never Request::None.
    void requested(snake::Request request);

private:
    void schedule();

    Pacer::Now m_clock;
    Pacer m_pacer;
    QTimer m_timer;
    Session* m_session = nullptr;
    Phase m_phase = Phase::Ready;
};

} // namespace snake::qt
