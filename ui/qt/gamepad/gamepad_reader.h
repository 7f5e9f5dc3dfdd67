#pragma once

#include "core/input/key.h"

#include <bitset>
#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace snake::qt {

/// Named as on an Xbox pad. The directions have the values of Heading.
enum class GamepadButton : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftShoulder,
    RightShoulder
};

[[nodiscard]] constexpr bool isDirection(GamepadButton button)
{
    return button <= GamepadButton::Left;
}

struct GamepadState {
    using Buttons = std::bitset<std::to_underlying(GamepadButton::RightShoulder) + 1>;

    Buttons buttons{};
    double stickX = 0; ///< From -1 at the left to 1.
    double stickY = 0; ///< From -1 at the top to 1.
};

struct GamepadPress {
    GamepadButton button = GamepadButton::A;
    KeyPress::Kind kind = KeyPress::Kind::Fresh;

    [[nodiscard]] bool isFresh() const { return kind == KeyPress::Kind::Fresh; }

    friend bool operator==(const GamepadPress&, const GamepadPress&) = default;
};

/// Turns one gamepad's states into presses. The D-pad and the stick give one direction between
/// them, and a diagonal never changes it. The latest press repeats while it is held, as a key does.
class GamepadReader {
public:
    using Time = std::chrono::steady_clock::time_point;

    [[nodiscard]] std::vector<GamepadPress> read(const GamepadState& state, Time now);

private:
    GamepadState::Buttons m_held;
    std::optional<GamepadButton> m_direction;
    GamepadButton m_latest = GamepadButton::A;
    Time m_nextRepeat;
};

} // namespace snake::qt
