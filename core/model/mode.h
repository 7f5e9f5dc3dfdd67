#pragma once

#include "core/model/enum_table.h"
#include "core/model/geometry.h"
#include "core/model/rules.h"

#include <array>
#include <optional>
#include <string_view>

namespace snake {

/// In the order of the menus. Files hold a mode's id, never its number.
enum class Mode : std::uint8_t {
    Classic,
    Dash,
    Arcade,
    Timed,
    Sprint,
    Campaign,
    Versus,
    Daily,
    Practice
};

/// Where a mode's map comes from.
enum class MapOrigin : std::uint8_t {
    Chosen, ///< The player picks it, and the foods and edges too.
    Level,  ///< A map with a goal, which brings its own rules and earns stars.
    Date,   ///< The date decides it, and the rules; scoring in it keeps up a streak.
};

/// Who plays.
enum class Seating : std::uint8_t { Solo, Match };

/// What makes one game better than another.
enum class Ranking : std::uint8_t {
    Score,
    Time, ///< The sooner the goal is reached, the better. A game that misses it does not rank.
};

/// All that the rest of the game needs to know of a mode, so that nothing compares against one.
struct ModePreset {
    Mode mode = Mode::Classic;
    std::string_view id; ///< In options and files; never translated.
    Rules rules;
    bool ranked = true;
    bool rewindable = false;
    MapOrigin mapOrigin = MapOrigin::Chosen;
    Seating seating = Seating::Solo;
    Ranking ranking = Ranking::Score;
    std::optional<Size> field{}; ///< The empty floor that is played unless a map is chosen.
};

inline constexpr std::array kModes{
    ModePreset{.mode = Mode::Classic, .id = "classic"},
    ModePreset{.mode = Mode::Dash, .id = "dash", .rules = {.pace = Pace::Dash, .length = 4}},
    ModePreset{.mode = Mode::Arcade, .id = "arcade", .rules = {.pace = Pace::Arcade, .length = 4}},
    ModePreset{.mode = Mode::Timed,
               .id = "timed",
               .rules = {.foods = 3, .timeLimit = std::chrono::minutes(2)}},
    ModePreset{.mode = Mode::Sprint,
               .id = "sprint",
               .rules = {.pace = Pace::Steady, .gear = Gear(7), .length = 4, .goal = 25},
               .ranking = Ranking::Time,
               .field = Size{17, 15}},
    ModePreset{.mode = Mode::Campaign,
               .id = "campaign",
               .rules = {.length = 4},
               .mapOrigin = MapOrigin::Level},
    ModePreset{.mode = Mode::Versus,
               .id = "versus",
               .rules = {.pace = Pace::Steady,
                         .gear = Gear(7),
                         .foods = 3,
                         .snakes = 2,
                         .timeLimit = std::chrono::minutes(1),
                         .roundsToWin = 3},
               .ranked = false,
               .seating = Seating::Match},
    ModePreset{.mode = Mode::Daily, .id = "daily", .mapOrigin = MapOrigin::Date},
    ModePreset{.mode = Mode::Practice, .id = "practice", .ranked = false, .rewindable = true},
};

static_assert(std::ranges::equal(kModes, kEnumerators<Mode>, {}, &ModePreset::mode));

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
