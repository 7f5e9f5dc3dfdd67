#pragma once

#include "core/ai/search/budget.h"
#include "core/ai/solver/difficulty.h"
#include "core/ai/solver/trial.h"
#include "core/text/text.h"

#include <optional>
#include <vector>

namespace snake {

enum class Winnable : std::uint8_t { Yes, No, Unknown };

/// What a map's maker wants to know of it; see docs/dev/bots.md.
struct Assessment {
    Winnable winnable = Winnable::Unknown;
    Text verdict{};             ///< One sentence. Unless the answer is Yes, it gives the reason.
    bool needsMoreTime = false; ///< A longer search might settle it.

    // Of a map with no goal.
    std::vector<Cell> cycle{};
    std::vector<Cell> faults{}; ///< The cells that the verdict speaks of.
    std::optional<SeatWins> seats{};

    Text advice{};

    // Of a level.
    std::optional<Recording> solution{};
    std::optional<Difficulty> difficulty{};
    std::optional<StarMoves> stars{}; ///< Suggested, if there is a solution.

    // Of a puzzle that has a solution.
    bool isShortest = false;
    std::vector<Cell> unused{}; ///< The keys, plates, doors and boxes that it never touches.
};

/// Whether a playable map can be filled, or passed if it is a level. An error if it has too few
/// starts for its rivals.
[[nodiscard]] Result<Assessment> proveMap(const Map& map, const Budget& budget);

/// The same, but a level with no seed is tried with one, which its solution has; and the seats of
/// an arena are compared.
[[nodiscard]] Result<Assessment> assess(Map map, const Budget& budget);

/// How long a maker is kept waiting for assess(), unless they ask for more.
[[nodiscard]] Milliseconds usualTimeFor(const Map& map);

/// The sprint's own goal, unless that needs more of the board than a snake can fill: because walls
/// will rise, or the map cannot be filled. Then it is the foods that fill two thirds of the floor.
[[nodiscard]] std::optional<int> finishableGoalOf(const GameSetup& sprint);

/// `level` with `pass` as its solution, and with the seed that it needs, if any.
[[nodiscard]] MapInfo withProof(MapInfo level, const Recording& pass);

} // namespace snake
