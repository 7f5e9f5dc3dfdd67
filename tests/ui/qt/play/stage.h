#pragma once

#include "core/session/pacer.h"
#include "ui/qt/play/game_page.h"

#include <QCoreApplication>

#include <memory>

namespace snake::test {

/// A game page whose clock moves only when it is told to.
class Stage {
public:
    /// Takes the session over and shows it.
    template <typename Kind, typename Source>
    Kind& start(Source source)
    {
        auto session = std::make_unique<Kind>(std::move(source));
        Kind& started = *session;
        m_page.setSession(&started);
        m_session = std::move(session);
        return started;
    }

    [[nodiscard]] qt::GamePage& page() { return m_page; }

    void press(Key key) { m_page.press({key}); }

    /// Lets `time` go by, and paints what has changed.
    void pass(Session::Duration time)
    {
        m_now += time;
        m_page.controller().refresh();
        QCoreApplication::sendPostedEvents();
    }

    /// Up to the next step, if the game is running.
    void tick() { pass(m_session->stepInterval().value_or(Milliseconds(0))); }

private:
    Pacer::Clock::time_point m_now{std::chrono::hours(1)};
    std::unique_ptr<Session> m_session;
    qt::GamePage m_page{nullptr, [this] { return m_now; }};
};

} // namespace snake::test
