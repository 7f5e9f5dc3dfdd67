#pragma once

#include "core/ai/bot.h"
#include "core/ai/search/budget.h"
#include "core/model/recording.h"

#include <vector>

// Exact answers about a puzzle; see docs/dev/bots.md. They may be asked for on any thread.

namespace snake {

/// What one search may hold. It leaves room for the rest of the program within 512 MiB.
inline constexpr std::size_t kPuzzleSearchBytes = std::size_t{400} * 1024 * 1024;

struct PuzzleSolution {
    /// Unknown if the time or the memory ran out.
    enum class Answer : std::uint8_t { Solved, Unsolvable, Unknown };

    Answer answer = Answer::Unknown;
    std::vector<Segment>
        route{};            ///< A shortest one: where each move takes the head, and which way.
    std::size_t states = 0; ///< How many the search met.
};

/// From any position of a puzzle in which the snake is alive. Queued turns and a time limit are not
/// looked at. If `budget` lasts, the route is the same on every machine.
[[nodiscard]] PuzzleSolution solvePuzzle(const Position& position, const Budget& budget = {},
                                         std::size_t bytes = kPuzzleSearchBytes);

struct PuzzleHint {
    enum class Kind : std::uint8_t {
        Move,       ///< `heading` starts a shortest solution, which has `moves` moves.
        GoBack,     ///< There is none from here. There is after `moves` moves back, and no fewer.
        Unsolvable, ///< Not even from the start.
        Unknown,    ///< The time or the memory ran out.
    };

    Kind kind = Kind::Unknown;
    Tick moves = 0;
    Heading heading{};

    friend bool operator==(const PuzzleHint&, const PuzzleHint&) = default;
};

/// For the player of a puzzle that is not passed yet. It is never wrong.
[[nodiscard]] PuzzleHint puzzleHintFor(const Recording& game, const Budget& budget = {});

/// The keys, plates, doors and boxes that neither the head nor a box comes to in `game`, by their
/// cells on the map, in reading order.
[[nodiscard]] std::vector<Cell> unusedPiecesIn(const Recording& game);

/// Plays a shortest route. If it finds none in a few seconds, it only keeps moving while it can.
[[nodiscard]] std::unique_ptr<Bot> makePuzzleBot();

} // namespace snake
