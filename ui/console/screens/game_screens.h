#pragma once

#include "core/screens/hud/panel.h"
#include "core/screens/pages/play_page.h"
#include "core/screens/pages/replay_page.h"
#include "core/session/pacer.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/session_view.h"

#include <memory>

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

    void setKeys(GameKeys keys) { m_keys = std::move(keys); }
    [[nodiscard]] std::optional<Banner> banner();

private:
    [[nodiscard]] virtual Session& session() = 0;
    [[nodiscard]] virtual Text heading() = 0;
    [[nodiscard]] virtual Card card() { return cardOf(banner()); }

    void followSession();

    GameKeys m_keys;
    Pacer m_pacer;
    SessionView m_view;
};

/// Shows a screens::PlayPage.
class PlayScreen final : public SessionScreen {
public:
    PlayScreen(App& app, std::shared_ptr<screens::PlayPage> page)
        : SessionScreen(app)
        , m_page(std::move(page))
    {
    }

    void press(const Keystroke& stroke) override;
    [[nodiscard]] bool takesKeysAtOnce() override
    {
        return session().stepper() != nullptr && session().phase() == Phase::Running;
    }
    void refresh() override { setKeys(m_page->keys()); }
    void advance() override;

private:
    [[nodiscard]] Session& session() override { return m_page->session(); }
    [[nodiscard]] Text heading() override { return snake::headingOf(session().game().setup()); }
    [[nodiscard]] Card card() override;

    std::shared_ptr<screens::PlayPage> m_page;
};

/// Shows a screens::ReplayPage.
class ReplayScreen final : public SessionScreen {
public:
    ReplayScreen(App& app, std::shared_ptr<screens::ReplayPage> page)
        : SessionScreen(app)
        , m_page(std::move(page))
    {
    }

    void press(const Keystroke& stroke) override;

private:
    [[nodiscard]] Session& session() override { return m_page->session(); }
    [[nodiscard]] Text heading() override;
    [[nodiscard]] Card card() override;

    std::shared_ptr<screens::ReplayPage> m_page;
};

} // namespace snake::console
