#pragma once

#include "core/input/player_slots.h"
#include "ui/qt/gamepad/gamepad_reader.h"

#include <memory>

namespace snake::qt {

/// The system's gamepads. It may keep threads and devices open for as long as it lives.
class GamepadDriver {
public:
    struct Reading {
        Gamepad gamepad;
        GamepadState state;
    };

    GamepadDriver() = default;
    GamepadDriver(const GamepadDriver&) = delete;
    GamepadDriver& operator=(const GamepadDriver&) = delete;
    virtual ~GamepadDriver() = default;

    /// One for each gamepad that is plugged in now.
    [[nodiscard]] virtual std::vector<Reading> read() = 0;
};

/// Null where SDL is not installed, or cannot start.
[[nodiscard]] std::unique_ptr<GamepadDriver> loadGamepadDriver();

} // namespace snake::qt
