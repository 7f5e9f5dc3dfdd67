#pragma once

#include "core/model/replayer.h"
#include "core/session/session.h"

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
    [[nodiscard]] int hintsTaken() const override { return recording().hints; }
    [[nodiscard]] Phase phase() const override;
    [[nodiscard]] std::optional<Duration> stepInterval() const override;
    void step() override;
    Request perform(PlayerAction action) override;
    [[nodiscard]] InputContext inputContext() const override { return InputContext::Replay; }
    [[nodiscard]] std::optional<WatchSpeed> watchSpeed() const override { return m_speed; }
    [[nodiscard]] std::optional<Tick> replayLength() const override { return lastTick(); }

private:
    Replayer m_replayer;
    WatchSpeed m_speed;
};

} // namespace snake
