#pragma once

#include "core/bots/crew.h"

#include <variant>

namespace snake {

/// How a game went for the autopilot. TimeUp needs a mode with a time limit.
enum class Verdict : std::uint8_t { Won, Lost, Stalled, TimeUp };

/// One game that the autopilot plays a tick at a time, in place of every person in the setup.
class AutopilotGame {
public:
    /// Only a game that keeps its presses has a recording, and only its memory grows as it goes.
    enum class Presses : std::uint8_t { Forget, Keep };

    explicit AutopilotGame(GameSetup setup, Presses presses = Presses::Forget);

    [[nodiscard]] const Game& game() const;

    /// Nothing while the game goes on. It is given up as stalled, though its status is still
    /// Running, when nothing has been eaten for ten times as many ticks as the map has cells.
    [[nodiscard]] std::optional<Verdict> verdict() const;

    /// Plays one tick, unless there is a verdict.
    void step();

    /// How many of the food cells the first snake covers.
    [[nodiscard]] int covered() const;

    /// The game so far, with no player or date. Needs Presses::Keep.
    [[nodiscard]] Recording recording() const { return std::get<Recorder>(m_play).recording(); }

private:
    std::variant<Game, Recorder> m_play;
    Crew m_crew;
    Tick m_lastMeal = 0;
};

} // namespace snake
