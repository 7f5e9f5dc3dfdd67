#pragma once

#include <QObject>

#include <functional>

namespace snake::qt {

/// Calls `found` if the system has a joystick, now and whenever its devices change, for as long as
/// `owner` lives. It needs neither SDL nor a timer. Windows has no `deviceFolder`.
void watchForJoysticks(QObject* owner, const std::function<void()>& found,
                       const QString& deviceFolder = "/dev/input");

} // namespace snake::qt
