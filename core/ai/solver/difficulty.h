#pragma once

#include "core/ai/search/budget.h"
#include "core/model/recording.h"

#include <optional>
#include <vector>

namespace snake {

enum class Grade : std::uint8_t { Easy, Medium, Hard, VeryHard };

/// A cell on which some tries ended in death.
struct DeathSpot {
    Cell cell;
    int deaths = 0;

    friend bool operator==(DeathSpot, DeathSpot) = default;
};

/// How the slow player fared on a level; see docs/dev/bots.md.
struct Difficulty {
    int tries = 0;
    int outOfTime = 0;
    std::vector<Tick> passes;          ///< The moves of each, fewest first.
    std::vector<DeathSpot> deaths;     ///< Where its head was, the worst place first.
    std::optional<Recording> quickest; ///< Of the passes.

    /// To the nearest; 0 if there was no try.
    [[nodiscard]] int percentPassed() const;
    [[nodiscard]] Grade grade() const;
};

inline constexpr int kSlowTries = 200;

/// Has the slow player try `level` kSlowTries times, or as often as `budget` allows.
[[nodiscard]] Difficulty difficultyOf(const GameSetup& level, const Budget& budget = {});

/// The limits for a level whose best known solution takes `fewestMoves`.
[[nodiscard]] StarMoves suggestedStars(Tick fewestMoves, const Difficulty& difficulty);

/// The same for a puzzle in steps. There nothing is a slip, so three stars take the fewest moves.
[[nodiscard]] StarMoves starsInSteps(Tick fewestMoves);

} // namespace snake
