#include "core/screens/pages/settings_forms.h"

#include "core/input/keymap.h"
#include "core/model/enum_table.h"
#include "core/profile/settings/settings.h"
#include "core/screens/navigator.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"

#include <utility>

namespace snake::screens {

SettingsForms::SettingsForms(Navigator& navigator, std::vector<Looks> looks,
                             std::function<void()> changed)
    : m_navigator(navigator)
    , m_looks(std::move(looks))
    , m_changed(std::move(changed))
    , m_loaded(navigator.profile().settings())
    , m_settings(m_loaded)
{
}

Settings SettingsForms::appliedTo(const Settings& current) const
{
    return readSettings(updateSettings(updateSettings("{}", {}, current), m_loaded, m_settings))
        .settings;
}

template <typename Value>
auto SettingsForms::setting(Value Settings::* setting)
{
    return [this, setting](const Value& value) {
        m_settings.*setting = value;
        m_changed();
    };
}

Text SettingsForms::titleOf(Tab tab)
{
    switch (tab) {
    case Tab::General: return message("General");
    case Tab::Keys: return msg::kKeys;
    }
    std::unreachable();
}

Form SettingsForms::form(Tab tab)
{
    switch (tab) {
    case Tab::General: return generalForm();
    case Tab::Keys: return keysForm();
    }
    std::unreachable();
}

void SettingsForms::restoreDefaults(Tab tab)
{
    Settings defaults = m_settings;
    defaults.restoreDefaults();
    switch (tab) {
    case Tab::General:
        defaults.keymap = m_settings.keymap;
        m_settings = defaults;
        break;
    case Tab::Keys: m_settings.keymap = defaults.keymap; break;
    }
    m_movedKey.reset();
    m_changed();
}

Form SettingsForms::generalForm()
{
    Form form{{msg::kPlayerName, Line{m_settings.playerName, kMaxPlayerName, nameOfPlayer({}),
                                      setting(&Settings::playerName)}},
              {msg::kLanguage, languageChoice()}};
    for (const Looks& looks : m_looks) {
        form.push_back(looksField(looks));
    }
    for (const PlainSetting& plain : kPlainSettings) {
        if (!plain.label || (plain.edition && plain.edition != m_navigator.frontEnd().edition())) {
            continue;
        }
        if (plain.flag != nullptr) {
            form.push_back({*plain.label, Toggle{m_settings.*plain.flag, setting(plain.flag)}});
        } else {
            form.push_back({*plain.label, Number{m_settings.*plain.number, plain.limits,
                                                 setting(plain.number), Number::Style::Slider}});
        }
    }
    return form;
}

Choice SettingsForms::languageChoice()
{
    Choice languages{.options = {msg::kLikeTheSystem},
                     .set = [set = setting(&Settings::language)](std::size_t index) {
                         set(index > 0 ? std::optional(kLanguages[index - 1]) : std::nullopt);
                     }};
    for (const Language language : kLanguages) {
        languages.current =
            language == m_settings.language ? languages.options.size() : languages.current;
        const Text name(nativeNameOf(language));
        languages.options.push_back(
            m_navigator.frontEnd().showsEveryScript() ? name : msg::kPair(name, codeOf(language)));
    }
    return languages;
}

Field SettingsForms::looksField(const Looks& looks)
{
    Choice choice{.set = [this, &looks](std::size_t index) {
        setting(looks.setting)(looks.options.at(index).id);
    }};
    for (const Looks::Option& option : looks.options) {
        choice.current =
            option.id == m_settings.*looks.setting ? choice.options.size() : choice.current;
        choice.options.push_back(option.name);
    }
    return {.label = looks.label, .control = choice, .help = looks.options.at(choice.current).help};
}

Form SettingsForms::keysForm()
{
    const bool hasSound = m_navigator.frontEnd().edition() == Edition::Desktop;
    const Keymap shown = shownKeys();
    Form form{{message("Steer with"), schemeChoice()}};
    for (const Binding& binding : shown.bindings()) {
        form.push_back(
            {binding.label(),
             Keys{binding.keys, std::bind_front(&SettingsForms::rebind, this, binding.id)},
             hasSound || binding.action != Action::Mute});
    }
    return form;
}

Choice SettingsForms::schemeChoice()
{
    Choice schemes{.set = [this](std::size_t index) {
        if (index < enumCount<KeyScheme>()) {
            applyScheme(m_settings.keymap, kEnumerators<KeyScheme>[index]);
        }
        m_movedKey.reset();
        m_changed();
    }};
    for (const KeyScheme scheme : kEnumerators<KeyScheme>) {
        schemes.options.push_back(nameOf(scheme));
    }
    if (const std::optional<KeyScheme> current = schemeOf(m_settings.keymap)) {
        schemes.current = std::to_underlying(*current);
    } else {
        schemes.current = schemes.options.size();
        schemes.options.emplace_back(message("Your own keys"));
    }
    return schemes;
}

Keymap SettingsForms::shownKeys(int people) const
{
    return m_navigator.frontEnd().keyboardLayout().lettersOf(m_settings.keymap, people);
}

/// The player sees and presses letters, but a steering key is stored by its place.
void SettingsForms::rebind(std::string_view id, std::size_t slot, std::optional<Key> key)
{
    const KeyboardLayout layout = m_navigator.frontEnd().keyboardLayout();
    const Keymap before = shownKeys();
    Keymap keymap = before;
    m_movedKey.reset();
    if (key) {
        if (const Binding* other = keymap.clashWith(id, *key)) {
            m_movedKey = msg::kKeyMoved(labelOf(*key), other->label());
        }
        keymap.moveKey(id, slot, *key);
    } else {
        keymap.setKey(id, slot, std::nullopt);
    }
    for (Binding binding : keymap.bindings()) {
        if (std::ranges::count(before.bindings(), binding) == 0) {
            std::ranges::transform(binding.keys, binding.keys.begin(), [&](Key letter) {
                return binding.steers() ? layout.placeOf(letter) : letter;
            });
            m_settings.keymap.bind(binding.id, binding.keys);
        }
    }
    m_changed();
}

std::optional<Text> SettingsForms::keysWarning() const
{
    if (m_movedKey) {
        return m_movedKey;
    }
    // The settings file may have been written by hand, or by the first release.
    const Keymap shown = shownKeys(kMaxPlayers);
    for (const Binding& binding : shown.bindings()) {
        for (const Key key : binding.keys) {
            if (const Binding* other = shown.clashWith(binding.id, key)) {
                return message("%1 is the key for both “%2” and “%3”. Only “%2” will work.")(
                    labelOf(key), binding.label(), other->label());
            }
        }
    }
    return std::nullopt;
}

} // namespace snake::screens
