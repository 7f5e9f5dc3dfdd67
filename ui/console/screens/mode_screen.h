#pragma once

#include "ui/console/screens/menu_screen.h"

namespace snake::console {

/// Every mode with its one sentence. Each leads to the screen that sets such a game up.
class ModeScreen final : public MenuScreen {
public:
    explicit ModeScreen(App& app);

private:
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<MenuItem> items() override;
    void setUp(Mode mode);
    void raceFile();
};

} // namespace snake::console
