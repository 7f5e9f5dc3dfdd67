#include "core/play/fair_setup.h"

#include "core/play/prepare_game.h"
#include "core/session/level.h"
#include "core/text/dates.h"
#include "core/text/names.h"

namespace snake {
namespace {

/// The game that a player gets by choosing all that can be chosen as it is in `setup`.
std::optional<GameSetup> chosenLike(const GameSetup& setup, const MapLibrary& maps)
{
    const std::optional<LevelRef> level = levelPlaceOf(setup);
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

bool isFairSetup(const GameSetup& setup, const MapLibrary& maps)
{
    const std::optional<GameSetup> fair = chosenLike(setup, maps);
    return fair && fair->map.tiles == setup.map.tiles
           && fair->map.info.playerStart == setup.map.info.playerStart && fair->rules == setup.rules
           && fair->drivers == setup.drivers && fair->challenge == setup.challenge
           && (fair->seedOrigin == SeedOrigin::Random || fair->seed == setup.seed);
}

Result<> checkFairSetup(const GameSetup& setup, const MapLibrary& maps)
{
    return isFairSetup(setup, maps)
               ? Result<>()
               : failure(message("its map or rules are not those of the mode “%1”")(
                     nameOf(setup.mode)));
}

} // namespace snake
