#pragma once

#include "core/ai/bot_controllers.h"
#include "core/model/recorder.h"
#include "core/model/replayer.h"
#include "core/session/session.h"
#include "core/session/stepper.h"

namespace snake {

/// A game being played: ready, pause, what each action does, and the end. It is recorded as it
/// goes.
class PlaySession : public Session {
public:
    explicit PlaySession(GameSetup setup);

    /// Continues an unfinished game.
    explicit PlaySession(const Recording& recording);

    void setBest(std::optional<Points> best) { m_targets.best = best; }
    void setRecord(LevelRecord record) { m_targets.record = record; }
    void setHistory(SprintHistory history) { m_targets.history = std::move(history); }
    void setMedal(std::optional<Medal> medal) { m_targets.medal = medal; }
    void setPackEnd(std::optional<PackEnd> end) { m_targets.packEnd = std::move(end); }
    /// Races `recording`, which has this game's map, rules and seed.
    void setGhost(Recording recording);

    /// Makes passing this level lead on to another. With no goal to pass, any end does.
    void offerNextLevel() { m_hasNextLevel = true; }

    void abandon() { m_recorder.abandon(); }

    /// The game so far, with no player or date.
    [[nodiscard]] Recording recording() const { return m_recorder.recording(); }

    [[nodiscard]] const Game& game() const final { return m_recorder.game(); }
    [[nodiscard]] Phase phase() const final;
    [[nodiscard]] std::optional<Duration> stepInterval() const final;
    void step() final;
    Request perform(PlayerAction action) final;
    [[nodiscard]] InputContext inputContext() const final;
    void pause(PauseReason reason) final;
    void resume(PauseReason reason) final;
    [[nodiscard]] bool leadsToNextLevel() const final;
    [[nodiscard]] std::optional<int> countdown() const final;
    [[nodiscard]] bool hidesBoard() const final;
    [[nodiscard]] const Game* ghost() const final;
    [[nodiscard]] std::span<const Cell> plan() const final;
    [[nodiscard]] const Stepper* stepper() const final;
    [[nodiscard]] int hintsTaken() const final { return m_recorder.hints(); }
    [[nodiscard]] const Targets& targets() const final { return m_targets; }
    [[nodiscard]] std::optional<WatchSpeed> watchSpeed() const final;

protected:
    /// Called after each step, action, pause and resumption.
    virtual void changed() {}

private:
    [[nodiscard]] bool isOnAutopilot() const;
    [[nodiscard]] bool isRewindable() const;
    [[nodiscard]] bool isSprintUnderWay() const;
    [[nodiscard]] bool mayRestart() const;
    [[nodiscard]] bool waitsToStart() const;
    [[nodiscard]] bool isLeftToBots() const;

    Request act(PlayerAction action);
    Request actInSteps(PlayerAction action);
    Request accept();
    void goOn();
    void steer(PlayerAction turn);
    void changeSpeed(Input input);
    void togglePause();
    void rewind();
    void toggleHint();
    void refreshHint();
    void keepGhostLevel();

    Recorder m_recorder;
    Stepper m_stepper{m_recorder};
    BotControllers m_bots;
    Targets m_targets;
    std::optional<Replayer> m_ghost;
    WatchSpeed m_autopilotSpeed;
    std::vector<Cell> m_hint;
    int m_countdown = 0;
    bool m_skips = false; ///< To the end of this round.
    bool m_showsPlan = false;
    bool m_waiting = true;
    bool m_hasNextLevel = false;
};

} // namespace snake
