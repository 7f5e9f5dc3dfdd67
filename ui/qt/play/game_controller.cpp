#include "ui/qt/play/game_controller.h"

namespace snake::qt {

GameController::GameController(QObject* parent, Pacer::Now clock)
    : QObject(parent)
    , m_clock(std::move(clock))
    , m_pacer(m_clock)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameController::refresh);
}

void GameController::setSession(Session* session)
{
    m_session = session;
    m_pacer.reset();
    m_timer.stop();
    if (session != nullptr) {
        m_phase = session->phase();
    }
    emit sessionChanged();
    refresh();
}

void GameController::perform(PlayerAction action)
{
    if (m_session == nullptr) {
        return;
    }
    const Session* asked = m_session;
    const Request request = m_session->perform(action);
    refresh();
    if (request != Request::None && m_session == asked) {
        emit requested(request);
    }
}

void GameController::pause(PauseReason reason)
{
    if (m_session != nullptr) {
        m_session->pause(reason);
        refresh();
    }
}

void GameController::resume(PauseReason reason)
{
    if (m_session != nullptr) {
        m_session->resume(reason);
        refresh();
    }
}

void GameController::refresh()
{
    if (m_session == nullptr) {
        return;
    }
    m_pacer.advance(*m_session);
    schedule();

    // Any slot may set another session, after which the rest of the news is stale.
    const Session* advanced = m_session;
    emit changed();
    if (m_session == advanced && m_phase != m_session->phase()) {
        m_phase = m_session->phase();
        emit phaseChanged(m_phase);
    }
}

void GameController::schedule()
{
    if (const auto wait = m_pacer.timeToWake()) {
        m_timer.start(std::chrono::ceil<Milliseconds>(*wait));
    } else {
        m_timer.stop();
    }
}

} // namespace snake::qt
