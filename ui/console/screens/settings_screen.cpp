#include "ui/console/screens/settings_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/names.h"
#include "ui/console/app.h"
#include "ui/console/screens/dialogs.h"
#include "ui/console/screens/keys_screen.h"

namespace snake::console {
namespace {

namespace words = msg::console;

constexpr std::array<std::optional<Language>, 3> kLanguageChoices{std::nullopt, Language::English,
                                                                  Language::Chinese};

Map sampleMap()
{
    Map map = emptyField({10, 6});
    map.tiles[{9, 2}] = Tile::food();
    return map;
}

} // namespace

SettingsScreen::SettingsScreen(App& app) : MenuScreen(app), m_sample(sampleMap())
{
    refresh();
}

void SettingsScreen::refresh()
{
    m_map = mapOf(app().profile().settings().choice, app().profile().maps());
}

Text SettingsScreen::title() const
{
    return msg::kSettings;
}

std::vector<MenuItem> SettingsScreen::items()
{
    std::vector<MenuItem> list{nameItem(), languageItem(), lookItem()};
    list.push_back({msg::kKeys, {}, [this] { app().open<KeysScreen>(); }});
    list.push_back(modeItem());
    std::ranges::move(choiceItems(app(), app().profile().settings().choice, m_map,
                                  [this](const GameChoice& choice) { change(choice); }),
                      std::back_inserter(list));
    list.push_back(restoreItem());
    return list;
}

MenuItem SettingsScreen::nameItem()
{
    const auto rename = [this](const std::string& name) {
        app().profile().changeSettings(
            [&](Settings& settings) { settings.playerName = tidyPlayerName(name); });
    };
    const std::string& name = app().profile().settings().playerName;
    return {msg::kPlayerName, nameOfPlayer(name), [this, name, rename] {
                app().open<PromptScreen>(msg::kPlayerName, words::kAskName,
                                         TextField(name, kMaxPlayerName), rename);
            }};
}

MenuItem SettingsScreen::languageItem()
{
    const std::optional<Language> chosen = app().chosenLanguage();
    Text name = chosen ? Text(nativeNameOf(*chosen)) : words::kSystemLanguage;
    if (chosen && chosen != app().shownLanguage()) {
        name = Text(codeOf(*chosen));
    }
    return {msg::kLanguage, name, {}, [this, chosen](int step) {
                app().chooseLanguage(cycled(kLanguageChoices, chosen, step));
            }};
}

MenuItem SettingsScreen::lookItem()
{
    const Look look = app().look();
    const bool isShown = lookFor(app().terminal().display(), look) == look;
    return {.label = words::kLook,
            .value = words::kLookNames[std::to_underlying(look)],
            .adjust =
                [this, look](int step) {
                    app().profile().changeSettings([&](Settings& settings) {
                        settings.consoleLook = idOf(cycled(kLooks, look, step));
                    });
                },
            .help = isShown ? Text() : words::kLookFallsBack};
}

MenuItem SettingsScreen::modeItem()
{
    const GameChoice& choice = app().profile().settings().choice;
    return {.label = msg::kMode,
            .value = nameOf(choice.mode),
            .adjust =
                [this, choice](int step) {
                    const auto index = std::to_underlying(choice.mode) + std::ssize(kModes) + step;
                    change(inMode(choice, static_cast<Mode>(index % std::ssize(kModes))));
                },
            .help = descriptionOf(choice.mode)};
}

MenuItem SettingsScreen::restoreItem()
{
    const auto restore = [this] {
        app().profile().changeSettings([](Settings& settings) { settings.restoreDefaults(); });
        refresh();
    };
    return {msg::kRestoreDefaults, {}, [this, restore] {
                app().open<ConfirmScreen>(msg::kRestoreDefaults, words::kAskRestore, restore);
            }};
}

void SettingsScreen::change(const GameChoice& choice)
{
    app().profile().rememberChoice(choice);
    refresh();
}

} // namespace snake::console
