#pragma once

#include "core/model/map.h"

#include <optional>
#include <vector>

namespace snake {

/// Something wrong with a map. core/text/names.h puts it into words.
struct MapProblem {
    /// Those before NoStart keep a map from being played; the rest are warnings.
    enum class Kind : std::uint8_t {
        NoFloor,
        LonePortal,
        ExtraPortal, ///< At the third cell with one letter; `count` is how many there are.
        ExtraStart,  ///< At the seventh start; `count` is how many there are.
        PuzzleWithRivals,
        PuzzleWithTwists,
        PuzzleWithRandomFood,
        PuzzleWithNoAim, ///< It has neither food nor an exit.
        NoStart,
        UnreachableFloor, ///< At the first such cell; `count` is how many there are.
        StartCutOff,      ///< At a start that the first one cannot reach.
        StartFacesWall,
        StrandedFood, ///< At the first opening food off the food cells; `count` is how many are.
        MostlyDeadEnds,
        IdleDoor,   ///< At the first door of a colour that has no key and no plate.
        IdleOpener, ///< At the first key or plate of a colour that has no door.
        ExitWithNoGoal,
        ExitCutOff,
        GoalAboveFood, ///< In a puzzle; `count` is how many foods it has.
        TimeLimitInSteps,
    };

    Kind kind = Kind::NoFloor;
    std::optional<Cell> cell{};
    int count = 1;
    char letter = ' '; ///< Of a portal or a piece.

    [[nodiscard]] bool isFatal() const { return kind < Kind::NoStart; }

    friend bool operator==(const MapProblem&, const MapProblem&) = default;
};

struct MapReport {
    std::vector<MapProblem> problems; ///< The fatal ones first.
    std::vector<Cell> unreachable;    ///< Floor that no start can reach, in reading order.
    std::vector<Cell> deadEnds;       ///< Reachable floor with no way on, in reading order.
    int starts = 0;
    int portalPairs = 0;

    [[nodiscard]] bool isPlayable() const { return problems.empty() || !problems[0].isFatal(); }
};

/// Takes any tiles, however unfinished, in time proportional to their number. With no start, what
/// can be reached is judged from suggestedStart().
[[nodiscard]] MapReport checkMap(const Map& map);

/// As for a map with no header.
[[nodiscard]] MapReport checkMap(const Tiles& tiles);

/// A start for a map that has none: in its largest room, near the middle, with room ahead.
/// Nothing if there is no floor.
[[nodiscard]] std::optional<Start> suggestedStart(const Tiles& tiles);

} // namespace snake
