#pragma once

#include "core/model/recording.h"
#include "core/model/setup.h"
#include "ui/qt/play/game_page.h"

#include <memory>

namespace snake {
class PlaySession;
class Profile;
class ReplaySession;
} // namespace snake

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

    Profile& m_profile;
    GameSetup m_setup;
    // The last of each. The page shows one of them.
    std::unique_ptr<PlaySession> m_played;
    std::unique_ptr<ReplaySession> m_watched;
};

} // namespace snake::qt
