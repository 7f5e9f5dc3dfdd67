#include "core/ai/bot_controllers.h"
#include "core/ai/search/greedy_bot.h"
#include "core/model/game.h"

#include <QTest>

using namespace snake;

class AddedWallsTest : public QObject {
    Q_OBJECT

private slots:
    void botsGoRoundAWallThatAppearsInTheirWay_data()
    {
        QTest::addColumn<int>("controller");
        QTest::newRow("autopilot") << int{std::to_underlying(ControllerKind::Autopilot)};
        QTest::newRow("easy") << int{std::to_underlying(ControllerKind::EasyBot)};
        QTest::newRow("normal") << int{std::to_underlying(ControllerKind::NormalBot)};
        QTest::newRow("hard") << int{std::to_underlying(ControllerKind::HardBot)};
    }

    void botsGoRoundAWallThatAppearsInTheirWay()
    {
        QFETCH(const int, controller);
        const GameSetup setup{.map = emptyField({20, 20}), .seed = Seed{1}};
        Game game(setup);
        const auto bot = makeBot(static_cast<ControllerKind>(controller));
        for (int tick = 0; tick < 200; ++tick) {
            game.press(inputFor(bot->choose(game.position(), kFirstSnake)));
            game.tick();
            QVERIFY(game.snake().alive());
            const auto plan = bot->plan();
            const Cell ahead =
                plan.empty() ? shifted(game.snake().head(), game.snake().heading()) : plan.front();
            // Not in a lane between its coils, where no one could get round it.
            const auto ways = std::ranges::count_if(kHeadings, [&](Heading heading) {
                return game.position().freeCells().contains(shifted(game.snake().head(), heading));
            });
            if (tick % 25 == 3 && ways > 1 && game.position().freeCells().contains(ahead)) {
                Position position = game.position();
                position.addWall(ahead);
                QCOMPARE(std::ranges::count(hintFor(position), ahead), 0);
                game = Game(setup, position);
            }
        }
        QVERIFY(game.position().addedWalls().size() >= 4);
        QVERIFY(game.snake().length() >= 10);
    }
};

QTEST_APPLESS_MAIN(AddedWallsTest)
#include "added_walls_test.moc"
