#pragma once

#include "core/model/game.h"
#include "core/model/hash.h"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace snake {

/// A key press made after `tick` ticks.
struct Press {
    Tick tick = 0;
    SnakeId snake{};
    Input input = Input::Up;

    friend bool operator==(const Press&, const Press&) = default;
};

/// How a game stood when it was recorded. The figures are the first snake's.
struct Outcome {
    Status status = Status::Running;
    Tick ticks = 0;
    Milliseconds elapsed{0};
    Points score = 0;
    int length = 0;
    int eaten = 0;
    std::optional<Cause> cause;
    Hash stateHash{};

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// A whole game: at once the saved game, the replay, the ghost and the proof of a score.
struct Recording {
    GameSetup setup;
    std::vector<Press> presses; ///< In order, bots' too.
    Outcome outcome;
    std::string player;
    std::chrono::sys_seconds date{};
    int hints = 0; ///< That the player asked for in a puzzle, also before going back.

    friend bool operator==(const Recording&, const Recording&) = default;
};

[[nodiscard]] Outcome outcomeOf(const Game& game);

/// Whether games of this kind enter the score tables: a ranked mode, played by a person.
[[nodiscard]] bool isRanked(const GameSetup& setup);

/// 0 unless the level was passed; 1 to 3 by the moves that it took.
[[nodiscard]] int starsEarned(const MapInfo& level, const Outcome& outcome);

/// Of all that decides how a game plays: the mode, the cells, the rules, the seed and who steers.
[[nodiscard]] Hash fingerprintOf(const GameSetup& setup);

} // namespace snake
