#pragma once

#include "core/session/replay_session.h"
#include "ui/qt/theme/icons.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace snake::qt {

class ChoiceBox;
class GameController;

/// Play, pause, single steps, the position and the speed of a replay. A click on it leaves the keys
/// with the board.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    /// Both outlive the bar.
    ReplayBar(ReplaySession& session, GameController& controller);

private:
    QPushButton* makeControl(const std::function<void()>& act);
    QPushButton* makeStepButton(Icon icon, const Text& name, Tick ticks);
    void setUpSlider();
    void showSession();
    void showPlayButton();

    ReplaySession& m_session;
    GameController& m_controller;
    std::vector<WatchSpeed> m_speeds;
    bool m_playing = true;
    QPushButton* m_play;
    QSlider* m_slider;
    QLabel* m_time;
    ChoiceBox* m_speed;
};

} // namespace snake::qt
