#pragma once

#include "core/model/game.h"
#include "core/session/display.h"

/// A sprint's times, and how they compare with another run's.
namespace snake {

/// The most splits that are shown beside the board.
inline constexpr int kShownSplits = 5;

/// The times of one sprint. An empty one has nothing to compare with.
struct SprintRun {
    std::vector<Milliseconds> splits{};
    std::optional<Milliseconds> finish{};
};

/// What a player has behind them on one board and goal.
struct SprintHistory {
    SprintRun best{};
    int attempt = 1; ///< The number of this one.
};

[[nodiscard]] SprintRun runOf(const Game& game);

/// The foods that finish a sprint. For all of them, that is as many as fill the board.
[[nodiscard]] int goalOf(const Game& game);

/// The finish is the last, whether or not it falls on a fifth food.
[[nodiscard]] int splitCountOf(const Game& game);

/// At most `count` of the splits, evenly spread up to the last that was reached.
[[nodiscard]] std::vector<SplitRow> splitsOf(const Game& game, const SprintRun& rival, int count);

/// Those round the next one while the sprint is on, and a spread of them all once it is over.
[[nodiscard]] std::vector<SplitRow> shownSplitsOf(const Game& game, const SprintRun& rival);

/// The time saved on `rival` at the latest split, which is negative when behind.
[[nodiscard]] std::optional<Milliseconds> leadOver(const SprintRun& rival, const Game& game);

[[nodiscard]] Standing standingOf(std::optional<Milliseconds> lead);

/// `0:31.22`.
[[nodiscard]] std::string stopwatchText(Milliseconds time);

/// `0.42`, or from a minute on as stopwatchText(). It has no sign.
[[nodiscard]] std::string marginText(Milliseconds lead);

} // namespace snake
