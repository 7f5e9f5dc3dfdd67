#pragma once

#include "core/play/active_game.h"
#include "ui/console/screens/session_screen.h"

namespace snake::console {

/// Opens the game that `choice` asks for, or says why there is none.
void startGame(App& app, const GameChoice& choice);
void continueGame(App& app, const KeptGame& kept);

/// Puts a result on the clipboard, and says so.
void share(App& app, const Text& line);

class GameScreen final : public SessionScreen {
public:
    GameScreen(App& app, std::unique_ptr<ActiveGame> game);

    void press(const Keystroke& stroke) override;
    void advance() override;
    [[nodiscard]] std::optional<Duration> timeToWake() const override;

private:
    /// What follows the last tick, in order. The first two are only for a game in the top ten.
    enum class Stage : std::uint8_t { Playing, Settling, Naming, Asking };

    [[nodiscard]] Session& session() override { return m_game->session(); }
    [[nodiscard]] Text heading() override;
    [[nodiscard]] Card card() override;

    void pressWhileNaming(const Keystroke& stroke);
    bool pressWhileAsking(const Keystroke& stroke);
    void obey(Request request);
    void askToPlayAgain();
    void addStanding(Card& card) const;

    std::unique_ptr<ActiveGame> m_game;
    Stage m_stage = Stage::Playing;
    Clock::time_point m_settledAt;
    std::optional<TextField> m_name;
    bool m_isTyping = false;
    std::vector<StoredGame> m_topRows;
    std::optional<Text> m_shareLine;
};

} // namespace snake::console
