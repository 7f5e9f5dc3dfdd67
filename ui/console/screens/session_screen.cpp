#include "ui/console/screens/session_screen.h"

#include "core/text/messages/console.h"
#include "ui/console/app.h"

namespace snake::console {

SessionScreen::SessionScreen(App& app) : Screen(app), m_pacer(app.clock()) {}

void SessionScreen::draw(Canvas& canvas)
{
    m_view.draw(canvas, session(), heading(), card(), app().look());
}

void SessionScreen::pause(PauseReason reason)
{
    session().pause(reason);
    followSession();
}

void SessionScreen::resume(PauseReason reason)
{
    session().resume(reason);
    followSession();
}

Request SessionScreen::forward(const Keystroke& stroke)
{
    const Request request = stroke.key ? session().press(*stroke.press()) : Request::None;
    if (!stroke.key && stroke.character != 0) {
        constexpr char32_t kFirstCjk = 0x2E80;
        app().remark(stroke.character >= kFirstCjk
                         ? msg::console::kLeaveInputMethod
                         : message("This terminal can't tell which key that was. Use the arrows."));
    }
    followSession();
    return request;
}

/// Tells the pacer at once of a stop or a start. Every other step is left to advance().
void SessionScreen::followSession()
{
    if (session().stepInterval().has_value() != m_pacer.timeToWake().has_value()) {
        advance();
    }
}

} // namespace snake::console
