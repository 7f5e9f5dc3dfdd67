#include "ui/console/screens/form_screens.h"

#include "core/model/enum_table.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/keys.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"
#include "ui/console/app.h"
#include "ui/console/screens/dialogs.h"
#include "ui/console/screens/menu_screens.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

namespace words = msg::console;

/// The options of a choice of maps, each with its picture. It follows the form, whose maps may
/// still be being read.
class PickerScreen final : public ListScreen {
public:
    PickerScreen(App& app, Text title, std::function<screens::Choice()> choice)
        : ListScreen(app)
        , m_title(std::move(title))
        , m_choice(std::move(choice))
    {
        const screens::Choice now = m_choice();
        cursor().select(static_cast<int>(now.current), static_cast<int>(now.options.size()));
    }

protected:
    Contents contents() override
    {
        Contents page{m_title};
        for (const Text& option : m_choice().options) {
            page.items.push_back({.label = option, .choose = [this, index = page.items.size()] {
                                      app().back();
                                      m_choice().set(index);
                                  }});
        }
        return page;
    }

private:
    std::optional<Map> picture() override
    {
        return m_choice().pictureOf(cursor().index()).value_or(Map{.tiles = Tiles({1, 1})});
    }

    Text m_title;
    std::function<screens::Choice()> m_choice;
};

/// Fills in one item, for whichever kind of control its field has.
struct ItemMaker {
    App& app;
    const screens::Form& form;
    MenuItem& item;

    void operator()(const screens::Toggle& toggle) const
    {
        item.value = toggle.value ? msg::kOn : msg::kOff;
        item.adjust = [toggle](int /*step*/) { toggle.set(!toggle.value); };
    }

    void operator()(const screens::Number& number) const
    {
        constexpr std::size_t kMostDigits = 6;
        const Text range = words::kNumberFromTo(item.label, number.limits.min, number.limits.max);
        const auto take = [&app = app, number, range](const std::string& typed) {
            if (const auto value = parseNumber<int>(trimmed(typed));
                value && number.limits.contains(*value)) {
                number.set(*value);
            } else {
                app.remark(range);
            }
        };
        item.value = Text(number.value);
        item.adjust = [number](int step) {
            number.set(std::clamp(number.value + step * number.step(), number.limits.min,
                                  number.limits.max));
        };
        item.choose = [&app = app, range, number, take] {
            app.askForText(msg::kOk, range, {std::to_string(number.value), kMostDigits, {}, take});
        };
    }

    void operator()(const screens::Choice& choice) const
    {
        item.value = choice.options[choice.current];
        item.adjust = [&choice](int step) {
            const std::size_t count = choice.options.size();
            std::function(choice.set)((choice.current + (step < 0 ? count - 1 : 1)) % count);
        };
        if (choice.pictureOf) {
            item.choose = [&app = app, &form = form, label = item.label] {
                app.openDialog<PickerScreen>(label, [&form, label] {
                    return std::get<screens::Choice>(
                        std::ranges::find(form, label, &screens::Field::label)->control);
                });
            };
        }
    }

    void operator()(const screens::Line& line) const
    {
        item.value = line.value.empty() ? line.placeholder : Text(line.value);
        item.choose = [&app = app, label = item.label, line] {
            app.askForText(msg::kOk, label, line);
        };
    }

    void operator()(const screens::Keys& keys) const
    {
        for (const Key key : keys.keys) {
            item.value =
                item.value.empty() ? labelOf(key) : msg::kKeyList(item.value, labelOf(key));
        }
        const auto listen = [&](std::size_t slot) {
            return [&app = app, label = item.label, set = std::bind_front(keys.set, slot)] {
                app.openDialog<KeyScreen>(label, set);
            };
        };
        item.choose = listen(0);
        item.buttons = {{words::kSecondKey, Key::Tab, listen(1)},
                        {message("Unbind"), Key::Delete, [keys] {
                             keys.set(1, std::nullopt);
                             keys.set(0, std::nullopt);
                         }}};
    }
};

constexpr EnumTable<Look, Message> kLookNames({{Look::Shapes, message("Shapes")},
                                               {Look::Retro, message("Retro")},
                                               {Look::Blocks, message("Blocks")},
                                               {Look::Ascii, message("ASCII")}});

screens::Looks looksOn(const Display& display)
{
    screens::Looks looks{words::kLook, &Settings::consoleLook, {}};
    for (const Look look : kLooks) {
        looks.options.push_back(
            {std::string(idOf(look)), kLookNames[look],
             lookFor(display, look) == look
                 ? Text()
                 : message("This terminal cannot show that look, and uses ASCII.")});
    }
    return looks;
}

/// One item that Left and Right change, or a box to tick for each option.
void addShelf(std::vector<MenuItem>& items, const screens::Shelf& shelf)
{
    using Option = screens::Shelf::Option;
    if (shelf.takesMany) {
        for (const Option& option : shelf.options) {
            items.push_back({.label = option.name,
                             .value = Text(option.isChosen ? "[x]" : "[ ]"),
                             .choose = option.choose,
                             .help = option.help,
                             .figure = std::get<Illustration>(option.picture)});
        }
        return;
    }
    const auto adjust = [&options = shelf.options](int step) {
        const std::ptrdiff_t count = std::ssize(options);
        const std::ptrdiff_t chosen =
            std::ranges::find_if(options, &Option::isChosen) - options.begin();
        const std::ptrdiff_t next = chosen == count ? 0 : (chosen + count + step) % count;
        std::function(options[static_cast<std::size_t>(next)].choose)();
    };
    items.push_back({.label = shelf.label, .value = shelf.chosenName(), .adjust = adjust});
}

} // namespace

std::vector<MenuItem> formItems(App& app, const screens::Form& form)
{
    std::vector<MenuItem> items;
    for (const screens::Field& field : form) {
        if (field.isShown) {
            std::visit(
                ItemMaker{app, form,
                          items.emplace_back(MenuItem{.label = field.label, .help = field.help})},
                field.control);
        }
    }
    return items;
}

ListScreen::Contents FormPageScreen::contents()
{
    const screens::FormSheet& sheet = m_page->description();
    Contents page{sheet.title,
                  {{.label = sheet.startLabel.empty() ? msg::kStart : sheet.startLabel,
                    .choose = sheet.start}},
                  sheet.facts};
    for (const screens::Shelf& shelf : sheet.shelves) {
        if (shelf.isEnabled) {
            addShelf(page.items, shelf);
        }
    }
    std::ranges::move(formItems(app(), sheet.form), std::back_inserter(page.items));
    for (const screens::Button& button : sheet.buttons) {
        page.items.push_back({.label = button.label, .choose = button.press});
    }
    page.buttons = sheet.links;
    page.calendar = sheet.calendar;
    for (MenuItem& item : page.items) {
        if (!sheet.problem.empty() || item.help.empty()) {
            item.help = sheet.problem.empty() ? sheet.intro : sheet.problem;
        }
    }
    return page;
}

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
    Contents page{isFirst ? msg::kSettings : screens::SettingsForms::titleOf(m_tab),
                  formItems(app(), m_form)};
    for (const Tab other : screens::SettingsForms::kTabs) {
        if (isFirst && other != m_tab) {
            page.items.push_back(
                {.label = screens::SettingsForms::titleOf(other),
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
