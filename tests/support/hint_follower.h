#pragma once

#include "core/ai/search/greedy_bot.h"
#include "core/model/game.h"

namespace snake::test {

/// Steers on to the first cell of a fresh hint at every tick, as a player would.
inline Game followHints(const GameSetup& setup, Tick mostTicks)
{
    Game game(setup);
    while (!game.isOver() && game.ticks() < mostTicks) {
        const std::vector<Cell> hint = hintFor(game.position());
        for (const Heading heading : kHeadings) {
            if (!hint.empty()
                && game.position().board().neighbour(game.snake().head(), heading)
                       == hint.front()) {
                game.press(inputFor(heading));
            }
        }
        game.tick();
    }
    return game;
}

} // namespace snake::test
