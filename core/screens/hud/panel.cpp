#include "core/screens/hud/panel.h"

#include "core/screens/hud/banners.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

#include <algorithm>

namespace snake {
namespace {

using Field = PanelRow::Field;
using Meter = PanelRow::Meter;

PanelRow speedRow(const Game& game)
{
    if (const auto& arcade = game.arcade()) {
        const int slow = arcade->slowTicksLeft();
        const std::int64_t tenths = 10'000 / game.interval().count();
        return {Field::Speed, slow > 0 ? message("Slowed") : msg::kSpeed,
                message("%1.%2 moves/s")(tenths / 10, tenths % 10),
                slow > 0 ? std::optional(Meter{slow, Arcade::kSlowTicks}) : std::nullopt};
    }
    if (game.rules().pace == Pace::Dash) {
        return {Field::Speed, msg::kSpeed, game.isDashing() ? msg::kDashing : msg::kWalking};
    }
    const int gear = game.gear().number();
    return {Field::Speed, msg::kSpeed, msg::kGearSpeed(gear), Meter{gear, kGearNumber.max}};
}

PanelRow timeRow(const Game& game)
{
    const std::optional<Milliseconds> left = game.timeLeft();
    const std::optional<Milliseconds> limit = game.rules().timeLimit;
    if (!left || !limit) {
        return {Field::Time, msg::kTime, Text(clockText(game.elapsed()))};
    }
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(*left);
    return {Field::Time,
            msg::kTimeLeft,
            Text(clockText(seconds)),
            Meter{Milliseconds(seconds).count(), limit->count()},
            std::nullopt,
            seconds <= std::chrono::seconds(10)};
}

void addLevelRows(std::vector<PanelRow>& rows, const Game& game, int goal)
{
    const int eaten = game.tally().eaten;
    rows.push_back({Field::Goal, msg::kGoal, msg::kOutOf(eaten, goal), Meter{eaten, goal}});
    rows.push_back({Field::Moves, msg::kMoves, Text(game.ticks())});
    if (const std::optional<StarMoves> stars = game.setup().map.info.stars;
        stars && twistsAddedToLevel(game.setup()).empty()) {
        const bool mayGetThree = game.ticks() <= stars->threeStars;
        const Tick limit = mayGetThree ? stars->threeStars : stars->twoStars;
        rows.push_back({Field::StarLimit,
                        mayGetThree ? message("3 stars within") : message("2 stars within"),
                        Text(limit), Meter{std::max<Tick>(0, limit - game.ticks()), limit}});
    }
}

void addArcadeRows(std::vector<PanelRow>& rows, const Game& game, const Arcade& arcade)
{
    rows.push_back({Field::Multiplier, msg::kMultiplier, msg::kTimes(arcade.multiplier()),
                    Meter{arcade.comboTicksLeft(), arcade.comboWindow()}});
    if (const auto& bonus = game.position().bonus()) {
        rows.push_back({Field::Bonus, msg::kBonusNames[bonusIndexOf(bonus->kind)],
                        message("gone in %1")(bonus->ticksLeft),
                        Meter{bonus->ticksLeft, bonus->lifetime}});
    }
}

std::vector<PanelRow> matchRows(const Session& session, int roundsToWin)
{
    const Game& game = session.game();
    std::vector<PanelRow> rows{{Field::Round, msg::kRound, Text(game.round())}, timeRow(game)};
    for (const Snake& snake : game.position().snakes()) {
        const int won = game.tally(snake.id()).roundsWon;
        rows.push_back({Field::Player, session.nameOf(snake.id()), msg::kOutOf(won, roundsToWin),
                        Meter{won, roundsToWin}, snake.id()});
    }
    return rows;
}

PanelRow leadRow(std::optional<Milliseconds> lead)
{
    PanelRow row{.field = Field::Lead,
                 .value = Text(lead ? marginText(*lead) : "–"),
                 .standing = standingOf(lead)};
    switch (row.standing) {
    case Standing::None: row.label = message("sprint", "Lead"); break;
    case Standing::Ahead: row.label = message("Ahead by"); break;
    case Standing::Level: row.label = message("A tie"); break;
    case Standing::Behind: row.label = message("Behind by"); break;
    }
    return row;
}

std::vector<PanelRow> sprintRows(const Game& game)
{
    const int eaten = game.tally().eaten;
    const int goal = goalOf(game);
    std::vector<PanelRow> rows{
        {Field::Stopwatch, msg::kTime, Text(stopwatchText(game.elapsed()))},
        {Field::Goal, msg::kGoal, msg::kOutOf(eaten, goal), Meter{eaten, goal}}};
    if (game.gear() != presetOf(game.setup().mode).rules.gear) {
        rows.push_back({Field::Speed, msg::kSpeed, msg::kGearSpeed(game.gear().number())});
    }
    return rows;
}

/// Puts the lead over `rival` under the time, and the player's best and attempt after the foods.
void addHistory(std::vector<PanelRow>& rows, const Game& game, const SprintHistory& history,
                const SprintRun& rival)
{
    auto place =
        rows.insert(rows.begin() + 2, {Field::Attempt, message("Attempt"), Text(history.attempt)});
    if (const auto best = history.best.finish) {
        rows.insert(place, {Field::Best, msg::kBest, Text(stopwatchText(*best))});
    }
    if (rival.finish || !rival.splits.empty()) {
        rows.insert(rows.begin() + 1, leadRow(leadOver(rival, game)));
    }
}

std::vector<PanelRow> scoreRows(const Game& game, std::optional<Points> best,
                                const LevelRecord& record)
{
    std::vector<PanelRow> rows{{Field::Score, msg::kScore, Text(game.tally().score)}};
    if (best && record.moves) {
        rows.push_back(
            {Field::Best, message("Best moves (%1★)")(record.stars), Text(*record.moves)});
    } else if (best && !game.rules().goal) {
        rows.push_back({Field::Best, msg::kBest, Text(std::max(*best, game.tally().score))});
    }
    if (const auto goal = game.rules().goal) {
        addLevelRows(rows, game, *goal);
    }
    rows.push_back({Field::FoodPoints, msg::kFoodPoints, Text(game.foodPoints())});
    rows.push_back({Field::Length, msg::kLength, Text(game.snake().length())});
    rows.push_back(speedRow(game));
    rows.push_back(timeRow(game));
    if (const auto& arcade = game.arcade()) {
        addArcadeRows(rows, game, *arcade);
    }
    return rows;
}

PanelRow ghostRow(const Game& ghost, const Recording& recording)
{
    const bool isByFoods = isSprint(ghost.setup().mode) || ghost.rules().goal;
    return {Field::Ghost, nameOfGhost(recording),
            isByFoods ? msg::kOutOf(ghost.tally().eaten, goalOf(ghost))
                      : Text(ghost.tally().score)};
}

} // namespace

std::vector<PanelRow> panelOf(const Session& session)
{
    const Game& game = session.game();
    const Targets& targets = session.targets();
    std::vector<PanelRow> rows;
    if (const auto roundsToWin = game.rules().roundsToWin) {
        rows = matchRows(session, *roundsToWin);
    } else if (isSprint(game.setup().mode)) {
        rows = sprintRows(game);
    } else {
        rows = scoreRows(game, targets.best, targets.record);
    }
    if (targets.history) {
        addHistory(rows, game, *targets.history, targets.runToBeat());
    }
    if (const Game* ghost = session.ghost()) {
        rows.push_back(ghostRow(*ghost, *targets.ghost));
    }
    if (const std::optional<WatchSpeed> speed = session.watchSpeed()) {
        const auto progress = [&game](Tick last) {
            return Meter{game.ticks(), std::max<Tick>(1, last)};
        };
        rows.push_back({Field::WatchSpeed, msg::kWatchSpeed, speed->label(),
                        session.replayLength().transform(progress)});
    }
    return rows;
}

std::vector<SplitRow> splitsOf(const Session& session)
{
    return shownSplitsOf(session.game(), session.targets().runToBeat());
}

Text headingOf(const GameSetup& setup)
{
    if (setup.people() == 0) {
        return nameOf(setup.controllerOf(kFirstSnake));
    }
    if (isSprint(setup.mode)) {
        return nameOfSprint(setup.rules.goal);
    }
    const std::optional<LevelRef> level = levelOf(setup);
    return level ? msg::kLevelNumber(level->number) : nameOf(setup.mode);
}

} // namespace snake
