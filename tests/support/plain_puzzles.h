#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Random puzzles, and the plain breadth-first search that the solver is checked and timed against.
// It is written from the manual, and shares no code with the game.

namespace snake::test {

/// It has at most 127 cells.
struct PlainPuzzle {
    std::vector<std::string> rows;
    int length = 1;
    int goal = 0; ///< 0 for all the food.

    /// As a `.snakemap` that is played in steps.
    [[nodiscard]] std::string text() const;
};

/// At most 6×5, with any of the pieces, portals and open edges.
[[nodiscard]] PlainPuzzle smallPuzzle(std::uint64_t seed);

/// A walled room of 10×7 with one or two boxes, two to four foods, a door and often an exit.
[[nodiscard]] PlainPuzzle roomPuzzle(std::uint64_t seed);

struct PlainAnswer {
    std::optional<int> moves; ///< The fewest that pass.
    std::size_t states = 0;
};

/// Goes on from the moves in `opening`, which are some of `URDL` and not blocked.
[[nodiscard]] PlainAnswer searchPlainly(const PlainPuzzle& puzzle, std::string_view opening = {});

} // namespace snake::test
