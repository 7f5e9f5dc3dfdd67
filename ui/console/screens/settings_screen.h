#pragma once

#include "core/flow/settings_forms.h"
#include "ui/console/screens/list_screen.h"

namespace snake::console {

/// One tab of the settings; the first leads to the others. Each change is saved at once.
class SettingsScreen final : public ListScreen {
public:
    using Tab = flow::SettingsForms::Tab;

    explicit SettingsScreen(App& app, Tab tab = Tab::General);

    void refresh() override;

protected:
    [[nodiscard]] Contents contents() override;

private:
    [[nodiscard]] std::optional<Map> picture() override;
    void save();

    Tab m_tab;
    flow::SettingsForms m_forms;
    flow::Form m_form;
};

} // namespace snake::console
