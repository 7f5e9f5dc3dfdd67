#include "core/session/game_setup.h"

#include "core/platform/system.h"
#include "core/session/level.h"
#include "core/session/sprint.h"
#include "core/text/names.h"

namespace snake {
namespace {

void seatBots(GameSetup& setup, int people, int bots, ControllerKind strength)
{
    setup.rules.snakes = people + bots;
    std::fill_n(setup.controllers.begin() + people, bots, strength);
}

Result<> settleLevel(GameSetup& setup)
{
    const MapInfo& level = setup.map.info;
    if (!level.goal) {
        return failure(message("The map \"%1\" has no goal, so it cannot be played as a level")(
            safeText(nameOf(level))));
    }
    applyLevelRules(setup);
    return {};
}

/// A goal that the map cannot hold is all, so that the two share a table.
void settleGoal(GameSetup& setup, const GameChoice& choice)
{
    const int goal = choice.goal.value_or(setup.rules.goal.value_or(kAllFoods));
    setup.rules.goal.reset();
    if (goal != kAllFoods && goal <= goalOf(Game(setup))) {
        setup.rules.goal = goal;
    }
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

} // namespace

void applyPreferences(GameSetup& setup, const GameChoice& choice)
{
    if (choice.gear && !setsItsOwnGear(setup)
        && (setup.rules.pace == Pace::Gears || setup.rules.pace == Pace::Steady)) {
        setup.rules.gear = *choice.gear;
    }
    setup.controllers.front() =
        choice.autopilot ? ControllerKind::Autopilot : ControllerKind::Person;
}

Result<> checkTwists(const GameChoice& choice)
{
    return choice.twists.empty() || takesTwists(choice.mode)
               ? Result<>()
               : failure(message("%1 takes no twists")(nameOf(choice.mode)));
}

Result<GameSetup> setupOn(Map map, const GameChoice& choice)
{
    if (const Result<> allowed = checkTwists(choice); !allowed) {
        return failure(allowed.error());
    }
    map.info.solution.clear();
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
    if (isSprint(setup.mode)) {
        settleGoal(setup, choice);
    }
    setup.rules.twists = Twists::fromBits(setup.rules.twists.bits() | choice.twists.bits());
    applyPreferences(setup, choice);
    return setup;
}

GameSetup rematchOf(GameSetup setup)
{
    if (setup.seedOrigin == SeedOrigin::Random) {
        setup.seed = Seed{randomNumber()};
    }
    return setup;
}

} // namespace snake
