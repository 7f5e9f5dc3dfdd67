#pragma once

#include "core/model/recording.h"

namespace snake {

/// A game that writes itself down as it is played.
class Recorder {
public:
    explicit Recorder(GameSetup setup) : m_game(std::move(setup)) {}

    /// Goes on from where `recording` stops.
    explicit Recorder(const Recording& recording);

    [[nodiscard]] const Game& game() const { return m_game; }

    /// The game so far, with no player or date.
    [[nodiscard]] Recording recording() const;

    void press(Input input, SnakeId id = kFirstSnake);
    void tick() { m_game.tick(); }
    void abandon() { m_game.abandon(); }

    /// Goes back to just after an earlier tick, and forgets all that came later.
    void rewindTo(Tick tick);

private:
    Game m_game;
    std::vector<Press> m_presses;
};

} // namespace snake
