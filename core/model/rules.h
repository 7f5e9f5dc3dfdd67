#pragma once

#include "core/model/twist.h"
#include "core/model/units.h"

#include <algorithm>
#include <optional>

namespace snake {

inline constexpr Limits kFoodCount{1, 99};
inline constexpr Limits kLevelFoodCount{0, kFoodCount.max}; ///< 0 makes it a puzzle.
inline constexpr Limits kStartLength{1, 65'536};
inline constexpr Limits kGearNumber{1, 11};

/// One of the speeds of `classic`, from 1 (320 ms a tick) to 11 (20 ms).
class Gear {
public:
    constexpr Gear() = default;

    /// A number past either end gives that end.
    explicit constexpr Gear(int number)
        : m_number(std::clamp(number, kGearNumber.min, kGearNumber.max))
    {
    }

    [[nodiscard]] constexpr int number() const { return m_number; }
    [[nodiscard]] constexpr Gear faster() const { return Gear(m_number + 1); }
    [[nodiscard]] constexpr Gear slower() const { return Gear(m_number - 1); }
    [[nodiscard]] constexpr Milliseconds interval() const
    {
        return Milliseconds(350 - 30 * m_number);
    }
    [[nodiscard]] constexpr Points foodPoints() const { return Points{2} * m_number; }

    friend constexpr bool operator==(Gear, Gear) = default;

private:
    int m_number = 5;
};

/// What sets the speed, and with it the worth of a food.
enum class Pace : std::uint8_t {
    Gears,  ///< The player changes gear; faster gears score more.
    Dash,   ///< Pressing the course doubles the speed until the next turn.
    Arcade, ///< Rises with length, and brings the multiplier and the bonuses.
    Steady, ///< Stays in the starting gear.
    Steps,  ///< A puzzle that waits for the player. A blocked move does not happen.
};

/// The twists that leave nothing to chance and change no rule, which a puzzle may have.
inline constexpr Twists kPuzzleTwists{Twist::Dark};

/// Everything that decides how a game plays, besides its map and seed. A mode is a preset of this.
struct Rules {
    Pace pace = Pace::Gears;
    Gear gear;      ///< At the start.
    int length = 5; ///< At the start.
    int foods = 1;  ///< On the board at once. A puzzle has 0: only the food that was placed.
    int snakes = 1;
    std::optional<int> goal;               ///< Foods that the first snake must eat to win.
    std::optional<Milliseconds> timeLimit; ///< Of the game, or of each round in a match.

    /// Makes the game a match, in which the last snake alive takes the round. Otherwise the game
    /// lasts as long as the first snake does.
    std::optional<int> roundsToWin;

    Twists twists{};
    bool rivalsRace = false; ///< A rival who eats the goal before the first snake wins.

    [[nodiscard]] bool isPuzzle() const { return foods == 0 && goal; }

    friend bool operator==(const Rules&, const Rules&) = default;
};

} // namespace snake
