#include "ui/qt/gamepad/gamepads.h"

#include "ui/qt/gamepad/system.h"

#include <QGuiApplication>

#include <algorithm>

namespace snake::qt {
namespace {

constexpr std::chrono::milliseconds kPollInterval{8};
constexpr std::chrono::milliseconds kBackgroundPollInterval{250};

/// Leaves the first frame to be painted before SDL is loaded.
constexpr std::chrono::milliseconds kLaunchDelay{200};

/// A new device can be opened only once the system has set its permissions.
constexpr std::chrono::seconds kSearchTime{3};

} // namespace

Gamepads::Gamepads(QObject* parent) : QObject(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    QTimer::singleShot(kLaunchDelay, this,
                       [this] { watchForJoysticks(this, [this] { search(); }); });
}

void Gamepads::search()
{
    if (!m_driver) {
        m_driver = loadGamepadDriver();
    }
    m_searchEnd.setRemainingTime(kSearchTime);
    poll();
}

void Gamepads::poll()
{
    if (!m_driver) {
        return;
    }
    const std::vector<GamepadDriver::Reading> readings = m_driver->read();
    for (auto known = m_readers.begin(); known != m_readers.end();) {
        const GamepadId id = known->first;
        if (std::ranges::any_of(readings,
                                [id](const auto& reading) { return reading.gamepad.id == id; })) {
            ++known;
        } else {
            known = m_readers.erase(known);
            emit unplugged(id);
        }
    }
    for (const auto& [gamepad, state] : readings) {
        const auto [entry, isNew] = m_readers.try_emplace(gamepad.id);
        const std::vector<GamepadPress> presses =
            entry->second.read(state, std::chrono::steady_clock::now());
        if (isNew) { // The button that woke it is not a press.
            emit pluggedIn(gamepad);
            continue;
        }
        for (const GamepadPress press : presses) {
            emit pressed(gamepad, press);
        }
    }

    if (readings.empty() && m_searchEnd.hasExpired()) {
        m_timer.stop();
        m_driver.reset();
    } else {
        m_timer.start(QGuiApplication::focusWindow() != nullptr ? kPollInterval
                                                                : kBackgroundPollInterval);
    }
}

} // namespace snake::qt
