#include "ui/console/screens/replay_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "ui/console/app.h"

namespace snake::console {

ReplayScreen::ReplayScreen(App& app, Recording recording)
    : SessionScreen(app)
    , m_session(std::move(recording))
{
}

void ReplayScreen::press(const Keystroke& stroke)
{
    if (forward(stroke) == Request::Leave) {
        app().close();
    }
}

Text ReplayScreen::heading()
{
    return msg::kPair(msg::console::kReplay, nameOfPlayer(m_session.recording().player));
}

} // namespace snake::console
