#pragma once

#include "core/screens/descriptions.h"
#include "core/screens/navigator.h"

namespace snake::screens {

/// A game from ready to over, and what follows: its filing, the player's name, and the next game.
///
/// A front end steps session(), passes it the actions that keys() makes, and hands any Request to
/// obey(). No text field opens unless the player asks for it by a key that the game does not use,
/// so keys meant for the snake can never become a name.
class PlayPage final : public Page {
public:
    PlayPage(Navigator& navigator, std::unique_ptr<ActiveGame> game);

    /// Another one after "Play again"; the one before lives on until the next.
    [[nodiscard]] PlaySession& session() { return *m_game; }

    /// As the settings, the keyboard and the players' seats now have them.
    [[nodiscard]] GameKeys keys() const;

    /// Empty until the game is over, but for the proof of someone's level before its first move.
    [[nodiscard]] const GameResult& result() const { return m_result; }

    /// Request::ToggleMute is left to a front end that has sound.
    void obey(Request request);

    void refresh() override;
    void close() override { m_game->leave(); }

private:
    void open(std::unique_ptr<ActiveGame> game);
    void followPhase();
    [[nodiscard]] PlayerSlots playerSlots() const;
    void leave();
    void playNext(Request request);
    void describeResult();
    void addButton(Button button);
    void addProof(const Recording& proof);
    void addPlacing(const Placing& placing);
    void askForName();
    void retrySave();

    Navigator& m_navigator;
    std::unique_ptr<ActiveGame> m_game;
    std::unique_ptr<ActiveGame> m_previous; ///< A view may still be pointing at its session.
    Phase m_phase = Phase::Ready;
    GameResult m_result;
    bool m_isFirstToRank = false;
};

} // namespace snake::screens
