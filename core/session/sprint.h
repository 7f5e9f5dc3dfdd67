#pragma once

#include "core/model/game.h"
#include "core/text/text.h"

/// A sprint's times, and how they compare with another run's.
namespace snake {

/// The most splits that are shown beside the board.
inline constexpr int kShownSplits = 5;

/// How a sprint stands to the run that it is compared with.
enum class Standing : std::uint8_t { None, Ahead, Level, Behind };

/// A sprint's time at so many foods.
struct SplitRow {
    int foods = 0;
    Text time; ///< Until it is reached, that of the run to beat, if there is one.
    Text lead; ///< `-0.42` when ahead, `+0.42` when behind. Empty with nothing to compare.
    Standing standing = Standing::None;
    bool isReached = false;

    friend bool operator==(const SplitRow&, const SplitRow&) = default;
};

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

/// The time at every fifth food so far. Nothing for a game that is not against the clock.
[[nodiscard]] std::optional<std::span<const Milliseconds>> splitTimesOf(const Game& game);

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

/// "Sprint to 25". With no goal, it is to a full board.
[[nodiscard]] Text nameOfSprint(std::optional<int> goal);

/// "25 foods", or "All foods".
[[nodiscard]] Text nameOfGoal(std::optional<int> goal);

} // namespace snake
