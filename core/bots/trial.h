#pragma once

#include "core/bots/autopilot_game.h"

#include <functional>
#include <stop_token>
#include <vector>

// Many autopilot games on one setup. For one game, tick by tick, see AutopilotGame.

namespace snake {

/// A game that the autopilot lost.
struct TrialLoss {
    Seed seed{};
    Tick tick = 0;
    Cell head; ///< Where the snake stood when the game ended.

    /// Nothing if it lost a match alive, to a longer snake.
    std::optional<Cause> cause;

    friend bool operator==(const TrialLoss&, const TrialLoss&) = default;
};

struct TrialReport {
    int games = 0; ///< Played to a verdict: fewer than were asked for if the trial was stopped.
    int won = 0;
    int lost = 0;
    int stalled = 0;
    int timeUp = 0;
    Tick movesInWins = 0;
    std::int64_t cellsCovered = 0; ///< Over all games, as is foodCells.
    std::int64_t foodCells = 0;
    std::vector<TrialLoss> losses; ///< In the order of the games.

    /// Counts a game that has its verdict.
    void add(const AutopilotGame& play);

    /// Over the games won.
    [[nodiscard]] std::optional<double> meanMoves() const;

    /// The share of the food cells that the snake covered at the end, from 0 to 1.
    [[nodiscard]] double meanFill() const;

    friend bool operator==(const TrialReport&, const TrialReport&) = default;
};

struct TrialProgress {
    int finished = 0;
    int games = 0;
    double share = 0; ///< From 0 to 1. It counts the food eaten in unfinished games too.
};

struct TrialOptions {
    int games = 1;
    int threads = 0; ///< 0 for one on each core.

    /// Ends the trial within a move. Games that it cuts short are left out of the report.
    std::stop_token stop;

    /// Called on any of the trial's threads, but never on two at once: after each game, and every
    /// few thousand moves.
    std::function<void(TrialProgress)> onProgress;
};

/// Plays games with seeds counting up from that of `setup`, and returns when all are over. The
/// report is the same on any number of threads.
[[nodiscard]] TrialReport runTrial(const GameSetup& setup, const TrialOptions& options);

} // namespace snake
