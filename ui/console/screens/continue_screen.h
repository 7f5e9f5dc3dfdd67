#pragma once

#include "core/storage/kept_games.h"
#include "ui/console/screens/menu_screen.h"

namespace snake::console {

/// The unfinished games, the latest first.
class ContinueScreen final : public MenuScreen {
public:
    explicit ContinueScreen(App& app);

    void refresh() override;

private:
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<MenuItem> items() override;

    std::vector<KeptGame> m_games;
};

} // namespace snake::console
