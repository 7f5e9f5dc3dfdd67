#include "core/screens/hud/panel.h"

#include "core/screens/hud/banners.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/library.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

#include <algorithm>

namespace snake {
namespace {

using Field = PanelRow::Field;
using Meter = PanelRow::Meter;

PanelRow large(PanelRow row)
{
    row.isLarge = true;
    return row;
}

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
    return {.field = Field::Time,
            .label = msg::kTimeLeft,
            .value = Text(clockText(seconds)),
            .meter = Meter{Milliseconds(seconds).count(), limit->count()},
            .isUrgent = seconds <= std::chrono::seconds(10),
            .isLarge = true};
}

/// The moves that are left for the most stars that can still be had, if there is such a limit.
std::optional<PanelRow> starRow(const Game& game)
{
    const std::optional<StarMoves> stars = game.setup().map.info.stars;
    if (!stars || game.ticks() > stars->twoStars || !twistsAddedToLevel(game.setup()).empty()) {
        return std::nullopt;
    }
    const bool mayGetThree = game.ticks() <= stars->threeStars;
    const Tick limit = mayGetThree ? stars->threeStars : stars->twoStars;
    const Tick left = limit - game.ticks();
    if (game.rules().pace == Pace::Steps) { // No count down, since moves can be taken back.
        return PanelRow{Field::StarLimit, message("Moves for %1★")(mayGetThree ? 3 : 2),
                        Text(limit)};
    }
    return PanelRow{Field::StarLimit, message("Moves left (%1★)")(mayGetThree ? 3 : 2), Text(left),
                    Meter{left, limit}};
}

/// With what it has swallowed, as when a round is decided.
PanelRow snakeRow(const Snake& snake, Text name)
{
    return {.field = Field::Player,
            .label = std::move(name),
            .value = snake.alive() ? Text(snake.length() + snake.growth()) : Text("–"),
            .snake = snake.id(),
            .isOut = !snake.alive()};
}

/// What a level asks for next: its food, or else its exit.
PanelRow goalRow(const Game& game, int goal)
{
    if (game.position().isExitOpen()) {
        return {Field::Exit, message("of a level", "Exit"), message("an exit", "Open"),
                goal > 0 ? std::optional(Meter{goal, goal}) : std::nullopt};
    }
    const int eaten = game.tally().eaten;
    return {Field::Goal, message("Food left"), Text(goal - eaten), Meter{eaten, goal}};
}

std::optional<PanelRow> keysRow(const Game& game)
{
    const Position& position = game.position();
    int all = 0;
    int taken = 0;
    for (const DoorColour colour : kEnumerators<DoorColour>) {
        const Tile key = Tile::of(TileKind::Key, colour);
        for (const Cell cell : position.board().cellsOf(key)) {
            ++all;
            taken += position.tileAt(cell) == key ? 0 : 1;
        }
    }
    return all > 0 && position.isPuzzle()
               ? std::optional(
                     PanelRow{Field::Keys, message("for doors", "Keys"), msg::kOutOf(taken, all)})
               : std::nullopt;
}

std::vector<PanelRow> levelRows(const Session& session, int goal)
{
    const Game& game = session.game();
    const bool isTimeless = game.rules().pace == Pace::Steps;
    const bool isPassed = game.status() == Status::Won;
    const PanelRow moves{Field::Moves, msg::kMoves, Text(game.ticks())};
    std::vector<PanelRow> rows{large(isPassed || isTimeless ? moves : goalRow(game, goal))};
    if (game.rules().rivalsRace) {
        const int eaten = game.tally(leadingRival(game)).eaten;
        rows.push_back({.field = Field::Rival,
                        .label = message("A rival needs"),
                        .value = Text(std::max(0, goal - eaten)),
                        .meter = Meter{std::min(eaten, goal), goal},
                        .isUrgent = eaten > game.tally().eaten && game.tally().eaten < goal});
    }
    if (const Targets& targets = session.targets(); targets.best && targets.record.moves) {
        rows.push_back({Field::Best, message("Best moves (%1★)")(targets.record.stars),
                        Text(*targets.record.moves)});
    }
    const std::optional<PanelRow> stars = starRow(game);
    if (stars) {
        rows.push_back(isTimeless ? *stars : large(*stars));
    }
    if (!isPassed && isTimeless) {
        rows.push_back(goalRow(game, goal));
    } else if (!isPassed) {
        rows.push_back(stars ? moves : large(moves));
    }
    if (const std::optional<PanelRow> keys = keysRow(game)) {
        rows.push_back(*keys);
    }
    if (session.hintsTaken() > 0) {
        rows.push_back({Field::Hints, message("Hints"), Text(session.hintsTaken())});
    }
    if (!isTimeless) {
        rows.push_back(speedRow(game));
        rows.push_back(timeRow(game));
    }
    if (game.rules().snakes > 1) {
        rows.push_back(snakeRow(game.snake(), session.tagOf(kFirstSnake)));
    }
    return rows;
}

void addArcadeRows(std::vector<PanelRow>& rows, const Game& game, const Arcade& arcade)
{
    rows.push_back({Field::Multiplier, msg::kMultiplier, msg::kTimes(arcade.multiplier()),
                    Meter{arcade.comboTicksLeft(), arcade.comboWindow()}});
    if (const auto& bonus = game.position().bonus()) {
        const auto left =
            std::chrono::ceil<std::chrono::seconds>(bonus->ticksLeft * game.interval());
        rows.push_back({Field::Bonus, msg::kBonusNames[bonusIndexOf(bonus->kind)],
                        message("%1 s")(left.count()), Meter{bonus->ticksLeft, bonus->lifetime}});
    }
}

std::vector<PanelRow> matchRows(const Session& session, int roundsToWin)
{
    const Game& game = session.game();
    std::vector<PanelRow> rows{
        timeRow(game),
        {Field::Round, msg::kRoundNumber(game.round()), message("%1★ to win")(roundsToWin)}};
    for (const Snake& snake : game.position().snakes()) {
        PanelRow row = snakeRow(snake, session.tagOf(snake.id()));
        const int won = game.tally(snake.id()).roundsWon;
        row.meter = Meter{won, roundsToWin};
        if (won > 0) {
            row.value = message("%1★ %2")(won, row.value);
        }
        rows.push_back(std::move(row));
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
        large({Field::Stopwatch, msg::kTime, Text(stopwatchText(game.elapsed()))}),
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

/// The medal to play for, or the gold once it is won.
PanelRow medalRow(const MedalScores& medals, Points score)
{
    const std::optional<Medal> next = medals.nextAfter(score);
    const Medal medal = next.value_or(Medal::Gold);
    const Points needed = medals.of(medal);
    return {.field = Field::Medal,
            .label = next ? message("%1 at")(nameOf(medal)) : message("%1 won")(nameOf(medal)),
            .value = Text(needed),
            .meter = Meter{std::min(score, needed), needed},
            .isLarge = true,
            .medal = medal};
}

std::vector<PanelRow> dailyRows(const Game& game, const MedalScores& medals,
                                std::optional<Points> best)
{
    const Points score = game.tally().score;
    std::vector<PanelRow> rows{large({Field::Score, msg::kScore, Text(score)}),
                               medalRow(medals, score)};
    if (best) {
        rows.push_back({Field::Best, msg::kBest, Text(std::max(*best, score))});
    }
    rows.push_back(speedRow(game));
    rows.push_back(timeRow(game));
    return rows;
}

std::vector<PanelRow> scoreRows(const Game& game, std::optional<Points> best)
{
    const Points score = game.tally().score;
    std::vector<PanelRow> rows{large({Field::Score, msg::kScore, Text(score)})};
    if (best) {
        rows.push_back(large({Field::Best, msg::kBest, Text(std::max(*best, score))}));
    }
    rows.push_back({Field::FoodPoints, msg::kFoodPoints, Text(game.foodPoints())});
    rows.push_back({Field::Length, msg::kLength, Text(game.snake().length())});
    rows.push_back(speedRow(game));
    rows.push_back(timeRow(game));
    return rows;
}

PanelRow ghostRow(const Game& ghost, const Recording& recording)
{
    if (ghost.rules().pace == Pace::Steps && recording.outcome.status == Status::Won) {
        return {Field::Ghost, nameOfGhost(recording),
                plural("%1 move", "%1 moves")(recording.outcome.ticks)};
    }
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
    } else if (const auto goal = game.rules().goal) {
        rows = levelRows(session, *goal);
    } else if (const auto medals = medalsOf(game.setup())) {
        rows = dailyRows(game, *medals, targets.best);
    } else {
        rows = scoreRows(game, targets.best);
    }
    if (const auto& arcade = game.arcade()) {
        addArcadeRows(rows, game, *arcade);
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
    if (const std::optional<LevelRef> level = levelOf(setup)) {
        return msg::kLevelNumber(level->number);
    }
    return presetOf(setup.mode).mapOrigin == MapOrigin::Level ? Text(msg::library::kLevel)
                                                              : nameOf(setup.mode);
}

} // namespace snake
