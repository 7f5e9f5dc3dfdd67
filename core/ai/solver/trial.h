#pragma once

#include "core/ai/bot_controllers.h"
#include "core/ai/search/budget.h"

#include <functional>
#include <optional>
#include <variant>
#include <vector>

// Games that bots play by themselves, to measure the autopilot or an arena.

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
    /// Running, when nothing has been eaten for ten times as many ticks as the map has cells, or
    /// when a puzzle has no move left.
    [[nodiscard]] std::optional<Verdict> verdict() const;

    /// Plays one tick, unless there is a verdict.
    void step();

    /// How many of the food cells the first snake covers.
    [[nodiscard]] int covered() const;

    /// The game so far, with no player or date. Needs Presses::Keep.
    [[nodiscard]] Recording recording() const { return std::get<Recorder>(m_play).recording(); }

private:
    std::variant<Game, Recorder> m_play;
    BotControllers m_bots;
    Tick m_lastMeal = 0;
};

struct TrialReport {
    int games = 0;
    int won = 0;
    int lost = 0;
    int stalled = 0;
    int timeUp = 0;
    Tick movesInWins = 0;
    std::int64_t cellsCovered = 0; ///< Over all games, as is foodCells.
    std::int64_t foodCells = 0;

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

    /// Called on any of the trial's threads, but never on two at once: after each game, and every
    /// few thousand moves.
    std::function<void(TrialProgress)> onProgress;
};

/// Plays games with seeds counting up from that of `setup`, and returns when all are over. The
/// report is the same on any number of threads.
[[nodiscard]] TrialReport runTrial(const GameSetup& setup, const TrialOptions& options);

/// How each seat of an arena fared between equal bots.
struct SeatWins {
    std::vector<int> wins; ///< By snake.
    int matches = 0;       ///< The drawn ones too.

    /// The seat that is furthest from an equal share of the wins, if that is too far for chance.
    [[nodiscard]] std::optional<SnakeId> oddSeat() const;
    [[nodiscard]] int decided() const;
};

inline constexpr int kSeatMatches = 200;

/// Plays kSeatMatches matches of one round, or as many as `budget` allows, with a normal bot in
/// every seat of `match`. The seeds are always the same.
[[nodiscard]] SeatWins trySeats(GameSetup match, const Budget& budget = {});

} // namespace snake
