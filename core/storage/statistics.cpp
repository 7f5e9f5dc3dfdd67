#include "core/storage/statistics.h"

#include "core/model/enum_table.h"
#include "core/session/game_choice.h"
#include "core/text/names.h"

#include <algorithm>

namespace snake {
namespace {

constexpr EnumTable<Cause, Message> kDeaths({
    {Cause::Wall, message("Hit a wall")},
    {Cause::Self, message("Ran into yourself")},
    {Cause::Snake, message("Hit another snake")},
    {Cause::Poison, message("Ate poison")},
});
constexpr std::array kOtherEndings{message("Won"), message("Out of time"), message("Abandoned")};

/// The place in Statistics::endings.
std::size_t endingOf(const Outcome& outcome)
{
    constexpr std::size_t kWon = enumCount<Cause>();
    constexpr std::size_t kOutOfTime = kWon + 1;
    constexpr std::size_t kAbandoned = kWon + 2;
    switch (outcome.status) {
    // A snake that is alive can still lose a match, to a longer one.
    case Status::Dead: return outcome.cause ? std::to_underlying(*outcome.cause) : kOutOfTime;
    case Status::Won: return kWon;
    case Status::TimeUp: return kOutOfTime;
    case Status::Running:
    case Status::Abandoned: break;
    }
    return kAbandoned;
}

} // namespace

std::vector<Statistics::Figure> Statistics::figures() const
{
    return {{message("Games"), Text(games)},
            {message("Food eaten"), Text(food)},
            {message("Time played"), Text(clockText(timePlayed))},
            {message("Best score"), Text(bestScore)},
            {message("Longest snake"), Text(longestSnake)}};
}

Statistics statisticsOf(std::span<const StoredGame> games)
{
    Statistics statistics;
    for (const Message& label : kDeaths.values()) {
        statistics.endings.push_back({label});
    }
    for (const Message& label : kOtherEndings) {
        statistics.endings.push_back({label});
    }
    for (const StoredGame& game : games) {
        const Outcome& outcome = game.outcome;
        ++statistics.games;
        ++statistics.endings[endingOf(outcome)].games;
        statistics.food += outcome.eaten;
        statistics.timePlayed += outcome.elapsed;
        if (presetOf(game.mode).ranked) {
            statistics.longestSnake = std::max(statistics.longestSnake, outcome.length);
        }
        if (presetOf(game.mode).ranked && !isSprint(game.mode)) {
            statistics.bestScore = std::max(statistics.bestScore, outcome.score);
            statistics.scores.push_back({game.date, outcome.score, game.mode});
        }
    }
    std::ranges::stable_sort(statistics.scores, {}, &Statistics::Score::date);
    return statistics;
}

} // namespace snake
