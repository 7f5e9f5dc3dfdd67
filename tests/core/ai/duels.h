#pragma once

#include "core/ai/bot_controllers.h"

namespace snake::test {

inline GameSetup duelSetup(const Map& arena, ControllerKind first, ControllerKind second, Seed seed)
{
    return {.mode = Mode::Versus,
            .map = arena,
            .rules = presetOf(Mode::Versus).rules,
            .seed = seed,
            .controllers = {first, second}};
}

/// Plays a whole match.
inline bool firstSeatWins(const GameSetup& setup)
{
    Game game(setup);
    BotControllers bots(setup);
    while (!game.isOver()) {
        bots.steer(game);
        game.tick();
    }
    return game.status() == Status::Won;
}

/// Of two matches on one seed, with the seats swapped for the second.
inline int duelsWon(const Map& arena, ControllerKind bot, ControllerKind rival, Seed seed)
{
    return (firstSeatWins(duelSetup(arena, bot, rival, seed)) ? 1 : 0)
           + (firstSeatWins(duelSetup(arena, rival, bot, seed)) ? 0 : 1);
}

} // namespace snake::test
