#pragma once

#include "core/ai/search/budget.h"
#include "core/model/recording.h"

#include <optional>

namespace snake {

struct LevelSolution {
    /// The shortest win found. It changes up only as far as a time limit makes it.
    std::optional<Recording> game;
    bool isImpossible = false; ///< Every way of playing was tried, and none wins.
};

/// Searches for a short way to win `level` as its first snake, which a person steers. Unlike a
/// bot it knows the seed. If `budget` lasts, the answer is the same on every machine. For a
/// puzzle it is exact: no win is shorter than the one that it gives.
[[nodiscard]] LevelSolution solveLevel(const GameSetup& level, const Budget& budget = {});

} // namespace snake
