#pragma once

#include "core/session/pacer.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/session_view.h"

namespace snake::console {

/// What playing and watching share: a session, stepped in real time and drawn.
class SessionScreen : public Screen {
public:
    explicit SessionScreen(App& app);

    void draw(Canvas& canvas) override;
    void advance() override { m_pacer.advance(session()); }
    [[nodiscard]] std::optional<Duration> timeToWake() const override
    {
        return m_pacer.timeToWake();
    }
    void pause(PauseReason reason) override;
    void resume(PauseReason reason) override;
    [[nodiscard]] bool holdsNoticesBack() const override { return true; }

protected:
    /// Passes a key to the session.
    Request forward(const Keystroke& stroke);

private:
    [[nodiscard]] virtual Session& session() = 0;
    [[nodiscard]] virtual Text heading() = 0;
    [[nodiscard]] virtual Card card() { return cardOf(session().banner()); }

    void followSession();

    Pacer m_pacer;
    SessionView m_view;
};

} // namespace snake::console
