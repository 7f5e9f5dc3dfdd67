#pragma once

#include "core/model/rules.h"

#include <array>
#include <optional>
#include <string_view>

namespace snake {

enum class Mode : std::uint8_t { Classic, Dash, Arcade, Timed, Campaign, Versus, Daily, Practice };

struct ModePreset {
    Mode mode = Mode::Classic;
    std::string_view id; ///< In options and files; never translated.
    Rules rules;
    bool ranked = true;
    bool rewindable = false;
};

/// In the order of Mode, which is the order of the menus.
inline constexpr std::array kModes{
    ModePreset{.mode = Mode::Classic, .id = "classic"},
    ModePreset{.mode = Mode::Dash, .id = "dash", .rules = {.pace = Pace::Dash, .length = 4}},
    ModePreset{.mode = Mode::Arcade, .id = "arcade", .rules = {.pace = Pace::Arcade, .length = 4}},
    ModePreset{.mode = Mode::Timed,
               .id = "timed",
               .rules = {.foods = 3, .timeLimit = std::chrono::minutes(2)}},
    ModePreset{.mode = Mode::Campaign, .id = "campaign", .rules = {.length = 4}},
    ModePreset{.mode = Mode::Versus,
               .id = "versus",
               .rules = {.pace = Pace::Steady,
                         .gear = Gear(7),
                         .foods = 3,
                         .snakes = 2,
                         .timeLimit = std::chrono::minutes(1),
                         .roundsToWin = 3},
               .ranked = false},
    ModePreset{.mode = Mode::Daily, .id = "daily"},
    ModePreset{.mode = Mode::Practice, .id = "practice", .ranked = false, .rewindable = true},
};

[[nodiscard]] constexpr const ModePreset& presetOf(Mode mode)
{
    return kModes[static_cast<std::size_t>(mode)];
}

[[nodiscard]] constexpr std::optional<Mode> modeWithId(std::string_view id)
{
    for (const ModePreset& preset : kModes) {
        if (preset.id == id) {
            return preset.mode;
        }
    }
    return std::nullopt;
}

} // namespace snake
