#include "core/session/game_choice.h"

#include "core/input/keymap.h"

#include <algorithm>

namespace snake {
namespace {

int fewestBotsFor(int players)
{
    return players == 1 ? 1 : 0;
}

} // namespace

bool takesAnyMap(Mode mode)
{
    return presetOf(mode).mapOrigin == MapOrigin::Chosen;
}

bool isFreeSoloMode(Mode mode)
{
    return takesAnyMap(mode) && presetOf(mode).seating == Seating::Solo;
}

bool hasStartingGear(Mode mode)
{
    const Pace pace = presetOf(mode).rules.pace;
    return pace == Pace::Gears || pace == Pace::Steady;
}

bool takesTwists(Mode mode)
{
    return presetOf(mode).mapOrigin != MapOrigin::Date && presetOf(mode).seating == Seating::Solo;
}

bool isSprint(Mode mode)
{
    return presetOf(mode).ranking == Ranking::Time;
}

std::optional<Size> fieldOf(const GameChoice& choice)
{
    return choice.field || !choice.map.empty() ? choice.field : presetOf(choice.mode).field;
}

Twists twistsAddedToLevel(const GameSetup& setup)
{
    return presetOf(setup.mode).mapOrigin == MapOrigin::Level
               ? Twists::fromBits(setup.rules.twists.bits() & ~setup.map.info.twists.bits())
               : Twists();
}

GameChoice onMap(const GameChoice& usual, std::string map)
{
    if (!isFreeSoloMode(usual.mode)) {
        return {.map = std::move(map)};
    }
    return {.mode = usual.mode,
            .map = std::move(map),
            .foods = usual.foods,
            .gear = usual.gear,
            .twists = usual.twists,
            .goal = usual.goal};
}

int botsIn(const GameChoice& choice)
{
    return choice.bots.value_or(fewestBotsFor(choice.players));
}

void seat(GameChoice& choice, int players, int bots)
{
    choice.players = std::clamp(players, 1, kMaxPlayers);
    choice.bots = std::clamp(bots, fewestBotsFor(choice.players), kMaxSnakes - choice.players);
}

} // namespace snake
