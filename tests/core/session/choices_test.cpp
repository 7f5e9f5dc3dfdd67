#include "core/input/keymap.h"
#include "core/session/game_choice.h"
#include "core/session/session.h"
#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

/// What the menus and views of both editions share.
class ChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void aMapOpensInTheUsualModeIfItCan()
    {
        QCOMPARE(onMap({.mode = Mode::Arcade, .field = Size{9, 9}}, "mine"),
                 (GameChoice{.mode = Mode::Arcade, .map = "mine"}));
        QCOMPARE(onMap({.mode = Mode::Versus}, "mine"), GameChoice{.map = "mine"});
    }

    void seatsAlwaysMakeAMatch()
    {
        GameChoice choice;
        seat(choice, 0, 0);
        QCOMPARE(std::pair(choice.players, botsIn(choice)), std::pair(1, 1));
        seat(choice, 9, 9);
        QCOMPARE(std::pair(choice.players, botsIn(choice)), std::pair(4, 2));
        QCOMPARE(botsIn({.players = 2}), 0);
    }

    void oneKeyOfABindingIsReplacedOrCleared()
    {
        Keymap keymap;
        const auto hasKeys = [&](std::initializer_list<Key> keys) {
            return std::ranges::equal(keymap.keysFor(Action::Pause), keys);
        };
        QVERIFY(keymap.setKey("pause", 1, Key::Tab) && hasKeys({Key::Space, Key::Tab}));
        QVERIFY(!keymap.setKey("pause", 0, Key::Escape) && hasKeys({Key::Space, Key::Tab}));
        QVERIFY(keymap.setKey("pause", 0, Key::Tab) && hasKeys({Key::Tab}));
        QVERIFY(keymap.setKey("pause", 0, std::nullopt) && hasKeys({}));
        QVERIFY(keymap.setKey("pause", 1, Key::End) && hasKeys({Key::End}));
    }

    void theViewFollowsTheNextSnakeOnceTheFirstIsOut()
    {
        Game game = drawnGame({"1>#....", //
                               "ab>....", //
                               ">......", //
                               "......*"},
                              {.roundsToWin = 1});
        QCOMPARE(followedSnake(game).id(), kFirstSnake);
        game.tick();
        QCOMPARE(followedSnake(game).id(), SnakeId{1});
    }
};

QTEST_GUILESS_MAIN(ChoicesTest)
#include "choices_test.moc"
