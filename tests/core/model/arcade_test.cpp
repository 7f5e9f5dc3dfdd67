#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

/// A wrapping map of 16×4, so the multiplier lasts 10 ticks and a bonus 15. The spare food keeps
/// any more from being drawn.
GameSetup arcadeOn(const std::string& lane, Seed seed = Seed{1})
{
    return drawnSetup({"................", //
                       lane,               //
                       "................", //
                       "*..............."},
                      Mode::Arcade, seed);
}

Game withBonus(const GameSetup& setup, Item bonus)
{
    Position position = openingPosition(setup.map, setup.rules);
    position.setBonus(bonus);
    return {setup, position};
}

} // namespace

class ArcadeTest : public QObject {
    Q_OBJECT

private slots:
    void speedRisesWithLength()
    {
        Game game(arcadeOn("...>**.........."));
        QCOMPARE(game.interval(), 170ms);
        play(game, "..++");
        QCOMPARE(game.interval(), 166ms);
    }

    void quickEatingBuildsAMultiplierUpToFive()
    {
        Game game(arcadeOn("...>******......"));
        play(game, "......");
        QCOMPARE(game.tally().score, 10 + 20 + 30 + 40 + 50 + 50);
    }

    void theMultiplierLastsToTheEndOfItsWindow()
    {
        Game inTime(arcadeOn("...>*.........*."));
        play(inTime, std::string(11, '.'));
        QCOMPARE(inTime.tally().score, 10 + 20);
        Game late(arcadeOn("...>*..........*"));
        play(late, std::string(12, '.'));
        QCOMPARE(late.tally().score, 10 + 10);
    }

    void everyFourthFoodBringsABonusThatDependsOnTheSeedAlone()
    {
        // Both snakes end on the same cells, one of them three ticks later.
        Game game(arcadeOn("......>****.....", Seed{8}));
        play(game, "...");
        QVERIFY(!game.position().bonus());
        play(game, ".");
        Game later(arcadeOn("...>...****.....", Seed{8}));
        play(later, ".......");
        QCOMPARE(later.position().bonus()->kind, game.position().bonus()->kind);
        QCOMPARE(later.position().bonus()->cell, game.position().bonus()->cell);
        QCOMPARE(game.position().bonus()->ticksLeft, 15);
    }

    void aBonusCanBeTakenOnItsLastTickAndThenRunsOut()
    {
        const GameSetup setup = arcadeOn("...>............");
        Game inTime = withBonus(setup, {Item::Kind::ExtraPoints, {5, 1}, 2, 2});
        play(inTime, "..");
        QCOMPARE(inTime.tally().score, 50);
        QVERIFY(!inTime.position().bonus());

        Game late = withBonus(setup, {Item::Kind::ExtraPoints, {6, 1}, 2, 2});
        play(late, ".");
        QCOMPARE(pictureOf(late)[1], ".ooo>.$.........");
        play(late, ".");
        QCOMPARE(pictureOf(late)[1], "..ooo>..........");
        QVERIFY(late.position().freeCells().contains({6, 1}));
        play(late, ".");
        QCOMPARE(late.tally().score, 0);
    }

    void slowDownLastsSixtyTicks()
    {
        Game game = withBonus(arcadeOn("...>............"), {Item::Kind::SlowDown, {4, 1}, 5, 5});
        play(game, std::string(62, '.'));
        QCOMPARE(game.elapsed(), 170ms + 60 * 255ms + 170ms);
    }

    void shrinkTakesFiveCellsButNotBelowTheStartingLength()
    {
        Game grown = withBonus(arcadeOn("...>*******....."), {Item::Kind::Shrink, {11, 1}, 9, 9});
        play(grown, "........");
        QCOMPARE(pictureOf(grown)[1], "......ooooo>....");
        Game small = withBonus(arcadeOn("...>*..........."), {Item::Kind::Shrink, {5, 1}, 9, 9});
        play(small, "..");
        QCOMPARE(small.snake().length(), 4);
    }

    void aBonusOnTheLastFreeCellGivesWayToFood()
    {
        GameSetup setup = drawnSetup({"####", //
                                      "#.>#", //
                                      "#.*#", //
                                      "####"},
                                     Mode::Arcade);
        setup.rules.length = 2;
        Game game = withBonus(setup, {Item::Kind::Shrink, {1, 2}, 9, 9});
        play(game, "D.");
        QCOMPARE(game.status(), Status::Running);
        QCOMPARE(pictureOf(game)[2], "#*v#");
    }
};

QTEST_APPLESS_MAIN(ArcadeTest)
#include "arcade_test.moc"
