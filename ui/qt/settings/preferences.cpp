#include "ui/qt/settings/preferences.h"

#include "core/platform/system.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/sound/sound_player.h"
#include "ui/qt/theme/appearance.h"

namespace snake::qt {

Preferences::Preferences(Profile& profile, std::optional<Language> languageOption)
    : m_profile(profile)
    , m_languageOption(languageOption)
{
    preview(current());
}

void Preferences::save(Settings settings)
{
    if (settings.language != current().language) {
        m_languageOption.reset();
    }
    m_profile.setSettings(std::move(settings));
    preview(current());
    emit changed();
}

void Preferences::toggleMute()
{
    Settings settings = current();
    settings.muted = !settings.muted;
    save(std::move(settings));
}

void Preferences::preview(const Settings& settings) const
{
    Translation::instance().setLanguage(settings.language == current().language
                                            ? m_profile.language(m_languageOption)
                                            : settings.language.value_or(systemLanguage()));
    Appearance::instance().setThemeId(settings.theme);
    Appearance::instance().setOutfit(outfitWithIds(settings.snakeSkin, settings.fruit));
    Appearance::instance().setReducesMotion(settings.reduceMotion);
    SoundPlayer::instance().setVolume(settings.volume);
    SoundPlayer::instance().setMuted(settings.muted);
}

void Preferences::reload()
{
    const Settings before = current();
    m_profile.reloadSettings();
    preview(current());
    if (current() != before) {
        emit changed();
    }
}

} // namespace snake::qt
