#pragma once

#include "core/session/replay_session.h"
#include "ui/console/screens/session_screen.h"

namespace snake::console {

class ReplayScreen final : public SessionScreen {
public:
    ReplayScreen(App& app, Recording recording);

    void press(const Keystroke& stroke) override;

private:
    [[nodiscard]] Session& session() override { return m_session; }
    [[nodiscard]] Text heading() override;

    ReplaySession m_session;
};

} // namespace snake::console
