#pragma once

#include "core/profile/profile.h"

#include <QObject>

namespace snake::qt {

/// Keeps the application's language, theme and sound in step with a profile's settings.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// `languageOption`, from `--lang`, holds until the player picks a language.
    Preferences(Profile& profile, std::optional<Language> languageOption);

    [[nodiscard]] Profile& profile() const { return m_profile; }
    [[nodiscard]] const Settings& current() const { return m_profile.settings(); }

    void save(Settings settings);
    void toggleMute();

    /// Shows how `settings` would look and sound, until the next save() or reload().
    void preview(const Settings& settings) const;

    /// Takes in what another program has changed.
    void reload();

signals:
    void changed();

private:
    Profile& m_profile;
    std::optional<Language> m_languageOption;
};

} // namespace snake::qt
