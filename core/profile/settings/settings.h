#pragma once

#include "core/input/keymap.h"
#include "core/platform/system.h"
#include "core/session/game_choice.h"
#include "core/text/language.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

inline constexpr Limits kVolume{0, 100};
inline constexpr Limits kWindowSide{1, 32'767};
inline constexpr std::size_t kMaxRecentMaps = 8;

/// A way to play, which remembers its own choices. Play has the rules of several modes.
enum class Way : std::uint8_t { Play, Levels, Daily, Sprint, Versus };

[[nodiscard]] Way wayOf(Mode mode);

/// The player's settings, for both editions. A new switch or number needs a member here and a row
/// of kPlainSettings; any other kind needs a line in settings.cpp.
struct Settings {
    std::string playerName;           ///< The last one entered; may be empty.
    std::optional<Language> language; ///< Otherwise the system's.

    /// The game chosen last. Its seed, date, ghost and autopilot are never stored.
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
    bool fullScreen = false;
    std::vector<std::string> recentMaps; ///< Ids or paths in UTF-8, latest first.

    std::string consoleLook; ///< An id that the console edition knows; empty lets it choose.

    /// Of the people in versus, by Binding::player. One who plays alone goes by `playerName`.
    std::vector<std::string> versusNames;

    bool nameAsked = false; ///< A game has ranked, so the player has been asked for a name.

    /// The profile began in the window, whose Play then starts on Medium unless told otherwise.
    bool startsOnMedium = false;

    /// By Way: what each had chosen before `choice` became another's.
    std::array<GameChoice, 5> earlierChoices{{{.mode = Mode::Classic},
                                              {.mode = Mode::Campaign},
                                              {.mode = Mode::Daily},
                                              {.mode = Mode::Sprint},
                                              {.mode = Mode::Versus}}};

    [[nodiscard]] const GameChoice& choiceFor(Way way) const;
    void remember(GameChoice chosen);

    /// Puts `map` first among the recent ones.
    void noteRecentMap(const std::string& map);

    /// "Restore defaults": all but the names, the window, the games, maps, snake and fruit
    /// chosen, and the welcome.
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
    PlainSetting{.key = "window.starts_on_medium", .flag = &Settings::startsOnMedium},
    PlainSetting{.key = "window.maximized", .flag = &Settings::windowMaximized},
    PlainSetting{.key = "window.full_screen", .flag = &Settings::fullScreen},
};

// The text of `settings.json`; see docs/reference/data.md.

inline constexpr int kSettingsFormatVersion = 1;
inline constexpr std::size_t kMaxSettingsBytes = std::size_t{256} * 1024;

struct SettingsReading {
    Settings settings;
    std::vector<std::string> badKeys; ///< Those whose values were replaced by the defaults.
    bool isDamaged = false;           ///< It is not JSON, and `settings` is what could be rescued.
    bool isNotUnicode =
        false;         ///< Values with such bytes are left out, so it must not be written over.
    int faultLine = 0; ///< Of either fault.
};

/// Takes any bytes at all.
[[nodiscard]] SettingsReading readSettings(std::string_view bytes);

/// `bytes` with the keys in which `after` differs from `before` set anew, and all else as it was
/// typed. Of a damaged file, all that can be read is written out afresh.
[[nodiscard]] std::string updateSettings(std::string_view bytes, const Settings& before,
                                         const Settings& after);

} // namespace snake
