#pragma once

#include "core/profile/scores/stored_game.h"

#include <span>
#include <vector>

namespace snake {

struct Statistics {
    /// A labelled figure, such as "Games: 12" or "Hit a wall: 7".
    struct Figure {
        Text label;
        Text value;
    };

    /// How many games ended in one way.
    struct Ending {
        Text label;
        int games = 0;
    };

    struct Score {
        std::chrono::sys_seconds date{};
        Points points = 0;
        Mode mode = Mode::Classic;
    };

    int games = 0;
    std::int64_t food = 0;
    Milliseconds timePlayed{0};
    Points bestScore = 0;
    int longestSnake = 0;
    int sprintsFinished = 0;

    /// One for each Cause of death, then won, out of time and abandoned.
    std::vector<Ending> endings;

    /// Of the ranked modes, oldest first, to plot.
    std::vector<Score> scores;

    /// The five that head the page.
    [[nodiscard]] std::vector<Figure> figures() const;
};

[[nodiscard]] Statistics statisticsOf(std::span<const StoredGame> games);

} // namespace snake
