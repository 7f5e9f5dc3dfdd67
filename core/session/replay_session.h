#pragma once

#include "core/model/replayer.h"
#include "core/session/session.h"
#include "core/session/watch_speed.h"

namespace snake {

/// A recording being watched. It starts playing at once.
class ReplaySession final : public Session {
public:
    explicit ReplaySession(Recording recording);

    [[nodiscard]] const Recording& recording() const { return m_replayer.recording(); }
    [[nodiscard]] Tick lastTick() const { return recording().outcome.ticks; }
    [[nodiscard]] WatchSpeed speed() const { return m_speed; }

    /// From a quarter to sixteen times.
    void setSpeed(WatchSpeed speed);

    /// At the end, plays again from the start.
    void togglePlay();
    void seek(Tick tick);

    /// Pauses, and goes `ticks` on or back.
    void stepBy(Tick ticks);

    [[nodiscard]] const Game& game() const override { return m_replayer.game(); }
    [[nodiscard]] Phase phase() const override;
    [[nodiscard]] std::optional<Duration> stepInterval() const override;
    void step() override;
    Request perform(PlayerAction action) override;
    Request press(KeyPress press) override;
    void pause(PauseReason reason) override { m_pauses.add(reason); }
    void resume(PauseReason reason) override { m_pauses.remove(reason); }
    [[nodiscard]] std::vector<PanelRow> panel() const override;
    [[nodiscard]] std::vector<KeyHint> keyHints() const override;
    [[nodiscard]] std::optional<Banner> banner() const override;

private:
    Replayer m_replayer;
    WatchSpeed m_speed;
    Pauses m_pauses;
};

} // namespace snake
