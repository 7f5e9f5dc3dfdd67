#include "ui/console/screens/settings_screen.h"

#include "core/model/enum_table.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "ui/console/app.h"
#include "ui/console/screens/form_items.h"

namespace snake::console {
namespace {

namespace words = msg::console;

constexpr EnumTable<Look, Message> kLookNames({{Look::Shapes, message("Shapes")},
                                               {Look::Retro, message("Retro")},
                                               {Look::Blocks, message("Blocks")},
                                               {Look::Ascii, message("ASCII")}});

flow::Looks looksOn(const Display& display)
{
    flow::Looks looks{words::kLook, &Settings::consoleLook, {}};
    for (const Look look : kLooks) {
        looks.options.push_back(
            {std::string(idOf(look)), kLookNames[look],
             lookFor(display, look) == look
                 ? Text()
                 : message("This terminal cannot show that look, and uses ASCII.")});
    }
    return looks;
}

} // namespace

SettingsScreen::SettingsScreen(App& app, Tab tab)
    : ListScreen(app)
    , m_tab(tab)
    , m_forms(app.navigator(), {looksOn(app.terminal().display())}, [this] { save(); })
{
    SettingsScreen::refresh();
}

void SettingsScreen::refresh()
{
    Settings shown = app().profile().settings();
    shown.language = app().chosenLanguage();
    m_forms.load(shown);
    m_form = m_forms.form(m_tab);
}

void SettingsScreen::save()
{
    Settings edited = m_forms.settings();
    if (edited.language != app().chosenLanguage()) {
        app().chooseLanguage(edited.language);
    }
    edited.language = app().profile().settings().language; // That of `--lang` is not to be saved.
    app().profile().setSettings(edited);
    app().navigator().refresh();
}

ListScreen::Contents SettingsScreen::contents()
{
    const bool isFirst = m_tab == Tab::General;
    Contents page{isFirst ? msg::kSettings : flow::SettingsForms::titleOf(m_tab),
                  formItems(app(), m_form)};
    for (const Tab other : flow::SettingsForms::kTabs) {
        if (isFirst && other != m_tab) {
            page.items.push_back(
                {.label = flow::SettingsForms::titleOf(other),
                 .choose = [this, other] { app().openDialog<SettingsScreen>(other); }});
        }
    }
    page.items.push_back(
        {.label = msg::kRestoreDefaults, .choose = [this] {
             app().confirm(
                 message("Put the settings on this page back to their defaults, in both editions?"),
                 msg::kRestoreDefaults, [this] { m_forms.restoreDefaults(m_tab); });
         }});
    if (m_tab == Tab::Keys) {
        page.lines = {m_forms.keysWarning().value_or(Text())};
    }
    return page;
}

/// A map small enough to be shown in the chosen look.
std::optional<Map> SettingsScreen::picture()
{
    Map sample = emptyField({10, 6});
    sample.tiles[{9, 2}] = Tile::food();
    return m_tab == Tab::General ? std::optional(sample) : std::nullopt;
}

} // namespace snake::console
