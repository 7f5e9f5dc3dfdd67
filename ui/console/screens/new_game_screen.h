#pragma once

#include "ui/console/screens/choice_form.h"
#include "ui/console/screens/menu_screen.h"

namespace snake::console {

/// The choices of one mode, and Play.
class NewGameScreen final : public MenuScreen {
public:
    NewGameScreen(App& app, const GameChoice& choice);

private:
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<MenuItem> items() override;
    [[nodiscard]] const Map* preview() override { return m_map ? &*m_map : nullptr; }
    void change(const GameChoice& choice);
    void play();

    GameChoice m_choice;
    std::optional<Map> m_map;
};

} // namespace snake::console
