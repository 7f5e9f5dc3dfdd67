#pragma once

#include "core/model/checkpoints.h"
#include "core/model/recording.h"

namespace snake {

/// Plays a recording again, a tick at a time.
class Replayer {
public:
    explicit Replayer(Recording recording);

    [[nodiscard]] const Recording& recording() const { return m_recording; }
    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] bool atEnd() const;

    /// Makes the presses that come before the next tick, so that game() shows the turn and the
    /// speed of that tick. step() does this itself.
    void pressDueKeys();

    /// Plays a tick. Does nothing at the end.
    void step();

    /// Goes to just after `tick`, or as near as the recording allows.
    void seek(Tick tick);

    /// Goes to the last tick that is played by the game time `elapsed`, and presses the keys due.
    void seekTime(Milliseconds elapsed);

    /// Goes to the very end, past any presses after the last tick.
    void finish();

    /// Plays the game through once to keep checkpoints, so that every later seek is short.
    void prepareToSeek();

    /// All the work done so far, by steps and by seeks.
    [[nodiscard]] Tick ticksPlayed() const { return m_ticksPlayed; }

private:
    void restore(const Checkpoint& checkpoint);

    Recording m_recording;
    Game m_game;
    Checkpoints m_checkpoints;
    bool m_isBlocked = false; ///< At a step that cannot be made, which no true recording has.
    std::size_t m_nextPress = 0;
    Tick m_ticksPlayed = 0;
};

/// The game as it stood when it was recorded. A true recording has
/// `outcomeOf(replayed(r)) == r.outcome`.
[[nodiscard]] Game replayed(const Recording& recording);

} // namespace snake
