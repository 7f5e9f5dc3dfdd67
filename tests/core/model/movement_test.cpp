#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

class MovementTest : public QObject {
    Q_OBJECT

private slots:
    void followingYourOwnTailIsSafe()
    {
        auto game = drawnGame({"#####", //
                               "#1^*#", //
                               "#23.#", //
                               "#####"});
        play(game, "L.");
        QVERIFY(game.snake().alive());
    }
};

QTEST_APPLESS_MAIN(MovementTest)
#include "movement_test.moc"
