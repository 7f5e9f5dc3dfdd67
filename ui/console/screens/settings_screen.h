#pragma once

#include "ui/console/screens/choice_form.h"
#include "ui/console/screens/menu_screen.h"

namespace snake::console {

/// Each change is saved, and takes effect, at once.
class SettingsScreen final : public MenuScreen {
public:
    explicit SettingsScreen(App& app);

    void refresh() override;

private:
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<MenuItem> items() override;
    [[nodiscard]] const Map* preview() override { return &m_sample; }

    [[nodiscard]] MenuItem nameItem();
    [[nodiscard]] MenuItem languageItem();
    [[nodiscard]] MenuItem lookItem();
    [[nodiscard]] MenuItem modeItem();
    [[nodiscard]] MenuItem restoreItem();
    void change(const GameChoice& choice);

    Map m_sample; ///< Small enough to be shown in the chosen look.
    std::optional<Map> m_map;
};

} // namespace snake::console
