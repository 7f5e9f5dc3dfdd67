#pragma once

#include <QObject>

#include <cstdint>
#include <functional>

namespace snake::qt {

/// Calls `found` if the system has a joystick, now and whenever its devices change, for as long as
/// `owner` lives. It needs neither SDL nor a timer. Windows has no `deviceFolder`.
void watchForJoysticks(QObject* owner, const std::function<void()>& found,
                       const QString& deviceFolder = "/dev/input");

enum class ScreenSaver : std::uint8_t { Allowed, Inhibited };

/// The system takes no notice of a gamepad, and would blank the screen in the middle of a game.
void setScreenSaver(ScreenSaver state);

} // namespace snake::qt
