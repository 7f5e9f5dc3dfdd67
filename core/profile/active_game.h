#pragma once

#include "core/library/prepare_game.h"
#include "core/profile/profile.h"
#include "core/session/play_session.h"

#include <functional>
#include <memory>
#include <optional>

namespace snake {

class Autosave;

/// A session that saves itself in a player's profile: every few seconds, whenever it comes to a
/// stand, and its result as soon as it is over. It has its targets and its next level already.
class ActiveGame final : public PlaySession {
public:
    /// `profile` must outlive the game. See also Profile::rememberChoice().
    [[nodiscard]] static std::expected<std::unique_ptr<ActiveGame>, Refusal>
    start(Profile& profile, const GameChoice& choice);

    /// Continues one of Profile::keptGames(). Fails if another program has it open.
    [[nodiscard]] static Result<std::unique_ptr<ActiveGame>> load(Profile& profile,
                                                                  const KeptGame& kept);

    ActiveGame(Profile& profile, PreparedGame prepared);
    ActiveGame(Profile& profile, KeptGames::Opened opened);
    ActiveGame(const ActiveGame&) = delete;
    ActiveGame& operator=(const ActiveGame&) = delete;

    /// Calls leave().
    ~ActiveGame() override;

    /// `listener` hears of each change, once that has been saved.
    void setListener(std::function<void()> listener) { m_listener = std::move(listener); }

    /// To show once: about the map's file, or that a race can earn nothing.
    [[nodiscard]] const std::vector<Text>& warnings() const { return m_warnings; }

    /// The level's solution, if it has one that passes.
    [[nodiscard]] const std::optional<Recording>& proof() const { return m_proof; }

    /// For a maker who tries a level out. Neither this game nor those that follow it are kept.
    void markAsTrial() { m_isTrial = true; }

    /// Keeps an unfinished game under Continue, and lets other programs have it. A brief
    /// attempt, or a game of the autopilot's, is dropped. Returns whether it was kept; a failure is
    /// among the profile's notices. Nothing is saved after this.
    bool leave();

    /// The game so far, with its player and date: for Request::Watch, or to export.
    [[nodiscard]] Recording signedRecording() const;

    /// Once the game has been entered in a table.
    [[nodiscard]] const std::optional<Placing>& placing() const { return m_placing; }

    /// Names the game's row, and the games that follow.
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

protected:
    void changed() override;

private:
    void setTargets(std::optional<Recording> rival);
    void saveIfDue();
    [[nodiscard]] bool wasPlayed() const;
    [[nodiscard]] bool isWorthKeeping() const;
    void noteAttempt();
    /// The gear that the player shifted to before the first move, if they did.
    [[nodiscard]] std::optional<Gear> chosenGear() const;
    void rememberGear();
    void reportAutosaveFailure();
    void saveResult();
    [[nodiscard]] Result<> enterResult();
    [[nodiscard]] Result<> renameRow();

    Profile& m_profile;
    std::function<void()> m_listener;
    std::vector<Text> m_warnings;
    std::optional<Recording> m_proof;
    std::optional<GameChoice> m_nextLevel;
    std::unique_ptr<Autosave> m_autosave; ///< Until the game is left.
    std::optional<Recording> m_finished;
    std::optional<Placing> m_placing;
    std::optional<Text> m_saveError;
    bool m_isContinued = false;
    bool m_isTrial = false;
    bool m_isUncounted = false; ///< A new sprint, until it is counted as an attempt.
};

} // namespace snake
