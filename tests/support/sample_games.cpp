#include "tests/support/sample_games.h"

#include "core/model/recorder.h"
#include "tests/support/drawn_game.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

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
    const Snake& snake = game.snake(id);
    return std::ranges::min(kHeadings, {}, [&](Heading heading) {
        const Cell to = position.board().target(snake.head(), heading);
        const bool isTaken = std::ranges::any_of(position.snakes(), [to](const Snake& other) {
            return std::ranges::count(other.body(), to) > 0;
        });
        int nearest = std::numeric_limits<int>::max();
        if (!isTaken && heading != opposite(snake.heading())
            && !game.setup().map.tiles[to].isWall()) {
            for (const Cell food : position.food()) {
                nearest = std::min(nearest, std::abs(food.x - to.x) + std::abs(food.y - to.y));
            }
        }
        return nearest;
    });
}

Key arrowFor(Heading heading)
{
    return std::array{Key::Up, Key::Right, Key::Down, Key::Left}[std::to_underlying(heading)];
}

} // namespace snake::test
