#pragma once

#include "core/screens/form.h"
#include "core/screens/page.h"
#include "core/screens/pages/settings_forms.h"
#include "core/text/messages/common.h"
#include "ui/console/screen.h"
#include "ui/console/screens/menu_screens.h"
#include "ui/console/widgets/menu.h"

#include <memory>
#include <vector>

namespace snake::console {

class App;

/// Any screens::Form as the items of a list. Left and Right change a value; Enter types or picks
/// one. The items refer to `form`, which must stay where it is when it is brought up to date.
[[nodiscard]] std::vector<MenuItem> formItems(App& app, const screens::Form& form);

/// Draws any screens::FormSheet: Start, the shelves, the form and the other buttons, as one list.
class FormPageScreen final : public ListScreen {
public:
    FormPageScreen(App& app, std::shared_ptr<screens::FormPage> page)
        : ListScreen(app)
        , m_page(std::move(page))
    {
    }

    void advance() override
    {
        if (timeToWake() == Duration(0)) {
            std::function(m_page->description().expiry->renew)();
        }
    }

    [[nodiscard]] std::optional<Duration> timeToWake() const override
    {
        return m_page->description().expiry.transform(&screens::Expiry::timeLeft);
    }

protected:
    Contents contents() override;

private:
    std::optional<Map> picture() override
    {
        return m_page->description().picture.value_or(Map{.tiles = Tiles({1, 1})});
    }

    std::shared_ptr<screens::FormPage> m_page;
};

/// One tab of the settings; the first leads to the others. Each change is saved at once.
class SettingsScreen final : public ListScreen {
public:
    using Tab = screens::SettingsForms::Tab;

    explicit SettingsScreen(App& app, Tab tab = Tab::General);

    void refresh() override;

protected:
    [[nodiscard]] Contents contents() override;

private:
    [[nodiscard]] std::optional<Map> picture() override;
    void save();

    Tab m_tab;
    screens::SettingsForms m_forms;
    screens::Form m_form;
};

} // namespace snake::console
