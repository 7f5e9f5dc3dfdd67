#include "core/play/prepare_game.h"

#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/play/daily.h"
#include "core/storage/campaign.h"
#include "core/storage/map_library.h"
#include "core/storage/recording_file.h"
#include "core/text/dates.h"
#include "core/text/names.h"
#include "core/text/numbers.h"

namespace snake {
namespace {

using Preparation = std::expected<PreparedGame, Refusal>;

std::unexpected<Refusal> refuse(Refusal::Blame blame, Text reason)
{
    return std::unexpected(Refusal{blame, std::move(reason)});
}

/// What a player may choose however the rest was settled: the gear, and who steers.
void applyPreferences(GameSetup& setup, const GameChoice& choice)
{
    if (choice.gear && (setup.rules.pace == Pace::Gears || setup.rules.pace == Pace::Steady)) {
        setup.rules.gear = *choice.gear;
    }
    setup.drivers.front() = choice.autopilot ? Driver::Autopilot : Driver::Person;
}

void seatBots(GameSetup& setup, int people, int bots, Driver strength)
{
    setup.rules.snakes = people + bots;
    std::fill_n(setup.drivers.begin() + people, bots, strength);
}

Result<> settleLevel(GameSetup& setup)
{
    const MapInfo& level = setup.map.info;
    if (!level.goal) {
        return failure(message("The map \"%1\" has no goal, so it cannot be played as a level")(
            safeText(nameOf(level))));
    }
    setup.rules.goal = level.goal;
    if (level.seed) {
        setup.seed = *level.seed;
        setup.seedOrigin = SeedOrigin::Chosen;
    }
    seatBots(setup, 1, std::clamp(level.rivals, 0, kMaxSnakes - 1), Driver::EasyBot);
    return {};
}

Result<> settleFreePlay(GameSetup& setup, const GameChoice& choice)
{
    if (choice.wrap) {
        setup.map.tiles = withoutBorder(setup.map.tiles);
    }
    setup.rules.foods = choice.foods.value_or(setup.rules.foods);
    setup.rules.length = choice.length.value_or(setup.rules.length);
    if (choice.seed) {
        setup.seed = *choice.seed;
        setup.seedOrigin = SeedOrigin::Chosen;
    }
    if (presetOf(choice.mode).seating == Seating::Match) {
        const int bots = botsIn(choice);
        if (!Limits{2, kMaxSnakes}.contains(choice.players + bots)) {
            return failure(
                message("Versus takes 2 to %1 snakes, not %2")(kMaxSnakes, choice.players + bots));
        }
        seatBots(setup, choice.players, bots, choice.botStrength);
    }
    return {};
}

Preparation prepareOn(Map map, const GameChoice& choice)
{
    Result<GameSetup> setup = setupOn(std::move(map), choice);
    if (!setup) {
        return refuse(Refusal::Blame::Choice, setup.error());
    }
    return PreparedGame{std::move(*setup)};
}

Preparation prepareRace(const GameChoice& choice)
{
    Result<Recording> ghost = loadRecording(pathFromUtf8(choice.ghost));
    if (!ghost) {
        return refuse(Refusal::Blame::File, ghost.error());
    }
    if (ghost->setup.rules.roundsToWin) {
        return refuse(Refusal::Blame::Choice, message("A versus match cannot be raced"));
    }
    GameSetup setup = ghost->setup;
    setup.seedOrigin = SeedOrigin::Chosen;
    applyPreferences(setup, choice);
    return PreparedGame{std::move(setup), std::move(*ghost)};
}

Preparation prepareDaily(const GameChoice& choice)
{
    const std::chrono::sys_days date = choice.date.value_or(today());
    const DailyChallenge daily = dailyChallenge(date);
    GameSetup setup{.mode = Mode::Daily,
                    .map = builtInMap(daily.mapId).value(),
                    .rules = daily.rules,
                    .seed = daily.seed,
                    .seedOrigin = SeedOrigin::Chosen,
                    .challenge = isoDate(date)};
    applyPreferences(setup, choice);
    return PreparedGame{std::move(setup)};
}

Preparation prepareLevel(const GameChoice& choice)
{
    Result<Map> level = campaignLevel(choice.level);
    if (!level) {
        return refuse(Refusal::Blame::Choice, level.error());
    }
    Preparation game = prepareOn(std::move(*level), choice);
    if (game) {
        game->setup.challenge = std::to_string(choice.level);
    }
    return game;
}

} // namespace

Preparation prepareGame(const GameChoice& choice, const MapLibrary& maps)
{
    if (!choice.ghost.empty()) {
        return prepareRace(choice);
    }
    const MapOrigin origin = presetOf(choice.mode).mapOrigin;
    if (origin == MapOrigin::Date) {
        return prepareDaily(choice);
    }
    if (origin == MapOrigin::Level && choice.map.empty()) {
        return prepareLevel(choice);
    }
    if (choice.field && origin == MapOrigin::Chosen) {
        return prepareOn(emptyField(*choice.field), choice);
    }

    const std::string_view name = choice.map.empty() ? usualMapOf(choice.mode) : choice.map;
    const MapReading reading = maps.read(name);
    if (!reading.map) {
        return refuse(Refusal::Blame::File, reading.result(name).error());
    }
    Preparation game = prepareOn(*reading.map, choice);
    if (game) {
        for (const MapNote& warning : reading.warnings) {
            game->warnings.push_back(warning.located(name));
        }
    }
    return game;
}

Result<GameSetup> setupOn(Map map, const GameChoice& choice)
{
    GameSetup setup{.mode = choice.mode,
                    .map = std::move(map),
                    .rules = presetOf(choice.mode).rules,
                    .seed = Seed{randomNumber()}};
    const Result<> settled = presetOf(choice.mode).mapOrigin == MapOrigin::Level
                                 ? settleLevel(setup)
                                 : settleFreePlay(setup, choice);
    if (!settled) {
        return failure(settled.error());
    }
    const auto starts = std::ssize(startsOf(setup.map.tiles));
    if (starts < setup.rules.snakes) {
        return failure(plural("%1 snake needs as many starts, and the map \"%2\" has %3",
                              "%1 snakes need as many starts, and the map \"%2\" has %3")(
            setup.rules.snakes, safeText(nameOf(setup.map.info)), starts));
    }
    applyPreferences(setup, choice);
    return setup;
}

std::string_view usualMapOf(Mode mode)
{
    return presetOf(mode).seating == Seating::Match ? kDefaultArenaId : kDefaultMapId;
}

GameSetup rematchOf(GameSetup setup)
{
    if (setup.seedOrigin == SeedOrigin::Random) {
        setup.seed = Seed{randomNumber()};
    }
    return setup;
}

std::optional<GameChoice> levelAfter(const GameSetup& setup)
{
    const std::optional<int> level = parseNumber<int>(setup.challenge);
    if (presetOf(setup.mode).mapOrigin != MapOrigin::Level || !level
        || !kCampaignLevels.contains(std::int64_t{*level} + 1)) {
        return std::nullopt;
    }
    return GameChoice{.mode = Mode::Campaign,
                      .gear = setup.rules.gear,
                      .level = *level + 1,
                      .autopilot = setup.driverOf(kFirstSnake) == Driver::Autopilot};
}

} // namespace snake
