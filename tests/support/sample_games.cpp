#include "tests/support/sample_games.h"

#include "core/model/recorder.h"
#include "tests/support/drawn_game.h"

#include <algorithm>

namespace snake::test {

GameSetup feastSetup()
{
    GameSetup setup =
        drawnSetup({"##################################", "#>******************************.#",
                    "#................................#", "##################################"});
    setup.map.info.name = "Feast";
    setup.seedOrigin = SeedOrigin::Random;
    return setup;
}

Recording feastGame(int ticks, std::string player, int second, GameSetup setup)
{
    Recorder recorder(std::move(setup));
    for (int tick = 0; tick < ticks; ++tick) {
        recorder.tick();
    }
    recorder.press(Input::Up);
    recorder.tick();
    Recording game = recorder.recording();
    game.player = std::move(player);
    game.date = kSampleDay + std::chrono::seconds(second);
    return game;
}

Recording chasedGame(GameSetup setup, Tick ticks)
{
    Recorder recorder(std::move(setup));
    const Game& game = recorder.game();
    while (game.ticks() < ticks && !game.isOver()) {
        for (const Snake& snake : game.position().snakes()) {
            if (snake.alive()) {
                recorder.press(inputFor(towardsFood(game, snake.id())), snake.id());
            }
        }
        recorder.tick();
    }
    Recording recording = recorder.recording();
    recording.date = kSampleDay;
    return recording;
}

Heading towardsFood(const Game& game, SnakeId id)
{
    const Position& position = game.position();
    Grid<bool> seen(position.board().size());
    for (const Snake& snake : position.snakes()) {
        for (const Cell cell : snake.body()) {
            seen[cell] = true;
        }
    }
    // Breadth first; each cell carries the first step of the way to it.
    std::vector<Segment> reached;
    const auto reach = [&](Cell from, Heading heading, Heading firstStep) {
        const Cell to = position.board().target(from, heading);
        if (!seen[to] && !game.setup().map.tiles[to].isWall()) {
            seen[to] = true;
            reached.push_back({to, firstStep});
        }
    };
    for (const Heading heading : kHeadings) {
        if (heading != opposite(game.snake(id).heading())) {
            reach(game.snake(id).head(), heading, heading);
        }
    }
    std::size_t next = 0;
    for (; next < reached.size() && !position.food().contains(reached[next].cell); ++next) {
        for (const Heading heading : kHeadings) {
            reach(reached[next].cell, heading, reached[next].heading);
        }
    }
    return reached.empty() ? game.snake(id).heading()
                           : reached[std::min(next, reached.size() - 1)].heading;
}

Key arrowFor(Heading heading)
{
    return std::array{Key::Up, Key::Right, Key::Down, Key::Left}[std::to_underlying(heading)];
}

} // namespace snake::test
