#pragma once

#include "core/session/game_choice.h"
#include "core/storage/stored_game.h"
#include "ui/console/screens/menu_screen.h"

namespace snake::console {

/// Today's challenge, with the streak, the best game so far and the line to share.
class DailyScreen final : public MenuScreen {
public:
    DailyScreen(App& app, GameChoice choice);

    void refresh() override;

private:
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<MenuItem> items() override;
    [[nodiscard]] const Map* preview() override { return m_map ? &*m_map : nullptr; }
    void play();

    GameChoice m_choice;
    std::chrono::sys_days m_date;
    std::optional<Map> m_map;
    int m_streak = 0;
    std::optional<StoredGame> m_best;
    std::optional<Text> m_shareLine;
};

} // namespace snake::console
