#pragma once

#include "core/ai/search/budget.h"
#include "core/model/position.h"

#include <cstdint>
#include <vector>

namespace snake {

/// Whether one snake can fill a map under the `classic` rules, with no twists.
///
/// A snake that has won lies along a Hamiltonian path of the food cells. So the answer is No only
/// if there is no such path or the snake cannot get to it, and Yes if it can get on to a
/// Hamiltonian cycle wherever the food falls. Between the two lie maps that have a path and no
/// cycle, where a win depends on the food.
struct FillProof {
    enum class Answer : std::uint8_t { Yes, No, Unknown };

    /// Each says what `faults` holds.
    enum class Reason : std::uint8_t {
        Cycle, ///< Yes. No faults.

        // No: no game can be won, wherever the food falls.
        Trapped,  ///< The snake cannot get from its start to all the food. The start.
        Colours,  ///< One chequerboard colour has `count` more cells, 2 or more. Those of it.
        DeadEnds, ///< `count` parts, 3 or more, each have one cell as the only way in. Those parts.
        Crowded,  ///< Some cells have too few neighbours between them to be passed. Those cells.
        NoPath,   ///< Every path was tried. No faults.

        // Unknown: there is certainly no cycle, but a game may still be won.
        OneOver,    ///< One colour has one more cell, as on an odd by odd field. No faults.
        Bottleneck, ///< Some cells are the only way between two parts. Those cells.
        NoCycle,    ///< For another reason. The crowded cells, if it is that.

        // Unknown.
        NoWayOn,   ///< There is a cycle, but no safe way on to it was found. The start.
        Undecided, ///< The search ended first. No faults.
    };

    Reason reason = Reason::Undecided;
    /// With Yes: every food cell once, each one move from the last and the first from the end.
    std::vector<Cell> cycle{};
    std::vector<Cell> faults{}; ///< In reading order.
    int count = 0;

    [[nodiscard]] Answer answer() const
    {
        if (reason == Reason::Cycle) {
            return Answer::Yes;
        }
        return reason <= Reason::NoPath ? Answer::No : Answer::Unknown;
    }
};

/// `map` is playable. With no deadline it does a fixed amount of work, under a second's on a map of
/// the default size, and the result depends on the map alone.
[[nodiscard]] FillProof proveFillable(const Map& map, const Budget& budget = {});

/// Whether the answer is No for a reason that is quick to find. It does not look for a cycle.
[[nodiscard]] bool isPlainlyUnfillable(const Position& position);

} // namespace snake
