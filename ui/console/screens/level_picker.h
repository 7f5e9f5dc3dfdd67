#pragma once

#include "core/session/game_choice.h"
#include "core/storage/progress.h"
#include "ui/console/screens/menu_screen.h"

namespace snake::console {

/// The campaign's levels, a world at a time, with the stars won in each.
class LevelPicker final : public MenuScreen {
public:
    LevelPicker(App& app, GameChoice choice);

    void press(const Keystroke& stroke) override;
    void refresh() override;

private:
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<MenuItem> items() override;
    [[nodiscard]] std::vector<KeyHint> hintsFor(const MenuItem& selected) const override;
    [[nodiscard]] const Map* preview() override;
    void showWorld(int world);
    void play(int level);

    GameChoice m_choice;
    CampaignProgress m_progress;
    int m_world = 0;
    std::vector<Result<Map>> m_levels; ///< Of that world.
};

} // namespace snake::console
