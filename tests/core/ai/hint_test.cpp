#include "core/ai/search/greedy_bot.h"
#include "core/model/random.h"
#include "core/session/play_session.h"
#include "tests/support/drawn_game.h"
#include "tests/support/press_key.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

using Cells = std::vector<Cell>;

/// Steers onto `cell` and plays one tick. False if the head does not get there alive.
bool stepTo(Game& game, Cell cell)
{
    for (const Heading heading : kHeadings) {
        if (game.snake().turns().empty()
            && game.position().board().neighbour(game.snake().head(), heading) == cell) {
            game.press(inputFor(heading));
        }
    }
    game.tick();
    return game.snake().alive() && game.snake().head() == cell;
}

} // namespace

class HintTest : public QObject {
    Q_OBJECT

private slots:
    void leadsToFoodNearestCellFirst()
    {
        const Game game = drawnGame({"#######", //
                                     "#.....#", //
                                     "#12>.*#", //
                                     "#.....#", //
                                     "#######"});
        QCOMPARE(hintFor(game.position()), (Cells{{4, 2}, {5, 2}}));
    }

    void beginsWithTheQueuedTurns()
    {
        Game game = drawnGame({"#######", //
                               "#.....#", //
                               "#12>.*#", //
                               "#.....#", //
                               "#######"});
        play(game, "UR");
        const Cells hint = hintFor(game.position());
        QCOMPARE(hint.size(), 4U);
        QCOMPARE(hint[0], (Cell{3, 1}));
        QCOMPARE(hint[1], (Cell{4, 1}));
        QCOMPARE(hint[3], (Cell{5, 2}));
    }

    void stopsWhereAQueuedTurnIsFatal()
    {
        Game game = drawnGame({"#######", //
                               "#12>.*#", //
                               "#.....#", //
                               "#######"});
        play(game, "U");
        QVERIFY(hintFor(game.position()).empty());
        play(game, ".");
        QVERIFY(hintFor(game.position()).empty());
    }

    void neverTurnsASingleCellBack()
    {
        const Game game = drawnGame({"######", //
                                     "#.*>.#", //
                                     "#....#", //
                                     "######"});
        QCOMPARE(hintFor(game.position()), (Cells{{3, 2}, {2, 2}, {2, 1}}));
    }

    void goesThroughAPortal()
    {
        const Game game = drawnGame({"##########", //
                                     "#1>A#A.*.#", //
                                     "#...#....#", //
                                     "##########"});
        QCOMPARE(hintFor(game.position()), (Cells{{6, 1}, {7, 1}}));
    }

    void leavesFoodThatWouldTrapTheSnake()
    {
        Game game = drawnGame({"#######", //
                               "#*<9..#", //
                               "#678..#", //
                               "#54321#", //
                               "#######"});
        // With nowhere else to go, the food is all that is left.
        QCOMPARE(hintFor(game.position()), (Cells{{1, 1}}));

        game = drawnGame({"########", //
                          "#*^....#", //
                          "#89....#", //
                          "#7654..#", //
                          "#.123..#", //
                          "########"});
        QCOMPARE(hintFor(game.position()).front(), (Cell{3, 1}));
    }

    void windsThroughAPocketUntilTheBodyMakesWay()
    {
        Game game = drawnGame({"#########", //
                               "#..<9...#", //
                               "#...8..*#", //
                               "#4567...#", //
                               "#321....#", //
                               "#########"});
        for (int move = 0; move < 40 && game.tally().eaten == 0; ++move) {
            QVERIFY(stepTo(game, hintFor(game.position()).at(0)));
        }
        QCOMPARE(game.tally().eaten, 1);
    }

    void canBeFollowedFromWhereverAPersonGotTo()
    {
        const Rows rows{"####..####", "#........#", "#.A..#...#", "...>.#....",
                        "#....#.A.#", "#........#", "####..####"};
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            GameSetup setup = drawnSetup(rows, Mode::Practice, Seed{seed});
            setup.rules.length = 14;
            setup.rules.foods = 3;
            Random whims(Seed{seed});
            for (Game game(setup); !game.isOver() && game.ticks() < 100; game.tick()) {
                game.press(static_cast<Input>(whims.below(4)));
                // New food may spoil the rest of a hint, so it is followed up to the first meal.
                Game follower = game;
                for (const Cell cell : hintFor(game.position())) {
                    QVERIFY(follower.tally().eaten > game.tally().eaten || stepTo(follower, cell));
                }
            }
        }
    }

    void aPlayerWhoFollowsItGrowsLong()
    {
        Game game({.map = emptyField({10, 10}), .seed = Seed{1}});
        for (int move = 0; move < 2000 && game.snake().length() < 50; ++move) {
            QVERIFY(stepTo(game, hintFor(game.position()).at(0)));
        }
        QCOMPARE(game.snake().length(), 50);
    }

    void theHintKeyShowsItInPracticeAndItFollowsTheKeys()
    {
        PlaySession session({.mode = Mode::Practice, .map = emptyField({10, 10}), .seed = Seed{1}});
        const Cell head = session.game().snake().head();
        QVERIFY(session.plan().empty());

        pressKey(session, {keyFor('H')});
        QVERIFY(session.game().position().food().contains(session.plan().back()));
        pressKey(session, {Key::Down});
        QCOMPARE(session.plan().front(), shifted(head, Heading::Down));

        pressKey(session, {keyFor('H')});
        QVERIFY(session.plan().empty());
    }
};

QTEST_APPLESS_MAIN(HintTest)
#include "hint_test.moc"
