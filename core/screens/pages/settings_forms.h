#pragma once

#include "core/profile/settings/settings.h"
#include "core/screens/form.h"

#include <array>

namespace snake::screens {

class Navigator;

/// A setting whose options only one edition knows, such as the theme.
struct Looks {
    struct Option {
        std::string id;
        Text name;
        Text help{};
    };

    Text label;
    std::string Settings::* setting = nullptr;
    std::vector<Option> options; ///< The first is the default.
};

/// The forms that edit a copy of the settings. Whoever owns them decides when that is saved.
class SettingsForms {
public:
    enum class Tab : std::uint8_t { General, Keys };
    static constexpr std::array kTabs{Tab::General, Tab::Keys};

    /// `changed` is called after each edit, when the forms must be asked for again.
    SettingsForms(Navigator& navigator, std::vector<Looks> looks, std::function<void()> changed);

    [[nodiscard]] const Settings& settings() const { return m_settings; }
    void load(const Settings& settings) { m_settings = m_loaded = settings; }

    /// `current`, which may have changed meanwhile, with what has been edited here.
    [[nodiscard]] Settings appliedTo(const Settings& current) const;

    [[nodiscard]] static Text titleOf(Tab tab);
    [[nodiscard]] Form form(Tab tab);

    /// Leaves the other tabs, and the player's name, as they are.
    void restoreDefaults(Tab tab);

    /// Which binding has just lost a key to another, or else any key that is bound twice.
    [[nodiscard]] std::optional<Text> keysWarning() const;

private:
    [[nodiscard]] Form generalForm();
    [[nodiscard]] Choice languageChoice();
    [[nodiscard]] Field looksField(const Looks& looks);
    [[nodiscard]] Form keysForm();
    [[nodiscard]] Choice schemeChoice();
    [[nodiscard]] Keymap shownKeys(int people = 1) const;
    void rebind(std::string_view id, std::size_t slot, std::optional<Key> key);

    /// A field's setter, which stores the value in `setting`.
    template <typename Value>
    [[nodiscard]] auto setting(Value Settings::* setting);

    Navigator& m_navigator;
    std::vector<Looks> m_looks;
    std::function<void()> m_changed;
    Settings m_loaded;
    Settings m_settings;
    std::optional<Text> m_movedKey;
};

} // namespace snake::screens
