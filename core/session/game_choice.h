#pragma once

#include "core/model/setup.h"

#include <array>
#include <chrono>
#include <limits>
#include <optional>
#include <string>

namespace snake {

/// The goal of a sprint that fills the board.
inline constexpr int kAllFoods = std::numeric_limits<int>::max();

/// What a player picked, in a menu or with options. What is left out comes from the mode.
struct GameChoice {
    Mode mode = Mode::Classic;

    /// A map's id or a file's path, in UTF-8. Empty for the mode's own: `classic`, an arena in
    /// versus, the level in the campaign. The daily challenge ignores this and the next six.
    std::string map;
    std::optional<Size> field; ///< An empty floor of this size, in place of `map`.
    bool wrap = false;
    std::optional<int> foods;
    std::optional<int> length;
    std::optional<Gear> gear;
    std::optional<Seed> seed;

    int level = 1;                             ///< In the campaign.
    std::optional<std::chrono::sys_days> date; ///< Of the daily challenge; today if left out.
    int players = 1;                           ///< People in versus.
    std::optional<int> bots;                   ///< In versus; one if a person is alone, else none.
    ControllerKind botStrength = ControllerKind::NormalBot;
    bool autopilot = false; ///< The autopilot steers the first snake.

    /// The path, in UTF-8, of a recording to race. It brings its own mode, map, rules and seed.
    std::string ghost;

    /// The id or path, in UTF-8, of the pack that holds `level`. Empty for the campaign.
    std::string pack{};
    Twists twists{};
    std::optional<int> goal{}; ///< Of a sprint: so many foods, or kAllFoods.

    friend bool operator==(const GameChoice&, const GameChoice&) = default;
};

inline constexpr Limits kSprintGoal{1, 65'536};
/// Those that the menus offer.
inline constexpr std::array kSprintGoals{25, 50, 100, kAllFoods};

inline constexpr std::array kBotStrengths{ControllerKind::EasyBot, ControllerKind::NormalBot,
                                          ControllerKind::HardBot};

/// Not so for the campaign and the daily challenge, which bring their own map and rules.
[[nodiscard]] bool takesAnyMap(Mode mode);

/// Whether one person plays `mode` on a map and with rules of their own choosing.
[[nodiscard]] bool isFreeSoloMode(Mode mode);

[[nodiscard]] bool hasStartingGear(Mode mode);

/// Not so for the daily challenge, which is the same for everyone, nor for versus.
[[nodiscard]] bool takesTwists(Mode mode);

/// Whether `mode` is a race against the clock to a number of foods.
[[nodiscard]] bool isSprint(Mode mode);

/// The empty floor that `choice` is played on, be it chosen or the mode's own.
[[nodiscard]] std::optional<Size> fieldOf(const GameChoice& choice);

/// The twists of a level's game that are the player's, and not the level's own.
[[nodiscard]] Twists twistsAddedToLevel(const GameSetup& setup);

/// A game on `map` in the player's `usual` mode, if that is a free solo one.
[[nodiscard]] GameChoice onMap(const GameChoice& usual, std::string map);

/// The number of bots in versus.
[[nodiscard]] int botsIn(const GameChoice& choice);

/// Seats as nearly these numbers as make a match.
void seat(GameChoice& choice, int players, int bots);

} // namespace snake
