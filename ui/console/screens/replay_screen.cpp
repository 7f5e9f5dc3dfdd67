#include "ui/console/screens/replay_screen.h"

#include "core/text/messages/common.h"
#include "ui/console/app.h"

namespace snake::console {

void ReplayScreen::press(const Keystroke& stroke)
{
    if (!flow::pressButton(m_page->buttons(), stroke.key)) {
        m_page->obey(forward(stroke));
    }
}

Text ReplayScreen::heading()
{
    return msg::kPair(message("Replay"), nameOfPlayer(m_page->session().recording().player));
}

/// The other things to do are offered whenever the replay stands still.
Card ReplayScreen::card()
{
    Card card = cardOf(session().banner());
    if (session().phase() != Phase::Running) {
        for (const flow::Button& button : m_page->buttons()) {
            card.add(msg::kWithKey(button.label, labelOf(button.key)), style::kKey);
        }
    }
    return card;
}

} // namespace snake::console
