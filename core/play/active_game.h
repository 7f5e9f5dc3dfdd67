#pragma once

#include "core/play/prepare_game.h"
#include "core/play/profile.h"
#include "core/session/play_session.h"

#include <memory>
#include <optional>

namespace snake {

class Autosave;

/// A game that a player has open, and all that happens to it on disk. A front end shows session(),
/// calls update() after it has stepped it or passed it a key, and destroys this to leave.
class ActiveGame {
public:
    /// `profile` must outlive the game. See also Profile::rememberChoice().
    [[nodiscard]] static std::expected<std::unique_ptr<ActiveGame>, Refusal>
    start(Profile& profile, const GameChoice& choice);

    /// Continues one of Profile::keptGames(). Fails if another program has it open.
    [[nodiscard]] static Result<std::unique_ptr<ActiveGame>> resume(Profile& profile,
                                                                    const KeptGame& kept);

    ActiveGame(Profile& profile, PreparedGame prepared);
    ActiveGame(Profile& profile, KeptGames::Opened opened);
    ActiveGame(const ActiveGame&) = delete;
    ActiveGame& operator=(const ActiveGame&) = delete;

    /// Calls leave().
    ~ActiveGame();

    /// It has the player's keys, the best score, the ghost and the next level already.
    [[nodiscard]] PlaySession& session() { return m_session; }
    [[nodiscard]] const PlaySession& session() const { return m_session; }

    /// To show once: about the map's file, or that a race can earn nothing.
    [[nodiscard]] const std::vector<Text>& warnings() const { return m_warnings; }

    /// The level's solution, if it has one that passes.
    [[nodiscard]] const std::optional<Recording>& proof() const { return m_proof; }

    /// Saves the game every few seconds and whenever it comes to a stand, and saves its result as
    /// soon as it is over. It costs nothing when there is nothing to do.
    void update();

    /// Keeps an unfinished game under Continue, and lets other programs have it. A brief
    /// attempt, or a game of the autopilot's, is dropped. Returns whether it was kept; a failure is
    /// among the profile's notices. Nothing is saved after this.
    bool leave();

    /// The game so far, with its player and date: for Request::Watch, or to export.
    [[nodiscard]] Recording recording() const;

    /// Once update() has entered the game in a table.
    [[nodiscard]] const std::optional<Placing>& placing() const { return m_placing; }

    /// The game is in the top ten, and setName() has not been called. It is on disk already, under
    /// suggestedName(), so the question may go unanswered.
    [[nodiscard]] bool asksForName() const;
    [[nodiscard]] const std::string& suggestedName() const;

    /// Names the game's row, and suggests that name from now on.
    void setName(std::string_view name);

    /// What the end of the game could not save, and why. It is among the profile's notices too.
    [[nodiscard]] const std::optional<Text>& saveError() const { return m_saveError; }

    /// Returns whether all is saved now.
    bool retrySave();

    /// For a daily challenge that is over: the day's best result in one line, to share.
    [[nodiscard]] std::optional<Text> shareLine() const;

    /// The game that Request::PlayAgain or Request::NextLevel asks for. This one is left, after
    /// being ended as abandoned if it was still going; on a failure it is untouched.
    [[nodiscard]] Result<std::unique_ptr<ActiveGame>> next(Request request);

private:
    void setUpSession();
    [[nodiscard]] bool wasPlayed() const;
    [[nodiscard]] bool isWorthKeeping() const;
    void noteAttempt();
    void reportAutosaveFailure();
    void saveResult();
    [[nodiscard]] Result<> enterResult();
    [[nodiscard]] Result<> renameRow();

    Profile& m_profile;
    PlaySession m_session;
    std::optional<Recording> m_ghost;
    std::vector<Text> m_warnings;
    std::optional<Recording> m_proof;
    std::optional<GameChoice> m_nextLevel;
    std::unique_ptr<Autosave> m_autosave; ///< Until the game is left.
    std::optional<Recording> m_finished;
    std::optional<Placing> m_placing;
    std::optional<Text> m_saveError;
    bool m_isContinued = false;
    bool m_named = false;
    bool m_isUncounted = false; ///< A new sprint, until it is counted as an attempt.
};

} // namespace snake
