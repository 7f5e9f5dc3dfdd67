#pragma once

#include "core/session/play_session.h"
#include "tests/support/drawn_game.h"

#include <deque>

/// Games with twists, for tests of how they look and sound.
namespace snake::test {

inline GameSetup twistedSetup(const Rows& rows, Twists twists, Mode mode = Mode::Classic,
                              Seed seed = Seed{1})
{
    GameSetup setup = drawnSetup(rows, mode, seed);
    setup.rules.twists = twists;
    return setup;
}

/// The first move of a shortest way to a key or an open food. It crosses the body where it may.
inline Heading towardsPrize(const Position& position)
{
    const Snake& snake = position.snake(kFirstSnake);
    Grid<std::optional<Heading>> firstMoves(position.board().size());
    for (std::deque<Cell> open{snake.head()}; !open.empty(); open.pop_front()) {
        const bool isFirst = open.front() == snake.head();
        for (const Heading heading : kHeadings) {
            const auto next = position.board().neighbour(open.front(), heading);
            if (!next || next == snake.head() || firstMoves[*next] || position.hazardAt(*next)
                || (isFirst && heading == opposite(snake.heading()))
                || (position.occupant(*next) && !position.isGap(*next)
                    && !position.twists().has(Twist::Peaceful))) {
                continue;
            }
            firstMoves[*next] = isFirst ? heading : firstMoves[open.front()];
            if (position.itemAt(*next)) {
                return *firstMoves[*next];
            }
            open.push_back(*next);
        }
    }
    return snake.heading();
}

inline void steerToPrize(PlaySession& session)
{
    if (session.game().snake().turns().empty()) {
        session.perform({static_cast<Action>(towardsPrize(session.game().position()))});
    }
}

/// `U` `D` `L` `R` press an arrow, and `.` is a step.
inline void playKeys(PlaySession& session, std::string_view script)
{
    for (const char step : script) {
        if (step == '.') {
            session.step();
        } else {
            session.perform({static_cast<Action>(std::string_view("URDL").find(step))});
        }
    }
}

} // namespace snake::test
