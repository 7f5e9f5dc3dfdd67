#pragma once

#include "core/screens/navigator.h"
#include "core/session/replay_session.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"

namespace snake::screens {

/// A recording being watched.
class ReplayPage final : public Page {
public:
    ReplayPage(Navigator& navigator, Recording recording, std::vector<Button> buttons)
        : Page(Place::Replay)
        , m_navigator(navigator)
        , m_session(std::move(recording))
        , m_buttons(std::move(buttons))
    {
    }

    [[nodiscard]] ReplaySession& session() { return m_session; }

    /// Whose game it is, and of what.
    [[nodiscard]] Text caption() const
    {
        const Recording& game = m_session.recording();
        return msg::kPair(nameOfPlayer(game.player), titleOf(game.setup));
    }

    /// What else can be done with the recording, such as to race it.
    [[nodiscard]] const std::vector<Button>& buttons() const { return m_buttons; }

    /// Does what the session has asked for.
    void obey(Request request)
    {
        if (request == Request::Leave) {
            m_navigator.back();
        }
    }

private:
    Navigator& m_navigator;
    ReplaySession m_session;
    std::vector<Button> m_buttons;
};

} // namespace snake::screens
