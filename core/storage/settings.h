#pragma once

#include "core/platform/system.h"
#include "core/session/game_choice.h"
#include "core/session/keymap.h"
#include "core/text/language.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace snake {

inline constexpr Limits kVolume{0, 100};
inline constexpr Limits kWindowSide{1, 32'767};
inline constexpr std::size_t kMaxRecentMaps = 8;

/// The player's settings, for both editions. A new switch or number needs a member here and a row
/// of kPlainSettings; any other kind needs a line in settings_format.cpp.
struct Settings {
    std::string playerName;           ///< The last one entered; may be empty.
    std::optional<Language> language; ///< Otherwise the system's.

    /// The game that Play starts: the last one chosen, in a menu or in the settings. Its seed,
    /// date, ghost and autopilot are never stored.
    GameChoice choice;
    Keymap keymap;
    bool welcomeSeen = false;

    std::string theme;     ///< An id that the desktop edition knows; empty for its default.
    std::string snakeSkin; ///< Likewise.
    std::string fruit;     ///< Likewise.
    int volume = 70;
    bool muted = false;
    bool reduceMotion = false;
    std::optional<Size> windowSize;
    bool windowMaximized = false;
    std::vector<std::string> recentMaps; ///< Ids or paths in UTF-8, latest first.

    std::string consoleLook; ///< An id that the console edition knows; empty lets it choose.

    /// Of the people in versus, by Binding::player. One who plays alone goes by `playerName`.
    std::vector<std::string> versusNames;

    bool nameAsked = false; ///< A game has ranked, so the player has been asked for a name.

    /// Puts `map` first among the recent ones.
    void noteRecentMap(const std::string& map);

    /// "Restore defaults": all but the name, the window, the recent maps and the welcome.
    void restoreDefaults();

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A switch or a number: how it is stored, and how the settings offer it.
struct PlainSetting {
    const char* key = nullptr;
    bool Settings::* flag = nullptr;
    int Settings::* number = nullptr;
    Limits limits{};
    std::optional<Message> label{};   ///< None if the game sets it by itself.
    std::optional<Edition> edition{}; ///< The only one that offers it.
};

inline constexpr std::array kPlainSettings{
    PlainSetting{.key = "reduce_motion",
                 .flag = &Settings::reduceMotion,
                 .label = message("Reduce motion: no gliding or effects"),
                 .edition = Edition::Desktop},
    PlainSetting{.key = "sound.volume",
                 .number = &Settings::volume,
                 .limits = kVolume,
                 .label = message("Volume"),
                 .edition = Edition::Desktop},
    PlainSetting{.key = "sound.muted",
                 .flag = &Settings::muted,
                 .label = message("Mute"),
                 .edition = Edition::Desktop},
    PlainSetting{.key = "name_asked", .flag = &Settings::nameAsked},
    PlainSetting{.key = "welcome_seen", .flag = &Settings::welcomeSeen},
    PlainSetting{.key = "window.maximized", .flag = &Settings::windowMaximized},
};

} // namespace snake
