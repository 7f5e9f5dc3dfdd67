#include "core/storage/statistics.h"

#include "core/text/messages/storage.h"
#include "core/text/names.h"

#include <algorithm>

namespace snake {
namespace {

namespace words = msg::storage;

/// The place in words::kEndings.
std::size_t endingOf(const Outcome& outcome)
{
    switch (outcome.status) {
    // A snake that is alive can still lose a match, to a longer one.
    case Status::Dead: return outcome.cause ? std::to_underlying(*outcome.cause) : 4;
    case Status::Won: return 3;
    case Status::TimeUp: return 4;
    case Status::Running:
    case Status::Abandoned: break;
    }
    return 5;
}

} // namespace

std::vector<Statistics::Figure> Statistics::figures() const
{
    return {{words::kGames, Text(games)},
            {words::kFoodEaten, Text(food)},
            {words::kTimePlayed, Text(clockText(timePlayed))},
            {words::kBestScore, Text(bestScore)},
            {words::kLongestSnake, Text(longestSnake)}};
}

Statistics statisticsOf(std::span<const StoredGame> games)
{
    Statistics statistics;
    for (const Message& label : words::kEndings) {
        statistics.endings.push_back({label});
    }
    for (const StoredGame& game : games) {
        const Outcome& outcome = game.outcome;
        ++statistics.games;
        ++statistics.endings[endingOf(outcome)].games;
        statistics.food += outcome.eaten;
        statistics.timePlayed += outcome.elapsed;
        if (presetOf(game.mode).ranked) {
            statistics.bestScore = std::max(statistics.bestScore, outcome.score);
            statistics.longestSnake = std::max(statistics.longestSnake, outcome.length);
            statistics.scores.push_back({game.date, outcome.score, game.mode});
        }
    }
    std::ranges::stable_sort(statistics.scores, {}, &Statistics::Score::date);
    return statistics;
}

} // namespace snake
