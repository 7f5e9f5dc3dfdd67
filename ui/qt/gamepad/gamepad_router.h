#pragma once

#include "core/input/player_slots.h"
#include "core/text/text.h"
#include "ui/qt/gamepad/gamepad_reader.h"

#include <QDialog>
#include <QPointer>
#include <QTimer>

#include <map>

namespace snake::qt {

class GamePage;

/// Gives each press of a gamepad to whatever has the focus: a game, a form page, or any control. It
/// pauses a game whose gamepad is unplugged.
class GamepadRouter : public QObject {
    Q_OBJECT
public:
    /// It belongs to `pages`, the main window's content. The others outlive that.
    GamepadRouter(PlayerSlots& playerSlots, QWidget& pages);
    ~GamepadRouter() override;

signals:
    void seatsChanged();

private:
    void keepScreenOn();
    void route(const Gamepad& gamepad, GamepadPress press);
    void play(GamePage& page, const Gamepad& gamepad, GamepadPress press);
    void plugIn(const Gamepad& gamepad);
    void unplug(GamepadId gamepad);
    void interrupt(GamePage& page, int seat, const Text& news);

    PlayerSlots& m_playerSlots;
    QWidget& m_pages;
    QTimer m_inUse; ///< Runs for a while after each press.
    std::optional<GamepadId> m_lastUsed;
    std::map<int, QPointer<QDialog>> m_unpluggedNotices; ///< By seat.
};

} // namespace snake::qt
