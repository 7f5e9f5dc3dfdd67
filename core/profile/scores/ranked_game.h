#pragma once

#include "core/profile/scores/stored_game.h"

#include <array>
#include <compare>

namespace snake {

enum class ScoreColumn : std::uint8_t { Rank, Name, Score, Length, Time, Date, Moves, Eaten };

inline constexpr std::array kScoreColumns{ScoreColumn::Rank,  ScoreColumn::Name,
                                          ScoreColumn::Score, ScoreColumn::Length,
                                          ScoreColumn::Time,  ScoreColumn::Date};

/// kScoreColumns, except that a level has what it ranks by in the place of the score and length.
[[nodiscard]] std::array<ScoreColumn, kScoreColumns.size()> columnsOf(Mode mode);

/// A row of a high-score table, as both editions show it.
struct RankedGame {
    int rank = 0;
    StoredGame game;

    [[nodiscard]] Text textIn(ScoreColumn column) const;
    /// The one that it ranks by.
    [[nodiscard]] ScoreColumn decidingColumn() const;
};

[[nodiscard]] Text titleOf(ScoreColumn column);

/// `games` are in order of rank, from `firstRank` on.
[[nodiscard]] std::vector<RankedGame> withRanks(std::vector<StoredGame> games, int firstRank = 1);

/// From the smallest, the earliest, or A in either case.
[[nodiscard]] std::strong_ordering compareIn(ScoreColumn column, const RankedGame& a,
                                             const RankedGame& b);

} // namespace snake
