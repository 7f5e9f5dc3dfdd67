#include "ui/console/screens/new_game_screen.h"

#include "core/text/messages/common.h"
#include "core/text/names.h"
#include "ui/console/app.h"
#include "ui/console/screens/game_screen.h"

namespace snake::console {

NewGameScreen::NewGameScreen(App& app, const GameChoice& choice) : MenuScreen(app)
{
    change(choice);
}

Text NewGameScreen::title() const
{
    return nameOf(m_choice.mode);
}

std::vector<MenuItem> NewGameScreen::items()
{
    std::vector<MenuItem> list =
        choiceItems(app(), m_choice, m_map, [this](const GameChoice& choice) { change(choice); });
    list.insert(list.begin(), {msg::kPlay, {}, [this] { play(); }});
    for (MenuItem& item : list) {
        item.help = descriptionOf(m_choice.mode);
    }
    return list;
}

void NewGameScreen::change(const GameChoice& choice)
{
    m_choice = choice;
    m_map = mapOf(m_choice, app().profile().maps());
}

void NewGameScreen::play()
{
    auto game = ActiveGame::start(app().profile(), m_choice);
    if (!game) {
        app().alert(game.error().reason);
        return;
    }
    app().profile().rememberChoice(m_choice);
    app().closeAllButFirst();
    app().open<GameScreen>(std::move(*game));
}

} // namespace snake::console
