#pragma once

#include "core/bots/crew.h"
#include "core/model/recorder.h"
#include "core/model/replayer.h"
#include "core/session/game_keys.h"
#include "core/session/keyboard_layout.h"
#include "core/session/keymap.h"
#include "core/session/level.h"
#include "core/session/session.h"
#include "core/session/watch_speed.h"

namespace snake {

/// A game being played: ready, pause, what each key does, and the end. It is recorded as it goes.
class PlaySession final : public Session {
public:
    explicit PlaySession(GameSetup setup);

    /// Continues an unfinished game.
    explicit PlaySession(const Recording& recording);

    void setKeymap(Keymap keymap) { m_keys.setKeymap(std::move(keymap)); }

    /// Keys are then read, and named, by the letters of that keyboard. A press that carries its
    /// place corrects it.
    void setLayout(const KeyboardLayout& layout) { m_keys.setLayout(layout); }

    /// In the keyboard's own letters.
    [[nodiscard]] const Keymap& keys() const { return m_keys.letters(); }

    /// The snake that a set of keys steers, if it has one in this game.
    [[nodiscard]] std::optional<SnakeId> snakeOf(int player) const
    {
        return m_keys.snakeOf(player);
    }

    /// Adds what people at a screen need, and a program that steps the session does not. A
    /// direction ends a pause. A round starts with a countdown, each person starts on the side
    /// where their keys are, and once all are out they can skip to its end. `names` go by
    /// Binding::player, and any may be empty.
    void host(std::vector<std::string> names);

    /// The best score so far in this game's table, if it is ranked.
    void setBest(std::optional<Points> best) { m_best = best; }

    /// The player's best on this level so far.
    void setRecord(LevelRecord record) { m_record = record; }
    [[nodiscard]] const LevelRecord& record() const { return m_record; }
    /// For a sprint that is ranked.
    void setHistory(SprintHistory history) { m_history = std::move(history); }
    /// What a sprint's splits are compared with: the ghost, or else the player's best.
    [[nodiscard]] const SprintRun& runToBeat() const;
    /// Races `recording`, which has this game's map, rules and seed.
    void setGhost(Recording recording);

    /// Makes passing this level lead on to another. With no goal to pass, any end does.
    void offerNextLevel() { m_hasNextLevel = true; }

    /// The front end has put the closing question on the screen and dropped all earlier keys. Until
    /// then no key answers it.
    void questionShown() { m_questionShown = phase() == Phase::Over; }
    /// Whether the closing question can be answered.
    [[nodiscard]] bool isAsking() const { return m_questionShown && phase() == Phase::Over; }

    void abandon() { m_recorder.abandon(); }

    /// The game so far, with no player or date.
    [[nodiscard]] Recording recording() const { return m_recorder.recording(); }
    /// Whether the score has passed the table's best, and any ghost's. A level goes by its moves.
    [[nodiscard]] bool isNewBest() const;
    /// Whether a game that is over is a level not passed or a race not won. Neither gets praise.
    [[nodiscard]] bool isDefeat() const;

    [[nodiscard]] const Game& game() const override { return m_recorder.game(); }
    [[nodiscard]] Phase phase() const override;
    [[nodiscard]] std::optional<Duration> stepInterval() const override;
    void step() override;
    Request perform(PlayerAction action) override;
    Request press(KeyPress press) override;
    void pause(PauseReason reason) override;
    void resume(PauseReason reason) override;
    [[nodiscard]] std::vector<PanelRow> panel() const override;
    [[nodiscard]] std::vector<KeyHint> keyHints() const override;
    [[nodiscard]] std::optional<Banner> banner() const override;
    [[nodiscard]] std::vector<SplitRow> splits() const override;
    [[nodiscard]] const Game* ghost() const override;
    [[nodiscard]] std::span<const Cell> plan() const override;
    [[nodiscard]] std::optional<int> countdown() const override;
    [[nodiscard]] bool hidesBoard() const override;
    [[nodiscard]] Text nameOf(SnakeId id) const override;

private:
    [[nodiscard]] bool isOnAutopilot() const;
    [[nodiscard]] bool isRewindable() const;
    [[nodiscard]] bool isSprintUnderWay() const;
    [[nodiscard]] bool leadsToNextLevel() const;
    [[nodiscard]] bool mayRestart() const;
    [[nodiscard]] bool waitsToStart() const;
    [[nodiscard]] bool isLeftToBots() const;
    [[nodiscard]] Banner waitingBanner() const;
    [[nodiscard]] Banner closingBanner() const;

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
    Crew m_crew;
    GameKeys m_keys{game().setup()};
    std::optional<Points> m_best;
    LevelRecord m_record;
    std::optional<SprintHistory> m_history;
    std::optional<Replayer> m_ghost;
    SprintRun m_ghostRun;
    Pauses m_pauses;
    WatchSpeed m_autopilotSpeed;
    std::vector<Cell> m_hint;
    std::vector<std::string> m_names;
    int m_countdown = 0;
    bool m_isHosted = false;
    bool m_skips = false; ///< To the end of this round.
    bool m_showsPlan = false;
    bool m_waiting = true;
    bool m_questionShown = false;
    bool m_hasNextLevel = false;
};

} // namespace snake
