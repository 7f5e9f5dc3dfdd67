#pragma once

#include "ui/qt/gamepad/gamepad_driver.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include <map>

namespace snake::qt {

/// Tells of gamepads and their presses. With none plugged in, it has no driver and no timer.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(QObject* parent);

    /// Loads the driver and polls, for a few seconds or for as long as there is a gamepad. It is
    /// called when the system has a new joystick.
    void search();

    void poll();
    [[nodiscard]] bool isPolling() const { return m_timer.isActive(); }

signals:
    void pluggedIn(const snake::Gamepad& gamepad);
    void unplugged(snake::GamepadId gamepad);
    void pressed(const snake::Gamepad& gamepad, snake::qt::GamepadPress press);

private:
    std::unique_ptr<GamepadDriver> m_driver;
    std::map<GamepadId, GamepadReader> m_readers;
    QTimer m_timer;
    QDeadlineTimer m_searchEnd;
};

} // namespace snake::qt
