#pragma once

#include "core/profile/active_game.h"
#include "tests/support/press_key.h"
#include "tests/support/sample_games.h"

/// Playing an ActiveGame as a front end does.
namespace snake::test {

inline std::unique_ptr<ActiveGame> startFeast(Profile& profile, GameSetup setup = feastSetup())
{
    return std::make_unique<ActiveGame>(profile, PreparedGame{std::move(setup)});
}

inline void press(ActiveGame& game, Key key)
{
    pressKey(game, {key});
}

/// Starts the game if it is waiting, and goes straight on.
inline void advance(ActiveGame& game, int ticks)
{
    if (game.phase() == Phase::Ready) {
        press(game, Key::Enter);
    }
    while (game.countdown()) {
        game.step();
    }
    for (int tick = 0; tick < ticks; ++tick) {
        game.step();
    }
}

inline void chaseFood(ActiveGame& game, int ticks)
{
    advance(game, 0);
    for (int tick = 0; tick < ticks && !game.game().isOver(); ++tick) {
        press(game, arrowFor(towardsFood(game.game())));
        advance(game, 1);
    }
}

/// On the map of feastSetup().
inline void eatThenCrash(ActiveGame& game, int foods)
{
    advance(game, foods);
    press(game, Key::Up);
    advance(game, 1);
}

inline int starsInPack(const Profile& profile, std::string_view packId)
{
    LevelList pack = profile.packs().open(packId).value();
    pack.readAll();
    return profile.progress().levels().starsIn(pack);
}

} // namespace snake::test
