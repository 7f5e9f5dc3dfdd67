#pragma once

#include "core/profile/scores/stored_game.h"

#include <span>

namespace snake {

enum class ScoreColumn : std::uint8_t { Rank, Name, Score, Length, Time, Date, Moves, Eaten };

/// The rank, the name, what the mode ranks by, and then the rest.
[[nodiscard]] std::span<const ScoreColumn> columnsOf(Mode mode);

/// A row of a high-score table, as both editions show it.
struct RankedGame {
    enum class Kind : std::uint8_t {
        Ranked,
        Race,      ///< Against the ranked row above it.
        KnownFood, ///< A chosen seed, or a race against a game that is not in the table.
    };

    int rank = 0;
    StoredGame game;
    Kind kind = Kind::Ranked;

    /// Not so on known food, nor for a level that was failed.
    [[nodiscard]] bool hasRank() const;
    [[nodiscard]] Text textIn(ScoreColumn column) const;
    /// The one that it ranks by.
    [[nodiscard]] ScoreColumn decidingColumn() const { return columnsOf(game.mode)[2]; }
};

[[nodiscard]] Text titleOf(ScoreColumn column);

} // namespace snake
