#pragma once

#include "core/session/session.h"
#include "ui/console/terminal/terminal.h"

namespace snake::console {

class App;

/// One page of the console edition. It knows nothing of the terminal under its canvas.
class Screen {
public:
    explicit Screen(App& app) : m_app(app) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void draw(Canvas& canvas) = 0;
    virtual void press(const Keystroke& stroke) = 0;

    /// UTF-8 that is pasted into a dialog, and must never act as keys.
    virtual void paste(const std::string& /*text*/) {}

    /// Whether a key counts only if no other comes with it. A paste may be too short to be known as
    /// one.
    [[nodiscard]] virtual bool takesOnlyLoneKeys() const { return false; }

    /// Whether a key does the same fresh or held, so that none need wait to be told apart.
    [[nodiscard]] virtual bool takesKeysAtOnce() { return false; }

    /// What it shows may have changed. A page's screen gets this before it is first drawn.
    virtual void refresh() {}

    // For screens that move by themselves.

    /// Called after every key and every wait.
    virtual void advance() {}
    [[nodiscard]] virtual std::optional<Duration> timeToWake() const { return std::nullopt; }
    virtual void pause(PauseReason /*reason*/) {}
    virtual void resume(PauseReason /*reason*/) {}

    /// Whether notices about the data folder should wait until this screen has gone.
    [[nodiscard]] virtual bool holdsNoticesBack() const { return false; }

protected:
    [[nodiscard]] App& app() const { return m_app; }

private:
    App& m_app;
};

} // namespace snake::console
