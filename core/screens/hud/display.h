#pragma once

#include "core/input/action.h"
#include "core/model/units.h"
#include "core/session/daily.h"
#include "core/session/sprint.h"
#include "core/text/text.h"

#include <optional>
#include <vector>

// What a front end shows beside the board. Front ends choose only the looks.

namespace snake {

struct PanelRow {
    enum class Field : std::uint8_t {
        Score,
        Best,
        FoodPoints,
        Length,
        Speed,
        Time,
        Goal,
        Moves,
        Multiplier,
        Bonus,
        Round,
        Player,
        Ghost,
        WatchSpeed,
        StarLimit,
        Stopwatch,
        Lead,
        Attempt,
        Medal,
        Exit,
        Keys,
        Hints,
        Rival,
    };

    /// A share of a whole, for a front end that draws bars.
    struct Meter {
        std::int64_t value = 0;
        std::int64_t whole = 1;

        friend bool operator==(Meter, Meter) = default;
    };

    Field field = Field::Score;
    Text label;
    Text value;
    std::optional<Meter> meter;
    std::optional<SnakeId> snake; ///< Whose row it is, for Field::Player.

    bool isUrgent = false; ///< The last ten seconds.

    Standing standing = Standing::None;

    bool isLarge = false; ///< The player needs it while steering.
    bool isOut = false;   ///< Its snake has crashed.

    std::optional<Medal> medal{}; ///< For Field::Medal.

    friend bool operator==(const PanelRow&, const PanelRow&) = default;
};

struct KeyHint {
    Text keys;
    Text action;

    std::optional<Action> performs{}; ///< What a click on the hint does, if anything.

    friend bool operator==(const KeyHint&, const KeyHint&) = default;
};

/// An end that deserves a celebration.
enum class Feat : std::uint8_t { NewBest, Stars, WonMatch, BeatGhost, FilledBoard, Medal, Finale };

/// What is said while the game stands still, as a puzzle in steps always does.
/// The detail and the prompt may be empty.
struct Banner {
    Text title;
    Text detail;
    Text prompt;
    std::optional<int> stars;  ///< Out of three, for a level just passed.
    std::vector<Text> facts{}; ///< What else matters of a result, a line each.
    std::optional<Feat> feat{};
    bool isHeadline = false;      ///< The title goes across the board too, to be read from afar.
    std::optional<Medal> medal{}; ///< That a daily challenge has just won.
    Text narration{};             ///< Only for a screen reader.

    friend bool operator==(const Banner&, const Banner&) = default;
};

} // namespace snake
