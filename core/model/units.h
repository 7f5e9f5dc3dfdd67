#pragma once

#include <chrono>
#include <cstdint>

namespace snake {

using Milliseconds = std::chrono::milliseconds;

/// A number of ticks, or the tick that has just been played. 0 is before the first.
using Tick = std::int64_t;

using Points = std::int64_t;

/// Decides everything random in a game.
enum class Seed : std::uint64_t {};

/// A snake, numbered from 0 in the order of seatedStarts().
enum class SnakeId : std::uint8_t {};

/// The snake of a one-player game.
inline constexpr SnakeId kFirstSnake{0};
inline constexpr int kMaxSnakes = 6;

/// Who steers a snake.
enum class ControllerKind : std::uint8_t { Person, Autopilot, EasyBot, NormalBot, HardBot };

/// The smallest and the largest value allowed.
struct Limits {
    int min = 0;
    int max = 0;

    [[nodiscard]] constexpr bool contains(std::int64_t value) const
    {
        return value >= min && value <= max;
    }
};

} // namespace snake
