#include "core/library/prepare_game.h"

#include "core/analysis/assessment.h"
#include "core/analysis/solution.h"
#include "core/library/map_library.h"
#include "core/library/pack_library.h"
#include "core/library/recording_file.h"
#include "core/model/replayer.h"
#include "core/platform/files.h"
#include "core/session/daily.h"
#include "core/session/sprint.h"
#include "core/text/dates.h"
#include "core/text/names.h"

namespace snake {
namespace {

using Preparation = std::expected<PreparedGame, Refusal>;

std::unexpected<Refusal> refuse(Refusal::Category category, Text reason)
{
    return std::unexpected(Refusal{category, std::move(reason)});
}

Preparation prepareOn(Map map, const GameChoice& choice)
{
    const bool isLevel = presetOf(choice.mode).mapOrigin == MapOrigin::Level;
    std::string solution = isLevel ? map.info.solution : "";
    Result<GameSetup> setup = setupOn(std::move(map), choice);
    if (!setup) {
        return refuse(Refusal::Category::Choice, setup.error());
    }
    PreparedGame game{.setup = std::move(*setup), .solution = std::move(solution)};
    // Not in setupOn(): a stored sprint that went further is still a fair one.
    if (isSprint(choice.mode)) {
        const std::optional<int> goal = finishableGoalOf(game.setup);
        if (std::exchange(game.setup.rules.goal, goal) != goal) {
            game.warnings.push_back(
                plural("This board may be impossible to fill, so the goal is %1 food.",
                       "This board may be impossible to fill, so the goal is %1 foods.")(*goal));
        }
    }
    return game;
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

/// The player's gear, autopilot and twists carry over from level to level.
GameChoice choiceAfter(const GameSetup& setup, std::string_view pack, int level)
{
    return {.mode = Mode::Campaign,
            .gear = setsItsOwnGear(setup) ? std::nullopt : std::optional(setup.rules.gear),
            .level = level + 1,
            .autopilot = setup.controllerOf(kFirstSnake) == ControllerKind::Autopilot,
            .pack = std::string(pack),
            .twists = twistsAddedToLevel(setup)};
}

/// How to play a map that has no goal.
GameChoice freePlayFor(const GameChoice& choice, const GameChoice& usual)
{
    GameChoice free = onMap(usual, {});
    free.gear = choice.gear ? choice.gear : free.gear;
    free.autopilot = choice.autopilot;
    free.twists = choice.twists.empty() ? free.twists : choice.twists;
    return free;
}

Preparation prepareLevel(const GameChoice& choice, const PackLibrary& packs,
                         const GameChoice& usual)
{
    Result<LevelList> pack = packs.open(choice.pack);
    if (!pack) {
        return refuse(Refusal::Category::File, pack.error());
    }
    const int number = choice.level;
    Result<Map> map = pack->map(number);
    if (!map) {
        const bool isThere = Limits{1, pack->size()}.contains(number);
        return refuse(isThere ? Refusal::Category::File : Refusal::Category::Choice, map.error());
    }
    const bool isLevel = snake::isLevel(*map);
    GameChoice here = isLevel ? choice : freePlayFor(choice, usual);
    if (isPuzzle(*map)) { // The player's twists go on to the pack's next level that takes them.
        here.twists = Twists::fromBits(choice.twists.bits() & kPuzzleTwists.bits());
    }
    Preparation game = prepareOn(std::move(*map), here);
    if (!game) {
        return game;
    }
    if (isLevel) {
        game->setup.challenge = challengeOf(pack->refTo(number));
    }
    if (number < pack->size()) {
        game->next = choiceAfter(game->setup, pack->id(), number);
        game->next->gear = choice.gear;
        game->next->twists = choice.twists;
    }
    for (const MapNote& warning : pack->level(number).read().warnings) {
        game->mapWarnings.push_back(locatedInPack(warning, number, pack->id()));
    }
    return game;
}

/// The game that a player gets by choosing all that can be chosen as it is in `setup`.
std::optional<GameSetup> chosenLike(const GameSetup& setup, const MapLibrary& maps)
{
    const std::optional<LevelRef> level = levelOf(setup);
    const GameChoice choice{.mode = setup.mode,
                            .foods = setup.rules.foods,
                            .length = setup.rules.length,
                            .gear = setup.rules.gear,
                            .seed = setup.seed,
                            .level = level ? level->number : 0,
                            .date = parseIsoDate(setup.challenge),
                            .twists = setup.rules.twists,
                            .goal = setup.rules.goal.value_or(kAllFoods)};
    if (presetOf(setup.mode).mapOrigin == MapOrigin::Date || (level && level->isInCampaign())) {
        const auto challenge = prepareGame(choice, maps);
        return challenge ? std::optional(challenge->setup) : std::nullopt;
    }
    // A level of any other pack is what its own map says, and its stars and table go by that.
    Result<GameSetup> onOwnMap = setupOn(setup.map, choice);
    if (!onOwnMap) {
        return std::nullopt;
    }
    onOwnMap->challenge = level ? setup.challenge : "";
    return std::move(*onOwnMap);
}

} // namespace

Preparation prepareRace(Recording ghost, const GameChoice& choice)
{
    if (ghost.setup.rules.roundsToWin) {
        return refuse(Refusal::Category::Choice, message("A versus match cannot be raced"));
    }
    GameSetup setup = ghost.setup;
    setup.seedOrigin = SeedOrigin::Chosen;
    if (!setsItsOwnGear(setup)) {
        Replayer opening(ghost);
        opening.pressDueKeys(); // Its player may have shifted before the first move.
        setup.rules.gear = opening.game().gear();
    }
    applyPreferences(setup, choice);
    return PreparedGame{std::move(setup), std::move(ghost)};
}

void checkSolution(PreparedGame& game)
{
    if (game.solution.empty()) {
        return;
    }
    Map level = game.setup.map;
    level.info.solution = std::exchange(game.solution, {});
    if (Result<Recording> proof = proofOf(level)) {
        game.proof = std::move(*proof);
        game.proof->setup.challenge = game.setup.challenge;
    } else {
        game.warnings.push_back(droppedSolution(proof.error()));
    }
}

Preparation prepareGame(const GameChoice& choice, const MapLibrary& maps, const GameChoice& usual)
{
    if (!choice.ghost.empty()) {
        Result<Recording> ghost = loadRecording(pathFromUtf8(choice.ghost));
        return ghost ? prepareRace(std::move(*ghost), choice)
                     : refuse(Refusal::Category::File, ghost.error());
    }
    if (const Result<> allowed = checkTwists(choice); !allowed) {
        return refuse(Refusal::Category::Choice, allowed.error());
    }
    const MapOrigin origin = presetOf(choice.mode).mapOrigin;
    if (origin == MapOrigin::Date) {
        return prepareDaily(choice);
    }
    if (origin == MapOrigin::Level && choice.map.empty()) {
        return prepareLevel(choice, PackLibrary(maps.folder().parent_path()), usual);
    }
    if (const auto field = fieldOf(choice); field && origin == MapOrigin::Chosen) {
        return prepareOn(emptyField(*field), choice);
    }

    const std::string_view name = choice.map.empty() ? usualMapOf(choice.mode) : choice.map;
    const MapReading reading = maps.read(name);
    if (!reading.map) {
        return refuse(Refusal::Category::File, reading.result(name).error());
    }
    Preparation game = prepareOn(*reading.map, choice);
    if (game) {
        for (const MapNote& warning : reading.warnings) {
            game->mapWarnings.push_back(warning.located(name));
        }
    }
    return game;
}

Result<> checkFairSetup(const GameSetup& setup, const MapLibrary& maps)
{
    const std::optional<GameSetup> fair = chosenLike(setup, maps);
    if (fair && fair->map.tiles == setup.map.tiles
        && fair->map.info.playerStart == setup.map.info.playerStart && fair->rules == setup.rules
        && fair->controllers == setup.controllers && fair->challenge == setup.challenge
        && (fair->seedOrigin == SeedOrigin::Random || fair->seed == setup.seed)) {
        return {};
    }
    return failure(message("its map or rules are not those of the mode “%1”")(nameOf(setup.mode)));
}

std::string_view usualMapOf(Mode mode)
{
    return presetOf(mode).seating == Seating::Match ? kDefaultArenaId : kDefaultMapId;
}

std::optional<GameChoice> levelAfter(const GameSetup& setup, const PackLibrary& packs)
{
    const std::optional<LevelRef> level = levelOf(setup);
    if (!level) {
        return std::nullopt;
    }
    Result<LevelList> pack = packs.openById(level->pack);
    const std::optional<int> number =
        pack ? pack->numberOf(setup.map, level->number) : std::nullopt;
    return number && *number < pack->size()
               ? std::optional(choiceAfter(setup, level->pack, *number))
               : std::nullopt;
}

} // namespace snake
