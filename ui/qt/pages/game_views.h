#pragma once

#include "core/screens/pages/play_page.h"
#include "core/screens/pages/replay_page.h"
#include "core/session/replay_session.h"
#include "ui/qt/play/game_page.h"
#include "ui/qt/theme/icons.h"

#include <QWidget>

#include <memory>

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

/// Shows a screens::PlayPage on a board.
class PlayView : public GamePage {
    Q_OBJECT

public:
    explicit PlayView(std::shared_ptr<screens::PlayPage> page);
    ~PlayView() override;

    void present();

private:
    std::shared_ptr<screens::PlayPage> m_page;
};

/// Shows a screens::ReplayPage on a board, with its controls below.
class ReplayView : public GamePage {
    Q_OBJECT

public:
    explicit ReplayView(std::shared_ptr<screens::ReplayPage> page);
    ~ReplayView() override;

    void present() { controller().refresh(); }

private:
    std::shared_ptr<screens::ReplayPage> m_page;
    QWidget* m_footer;
};

} // namespace snake::qt
