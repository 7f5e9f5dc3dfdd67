#include "core/profile/scores/statistics.h"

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
constexpr std::array kOtherEndings{message("Won"), message("Out of time"),
                                   message("Beaten by a rival"), message("Abandoned")};

/// The place in Statistics::endings.
std::size_t endingOf(const Outcome& outcome)
{
    constexpr std::size_t kWon = enumCount<Cause>();
    constexpr std::size_t kOutOfTime = kWon + 1;
    constexpr std::size_t kBeaten = kWon + 2;
    constexpr std::size_t kAbandoned = kWon + 3;
    switch (outcome.status) {
    // A snake that is alive can still lose a match, to a longer one.
    case Status::Dead: return outcome.cause ? std::to_underlying(*outcome.cause) : kOutOfTime;
    case Status::Won: return kWon;
    case Status::Beaten: return kBeaten;
    case Status::TimeUp: return kOutOfTime;
    case Status::Running:
    case Status::Abandoned: break;
    }
    return kAbandoned;
}

} // namespace

std::vector<Statistics::Figure> Statistics::figures() const
{
    // A sprint has no score, and neither a match nor practice sets a record.
    const Text none("–");
    const Figure best =
        scores.empty() && sprintsFinished > 0
            ? Figure{message("Sprints finished"), Text(sprintsFinished)}
            : Figure{message("Best score"), scores.empty() ? none : Text(bestScore)};
    return {{message("Games"), Text(games)},
            {message("Food eaten"), Text(food)},
            {message("Time played"), Text(clockText(timePlayed))},
            best,
            {message("Longest snake"), longestSnake == 0 ? none : Text(longestSnake)}};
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
        if (isSprint(game.mode)) {
            statistics.sprintsFinished += outcome.status == Status::Won ? 1 : 0;
        } else if (presetOf(game.mode).ranked && game.pace != Pace::Steps) {
            statistics.bestScore = std::max(statistics.bestScore, outcome.score);
            statistics.scores.push_back({game.date, outcome.score, game.mode});
        }
    }
    std::ranges::stable_sort(statistics.scores, {}, &Statistics::Score::date);
    return statistics;
}

} // namespace snake
