#include "core/ai/opponents/opponents.h"
#include "core/library/map_library.h"
#include "tests/core/ai/duels.h"
#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

constexpr std::array kStrategies{easyMove, normalMove, hardMove};
constexpr SnakeId kSecondSnake{1};

GameSetup sixBots()
{
    GameSetup setup = duelSetup(*builtInMap("arena-pillars"), {}, {}, Seed{3});
    setup.rules.snakes = kMaxSnakes;
    setup.controllers = {ControllerKind::EasyBot,   ControllerKind::NormalBot,
                         ControllerKind::HardBot,   ControllerKind::HardBot,
                         ControllerKind::NormalBot, ControllerKind::EasyBot};
    return setup;
}

void playOn(Recorder& recorder, BotControllers& bots, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick) {
        bots.steer(recorder);
        recorder.tick();
    }
}

/// The same board with the snakes numbered the other way round.
Position withSeatsReversed(const Position& position)
{
    const auto board = std::make_shared<Board>(position.board());
    std::vector<Snake> snakes;
    for (const Snake& snake : position.snakes() | std::views::reverse) {
        std::vector<Segment> body;
        body.reserve(static_cast<std::size_t>(snake.length()));
        for (int index = 0; index < snake.length(); ++index) {
            body.push_back(snake.segment(index));
        }
        snakes.emplace_back(static_cast<SnakeId>(snakes.size()), body, snake.growth(),
                            board->size().area());
    }
    Position reversed(board, std::move(snakes));
    for (const Cell food : position.food()) {
        reversed.addFood(food);
    }
    return reversed;
}

} // namespace

class OpponentsTest : public QObject {
    Q_OBJECT

private slots:
    void noneTakesFoodInADeadEnd()
    {
        const Game game = drawnGame({"#########", //
                                     "#.......#", //
                                     "#....####", //
                                     "#123>...#", //
                                     "#########"});
        Position position = game.position();
        position.addFood({5, 3});
        for (const auto strategy : kStrategies) {
            QCOMPARE(strategy(position, kFirstSnake), Heading::Up);
        }
    }

    void noneRisksAHeadOnForFood()
    {
        const Game game = drawnGame({"#########", //
                                     "#.......#", //
                                     "#.......#", //
                                     "#12>*<ba#", //
                                     "#.......#", //
                                     "#.......#", //
                                     "#########"});
        for (const auto strategy : kStrategies) {
            QVERIFY(strategy(game.position(), kFirstSnake) != Heading::Right);
            QVERIFY(strategy(game.position(), kSecondSnake) != Heading::Left);
        }
    }

    void hardLeavesFoodThatARivalWillReachFirst()
    {
        const Game game = drawnGame({"###############", //
                                     "#.............#", //
                                     "#.............#", //
                                     "#.12>...*<ba..#", //
                                     "#.............#", //
                                     "#.............#", //
                                     "#.............#", //
                                     "#.............#", //
                                     "#...*.........#", //
                                     "###############"});
        QCOMPARE(normalMove(game.position(), kFirstSnake), Heading::Right);
        QCOMPARE(hardMove(game.position(), kFirstSnake), Heading::Down);
    }

    void aQueuedTurnOfARivalChangesNothing()
    {
        Recorder recorder(sixBots());
        BotControllers bots(sixBots());
        for (int tick = 0; tick < 30; ++tick) {
            playOn(recorder, bots, 1);
            const Position& seen = recorder.game().position();
            Position secret = seen;
            secret.snake(kSecondSnake).steer(clockwise(seen.snake(kSecondSnake).heading()));
            for (const auto strategy : kStrategies) {
                QCOMPARE(strategy(secret, kFirstSnake), strategy(seen, kFirstSnake));
            }
        }
    }

    void theNumberOfASeatChangesNothing()
    {
        const GameSetup setup = duelSetup(*builtInMap(kDefaultArenaId), ControllerKind::HardBot,
                                          ControllerKind::EasyBot, Seed{1});
        Recorder recorder(setup);
        BotControllers bots(setup);
        for (int tick = 0; tick < 60; ++tick) {
            playOn(recorder, bots, 1);
            const Position& position = recorder.game().position();
            const Position reversed = withSeatsReversed(position);
            for (const auto strategy : kStrategies) {
                QCOMPARE(strategy(reversed, kSecondSnake), strategy(position, kFirstSnake));
            }
        }
    }

    void aContinuedGameGoesOnAsItWouldHave()
    {
        Recorder unbroken(sixBots());
        BotControllers bots(sixBots());
        playOn(unbroken, bots, 70);
        Recorder continued(unbroken.recording());
        BotControllers newBots(sixBots());

        playOn(unbroken, bots, 200);
        playOn(continued, newBots, 200);
        QVERIFY(continued.recording() == unbroken.recording());
    }

    void easyEatsAndLivesThroughARoundAlone()
    {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const GameSetup setup{.map = *builtInMap(kDefaultMapId),
                                  .seed = Seed{seed},
                                  .controllers = {ControllerKind::EasyBot}};
            Recorder recorder(setup);
            BotControllers bots(setup);
            playOn(recorder, bots, 400);
            QVERIFY(recorder.game().snake().alive());
            QVERIFY(recorder.game().tally().eaten >= 8);
        }
    }

    /// opponents_bench plays 200 of each.
    void eachStrengthBeatsTheOneBelow()
    {
        constexpr int kSeeds = 4;
        const Map arena = *builtInMap(kDefaultArenaId);
        for (const auto& [bot, below] :
             {std::pair(ControllerKind::NormalBot, ControllerKind::EasyBot),
              std::pair(ControllerKind::HardBot, ControllerKind::NormalBot)}) {
            int won = 0;
            for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
                won += duelsWon(arena, bot, below, Seed{seed});
            }
            QVERIFY2(won >= 2 * kSeeds * 3 / 4, qPrintable(QString::number(won)));
        }
    }
};

QTEST_APPLESS_MAIN(OpponentsTest)
#include "opponents_test.moc"
