#include "core/profile/scores/ranked_game.h"

#include "core/model/enum_table.h"
#include "core/platform/system.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

#include <array>

namespace snake {

std::span<const ScoreColumn> columnsOf(Mode mode)
{
    using enum ScoreColumn;
    static constexpr std::array kByScore{Rank, Name, Score, Length, Time, Date};
    static constexpr std::array kByMoves{Rank, Name, Moves, Eaten, Time, Date};
    static constexpr std::array kByTime{Rank, Name, Time, Moves, Date};
    if (isSprint(mode)) {
        return kByTime;
    }
    return presetOf(mode).mapOrigin == MapOrigin::Level ? kByMoves : kByScore;
}

bool RankedGame::hasRank() const
{
    return kind == Kind::Ranked && sortKeyOf(game).unit != SortKey::Unit::Foods;
}

Text RankedGame::textIn(ScoreColumn column) const
{
    switch (column) {
    case ScoreColumn::Rank: return hasRank() ? Text(rank) : Text("–");
    case ScoreColumn::Name:
        if (game.hints > 0) {
            return msg::kPair(nameOfPlayer(game.player), plural("%1 hint", "%1 hints")(game.hints));
        }
        if (kind == Kind::Ranked) {
            return nameOfPlayer(game.player);
        }
        return msg::kPair(nameOfPlayer(game.player),
                          kind == Kind::Race
                              ? message("after a name in the high scores", "race")
                              : message("after a name in the high scores", "known food"));
    case ScoreColumn::Score: return Text(game.outcome.score);
    case ScoreColumn::Length: return Text(game.outcome.length);
    case ScoreColumn::Time:
        if (game.pace == Pace::Steps) {
            return Text("–");
        }
        return isSprint(game.mode) ? resultOf(game) : Text(clockText(game.outcome.elapsed));
    case ScoreColumn::Date: return Text(localTimeText(game.date));
    case ScoreColumn::Moves:
        return game.outcome.status == Status::Won ? Text(game.outcome.ticks)
                                                  : shortResultOf(sortKeyOf(game));
    case ScoreColumn::Eaten: return Text(game.outcome.eaten);
    }
    std::unreachable();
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

} // namespace snake
