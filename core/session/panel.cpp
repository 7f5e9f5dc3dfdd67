#include "core/session/panel.h"

#include "core/session/game_choice.h"
#include "core/session/sprint_words.h"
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
        rows.push_back({Field::Bonus, msg::kBonusNames[bonus->kind],
                        message("gone in %1")(bonus->ticksLeft),
                        Meter{bonus->ticksLeft, bonus->lifetime}});
    }
}

std::vector<PanelRow> matchPanel(const Game& game, int roundsToWin)
{
    std::vector<PanelRow> rows{{Field::Round, msg::kRound, Text(game.round())}, timeRow(game)};
    for (const Snake& snake : game.position().snakes()) {
        const int won = game.tally(snake.id()).roundsWon;
        rows.push_back({Field::Player, nameOfSnake(game.setup(), snake.id()),
                        msg::kOutOf(won, roundsToWin), Meter{won, roundsToWin}, snake.id()});
    }
    return rows;
}

} // namespace

std::vector<PanelRow> panelOf(const Game& game, std::optional<Points> best,
                              const LevelRecord& record)
{
    if (const auto roundsToWin = game.rules().roundsToWin) {
        return matchPanel(game, *roundsToWin);
    }
    if (isSprint(game.setup().mode)) {
        return sprintRows(game);
    }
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

Text headingOf(const GameSetup& setup)
{
    if (setup.people() == 0) {
        return nameOf(setup.driverOf(kFirstSnake));
    }
    if (isSprint(setup.mode)) {
        return nameOfSprint(setup.rules.goal);
    }
    const std::optional<LevelRef> level = levelPlaceOf(setup);
    return level ? msg::kLevelNumber(level->number) : nameOf(setup.mode);
}

Text nameOfSnake(const GameSetup& setup, SnakeId id)
{
    const int number = std::to_underlying(id) + 1;
    if (setup.driverOf(id) == Driver::Person) {
        return msg::kNumberedPlayer(number);
    }
    return setup.rules.snakes - setup.people() == 1 ? message("Bot") : msg::kNumberedBot(number);
}

} // namespace snake
