#include "ui/console/screens/continue_screen.h"

#include "core/text/messages/common.h"
#include "ui/console/app.h"
#include "ui/console/screens/game_screen.h"

namespace snake::console {

ContinueScreen::ContinueScreen(App& app) : MenuScreen(app)
{
    refresh();
}

void ContinueScreen::refresh()
{
    m_games = app().profile().keptGames();
}

Text ContinueScreen::title() const
{
    return msg::kContinue;
}

std::vector<MenuItem> ContinueScreen::items()
{
    std::vector<MenuItem> list;
    list.reserve(m_games.size());
    for (const KeptGame& game : m_games) {
        list.push_back({game.title, game.detail(), [this, &game] {
                            app().close();
                            continueGame(app(), game);
                        }});
    }
    return list;
}

} // namespace snake::console
