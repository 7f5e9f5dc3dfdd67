#pragma once

#include "core/platform/launcher.h"
#include "core/session/game_choice.h"
#include "core/storage/kept_games.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/menu.h"

namespace snake::console {

class MainMenu final : public Screen {
public:
    explicit MainMenu(App& app) : Screen(app) {}

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;
    void refresh() override { m_isStale = true; }

private:
    [[nodiscard]] std::vector<MenuItem> items();
    [[nodiscard]] MenuItem continueItem();
    [[nodiscard]] MenuItem desktopItem();
    void load();
    void chooseMap();
    void watchAutopilot();

    ListCursor m_cursor;
    bool m_isStale = true; ///< So a launch straight into a game reads nothing for the menu.
    GameChoice m_choice;
    Text m_mapName;
    std::vector<KeptGame> m_kept;
    bool m_offersDesktop = false;
};

} // namespace snake::console
