#pragma once

#include "core/bots/pilot.h"
#include "core/model/recorder.h"

#include <array>

namespace snake {

/// The pilots of all the snakes in a game that no person steers.
class Crew {
public:
    explicit Crew(const GameSetup& setup);

    /// Presses each bot's key for the coming tick, as a player would.
    void steer(Recorder& recorder);
    void steer(Game& game);

    [[nodiscard]] std::span<const Cell> planOf(SnakeId id) const;

private:
    template <typename Keyboard>
    void steer(const Game& game, Keyboard& keyboard);

    std::array<std::unique_ptr<Pilot>, kMaxSnakes> m_pilots;
};

} // namespace snake
