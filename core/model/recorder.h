#pragma once

#include "core/model/checkpoints.h"
#include "core/model/recording.h"

namespace snake {

/// A game that writes itself down as it is played.
class Recorder {
public:
    explicit Recorder(GameSetup setup);

    /// Goes on from where `recording` stops.
    explicit Recorder(const Recording& recording);

    [[nodiscard]] const Game& game() const { return m_game; }

    /// The game so far, with no player or date.
    [[nodiscard]] Recording recording() const;

    void press(Input input, SnakeId id = kFirstSnake);
    /// A blocked step leaves no trace in the recording.
    void tick();
    void abandon() { m_game.abandon(); }

    /// One move of a puzzle in steps. Returns whether it happened; the way back is blocked too.
    bool step(Heading heading);
    /// Takes back the last move, if there is one.
    void undo() { rewindTo(std::max<Tick>(0, m_game.ticks() - 1)); }

    void noteHint() { ++m_hints; }
    [[nodiscard]] int hints() const { return m_hints; }

    /// Goes back to just after an earlier tick, and forgets all that came later. In a rewindable
    /// mode or a puzzle it starts from a checkpoint, and otherwise from the opening.
    void rewindTo(Tick tick);

    /// All the work done so far, by ticks and by rewinds.
    [[nodiscard]] Tick ticksPlayed() const { return m_ticksPlayed; }

private:
    /// Plays the recorded presses again from where the game stands, up to and with those at `last`.
    void playUpTo(Tick last);
    void dropBlockedStep();

    Game m_game;
    std::vector<Press> m_presses;
    std::optional<Checkpoints> m_checkpoints;
    Tick m_ticksPlayed = 0;
    int m_hints = 0;
};

} // namespace snake
