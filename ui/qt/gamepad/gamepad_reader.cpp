#include "ui/qt/gamepad/gamepad_reader.h"

#include <cmath>

namespace snake::qt {
namespace {

// Two thresholds, so that a stick that trembles at the edge of the dead zone presses only once.
constexpr double kPressTilt = 0.5;
constexpr double kReleaseTilt = 0.3;

/// One axis must lead the other by this much, which leaves 11 degrees either side of a diagonal.
constexpr double kLead = 1.5;

constexpr std::chrono::milliseconds kRepeatDelay{400};
constexpr std::chrono::milliseconds kRepeatInterval{70};

std::optional<GamepadButton> directionOf(const GamepadState& state,
                                         std::optional<GamepadButton> before)
{
    using enum GamepadButton;
    const auto held = [&](GamepadButton button) {
        return state.buttons[std::to_underlying(button)] ? 1.0 : 0.0;
    };
    const bool usesDpad = held(Up) + held(Right) + held(Down) + held(Left) > 0;
    const double x = usesDpad ? held(Right) - held(Left) : state.stickX;
    const double y = usesDpad ? held(Down) - held(Up) : state.stickY;
    const GamepadButton across = x > 0 ? Right : Left;
    const GamepadButton along = y > 0 ? Down : Up;

    const double tilt = std::hypot(x, y);
    if (tilt < kReleaseTilt) {
        return std::nullopt;
    }
    if (tilt >= kPressTilt && std::abs(x) > kLead * std::abs(y)) {
        return across;
    }
    if (tilt >= kPressTilt && std::abs(y) > kLead * std::abs(x)) {
        return along;
    }
    return before == across || before == along ? before : std::nullopt;
}

} // namespace

std::vector<GamepadPress> GamepadReader::read(const GamepadState& state, Time now)
{
    m_direction = directionOf(state, m_direction);
    std::vector<GamepadPress> presses;
    for (std::size_t index = 0; index < m_held.size(); ++index) {
        const auto button = static_cast<GamepadButton>(index);
        const bool isDown = isDirection(button) ? m_direction == button : state.buttons[index];
        if (isDown && !m_held[index]) {
            presses.push_back({button});
            m_latest = button;
            m_nextRepeat = now + kRepeatDelay;
        }
        m_held[index] = isDown;
    }
    if (m_held[std::to_underlying(m_latest)] && now >= m_nextRepeat) {
        presses.push_back({m_latest, KeyPress::Kind::Repeat});
        m_nextRepeat = now + kRepeatInterval;
    }
    return presses;
}

} // namespace snake::qt
