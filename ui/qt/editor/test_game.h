#pragma once

#include "core/model/recording.h"
#include "core/model/setup.h"
#include "ui/qt/play/game_page.h"

#include <memory>

namespace snake {
class Profile;
}

namespace snake::qt {

/// Plays the editor's map. Nothing of the game is saved or ranked.
class TestGame : public GamePage {
    Q_OBJECT

public:
    /// `profile` gives the keys, and outlives the page.
    explicit TestGame(Profile& profile, QWidget* parent = nullptr);
    ~TestGame() override;

    void play(GameSetup setup);
    void watch(Recording game);
    /// Shown with the closing banner.
    void tell(const Text& news);

signals:
    /// A game that was played, not watched.
    void ended(const snake::Recording& game);
    void left();

private:
    void answer(Request request);
    void run(std::unique_ptr<Session> session);

    Profile& m_profile;
    GameSetup m_setup;
    std::unique_ptr<Session> m_session;
};

} // namespace snake::qt
