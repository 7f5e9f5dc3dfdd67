#pragma once

#include "core/flow/aftermath.h"
#include "core/flow/navigator.h"

namespace snake::flow {

/// A game from ready to over, and what follows: its filing, the player's name, and the next game.
///
/// A front end steps session() and passes it actions, calls update() after each, and hands any
/// Request to obey(). No text field opens unless the player asks for it by a key that the game does
/// not use, so keys meant for the snake can never become a name.
class PlayPage final : public Page {
public:
    PlayPage(Navigator& navigator, std::unique_ptr<ActiveGame> game);

    /// Another one after "Play again"; the one before lives on until the next.
    [[nodiscard]] PlaySession& session() { return m_game->session(); }

    /// Empty until the game is over, but for the proof of someone's level before its first move.
    [[nodiscard]] const Aftermath& aftermath() const { return m_aftermath; }

    /// Saves the game as it goes, and files it when it ends.
    void update();

    /// Request::ToggleMute is left to a front end that has sound.
    void obey(Request request);

    void refresh() override;
    void close() override { m_game->leave(); }

private:
    void leave();
    void playNext(Request request);
    void describeAftermath();
    void addProof(const Recording& proof);
    void addPlacing(const Placing& placing);
    void askForName();
    void retrySave();

    Navigator& m_navigator;
    std::unique_ptr<ActiveGame> m_game;
    std::unique_ptr<ActiveGame> m_previous; ///< A view may still be pointing at its session.
    Phase m_phase;
    Aftermath m_aftermath;
    bool m_isFirstToRank = false;
};

} // namespace snake::flow
