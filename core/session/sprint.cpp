#include "core/session/sprint.h"

#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "core/text/numbers.h"

#include <algorithm>

namespace snake {

namespace {

int splitsReachedIn(const Game& game)
{
    return game.status() == Status::Won ? splitCountOf(game)
                                        : static_cast<int>(game.splits().size());
}

std::optional<Milliseconds> timeAt(std::span<const Milliseconds> splits, int index)
{
    return index < std::ssize(splits) ? std::optional(splits[static_cast<std::size_t>(index)])
                                      : std::nullopt;
}

struct SplitTimes {
    std::optional<Milliseconds> own;
    std::optional<Milliseconds> rival;

    [[nodiscard]] std::optional<Milliseconds> lead() const
    {
        return own && rival ? std::optional(*rival - *own) : std::nullopt;
    }
};

/// Finish is compared with finish, since one board may be full after fewer foods than another.
SplitTimes timesAt(const Game& game, const SprintRun& rival, int index)
{
    if (index + 1 < splitCountOf(game)) {
        return {timeAt(game.splits(), index), timeAt(rival.splits, index)};
    }
    return {game.status() == Status::Won ? std::optional(game.elapsed()) : std::nullopt,
            rival.finish};
}

SplitRow splitRowAt(const Game& game, const SprintRun& rival, int index)
{
    const SplitTimes times = timesAt(game, rival, index);
    SplitRow row{.foods = std::min((index + 1) * kFoodsPerSplit, goalOf(game)),
                 .standing = standingOf(times.lead()),
                 .isReached = times.own.has_value()};
    if (const auto shown = times.own ? times.own : times.rival) {
        row.time = Text(stopwatchText(*shown));
    }
    if (const auto lead = times.lead()) {
        const std::string sign = row.standing == Standing::Ahead ? "-" : "+";
        row.lead = Text((row.standing == Standing::Level ? "" : sign) + marginText(*lead));
    }
    return row;
}

std::string hundredthsOf(Milliseconds time)
{
    return "." + zeroPadded(time.count() % 1000 / 10, 2);
}

} // namespace

SprintRun runOf(const Game& game)
{
    return {{game.splits().begin(), game.splits().end()},
            game.status() == Status::Won ? std::optional(game.elapsed()) : std::nullopt};
}

std::optional<std::span<const Milliseconds>> splitTimesOf(const Game& game)
{
    return isSprint(game.setup().mode) ? std::optional<std::span<const Milliseconds>>(game.splits())
                                       : std::nullopt;
}

int goalOf(const Game& game)
{
    const int eaten = game.tally().eaten;
    if (const auto goal = game.rules().goal; goal || game.status() == Status::Won) {
        return goal.value_or(eaten);
    }
    const Position& position = game.position();
    const int floor = position.foodCells().count() - static_cast<int>(position.addedWalls().size());
    const int room = floor - game.snake().length() - game.snake().growth();
    return eaten + std::max(1, room);
}

int splitCountOf(const Game& game)
{
    // Walls can fill the board short of the goal.
    const int foods = game.status() == Status::Won ? game.tally().eaten : goalOf(game);
    return (foods + kFoodsPerSplit - 1) / kFoodsPerSplit;
}

std::vector<SplitRow> splitsOf(const Game& game, const SprintRun& rival, int count)
{
    const int reached = splitsReachedIn(game);
    const int shown = std::min(count, reached);
    std::vector<SplitRow> rows;
    for (int row = 1; row <= shown; ++row) {
        rows.push_back(splitRowAt(game, rival, row * reached / shown - 1));
    }
    return rows;
}

std::vector<SplitRow> shownSplitsOf(const Game& game, const SprintRun& rival)
{
    if (!isSprint(game.setup().mode)) {
        return {};
    }
    if (game.isOver()) {
        return splitsOf(game, rival, kShownSplits);
    }
    const int end = std::min(splitCountOf(game), std::max(kShownSplits, splitsReachedIn(game) + 1));
    std::vector<SplitRow> rows;
    for (int index = std::max(0, end - kShownSplits); index < end; ++index) {
        rows.push_back(splitRowAt(game, rival, index));
    }
    return rows;
}

std::optional<Milliseconds> leadOver(const SprintRun& rival, const Game& game)
{
    const int reached = splitsReachedIn(game);
    return reached > 0 ? timesAt(game, rival, reached - 1).lead() : std::nullopt;
}

Standing standingOf(std::optional<Milliseconds> lead)
{
    if (!lead || lead->count() == 0) {
        return lead ? Standing::Level : Standing::None;
    }
    return lead->count() > 0 ? Standing::Ahead : Standing::Behind;
}

std::string stopwatchText(Milliseconds time)
{
    return clockText(time) + hundredthsOf(time);
}

std::string marginText(Milliseconds lead)
{
    const Milliseconds margin = std::chrono::abs(lead);
    return margin < std::chrono::minutes(1)
               ? std::to_string(margin.count() / 1000) + hundredthsOf(margin)
               : stopwatchText(margin);
}

Text nameOfSprint(std::optional<int> goal)
{
    return goal ? message("Sprint to %1")(*goal) : message("Sprint, all foods");
}

Text nameOfGoal(std::optional<int> goal)
{
    return goal ? msg::kNumberOfFoods(*goal) : message("All foods");
}

} // namespace snake
