#include "core/profile/scores/ranked_game.h"

#include "core/model/enum_table.h"
#include "core/platform/system.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake {

std::array<ScoreColumn, kScoreColumns.size()> columnsOf(Mode mode)
{
    std::array columns = kScoreColumns;
    if (presetOf(mode).mapOrigin == MapOrigin::Level) {
        std::ranges::replace(columns, ScoreColumn::Score, ScoreColumn::Moves);
        std::ranges::replace(columns, ScoreColumn::Length, ScoreColumn::Eaten);
    }
    return columns;
}

Text RankedGame::textIn(ScoreColumn column) const
{
    switch (column) {
    case ScoreColumn::Rank: return Text(rank);
    case ScoreColumn::Name: return nameOfPlayer(game.player);
    case ScoreColumn::Score: return Text(game.outcome.score);
    case ScoreColumn::Length: return Text(game.outcome.length);
    case ScoreColumn::Time:
        return isSprint(game.mode) ? resultOf(game) : Text(clockText(game.outcome.elapsed));
    case ScoreColumn::Date: return Text(localTimeText(game.date));
    case ScoreColumn::Moves:
        return game.outcome.status == Status::Won
                   ? Text(game.outcome.ticks)
                   : message("a level that was not passed, in a narrow column", "Failed");
    case ScoreColumn::Eaten: return Text(game.outcome.eaten);
    }
    std::unreachable();
}

ScoreColumn RankedGame::decidingColumn() const
{
    return isSprint(game.mode) ? ScoreColumn::Time
                               : columnsOf(game.mode)[std::to_underlying(ScoreColumn::Score)];
}

Text titleOf(ScoreColumn column)
{
    using enum ScoreColumn;
    static constexpr EnumTable<ScoreColumn, Message> kTitles({{Rank, msg::kRank},
                                                              {Name, msg::kName},
                                                              {Score, msg::kScore},
                                                              {Length, msg::kLength},
                                                              {Time, msg::kTime},
                                                              {Date, msg::kDate},
                                                              {Moves, msg::kMoves},
                                                              {Eaten, message("Eaten")}});
    return kTitles[column];
}

std::vector<RankedGame> withRanks(std::vector<StoredGame> games, int firstRank)
{
    std::vector<RankedGame> rows;
    rows.reserve(games.size());
    for (StoredGame& game : games) {
        rows.push_back({firstRank++, std::move(game)});
    }
    return rows;
}

std::strong_ordering compareIn(ScoreColumn column, const RankedGame& a, const RankedGame& b)
{
    switch (column) {
    case ScoreColumn::Rank: return a.rank <=> b.rank;
    case ScoreColumn::Name: return asciiLowered(a.game.player) <=> asciiLowered(b.game.player);
    case ScoreColumn::Score: return a.game.outcome.score <=> b.game.outcome.score;
    case ScoreColumn::Length: return a.game.outcome.length <=> b.game.outcome.length;
    case ScoreColumn::Time: return a.game.outcome.elapsed <=> b.game.outcome.elapsed;
    case ScoreColumn::Date: return a.game.date <=> b.game.date;
    case ScoreColumn::Moves: return sortKeyOf(b.game) <=> sortKeyOf(a.game);
    case ScoreColumn::Eaten: return a.game.outcome.eaten <=> b.game.outcome.eaten;
    }
    std::unreachable();
}

} // namespace snake
