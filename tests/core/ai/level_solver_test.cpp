#include "core/ai/bot_controllers.h"
#include "core/ai/solver/game_search.h"
#include "core/ai/solver/level_solver.h"
#include "core/analysis/assessment_words.h"
#include "core/analysis/solution.h"
#include "core/library/prepare_game.h"
#include "core/model/random.h"
#include "tests/support/campaign.h"
#include "tests/support/drawn_game.h"

#include <QTest>

#include <algorithm>

using namespace snake;
using namespace snake::test;

namespace {

GameSetup setupOf(const Map& level)
{
    return setupOn(level, {.mode = Mode::Campaign}).value();
}

Map drawnLevel(const Rows& rows, int goal)
{
    Map level = drawnMap(rows);
    level.info.goal = goal;
    level.info.seed = Seed{5};
    return level;
}

Map courtyard(int goal)
{
    return drawnLevel({"############", //
                       "#..........#", //
                       "#...>......#", //
                       "#..........#", //
                       "#....##....#", //
                       "#..........#", //
                       "#......<...#", //
                       "#..........#", //
                       "############"},
                      goal);
}

/// Stores the solution in the level, and plays it as a friend's copy would.
bool passes(Map level, const std::optional<Recording>& solution)
{
    if (!solution) {
        return false;
    }
    level.info = withProof(level.info, *solution);
    const Result<Recording> proof = proofOf(level);
    return proof && proof->outcome == solution->outcome;
}

/// By trying every key before every tick, with no memory.
bool canBeWon(const Game& game)
{
    if (game.isOver()) {
        return game.status() == Status::Won;
    }
    return std::ranges::any_of(kHeadings, [&](Heading heading) {
        if (heading == opposite(game.snake().course())) {
            return false;
        }
        Game next = game;
        next.press(inputFor(heading));
        BotControllers(next.setup()).steer(next);
        next.tick();
        return canBeWon(next);
    });
}

} // namespace

class LevelSolverTest : public QObject {
    Q_OBJECT

private slots:
    void aNarrowSearchPassesEveryLevelOfTheCampaign()
    {
        for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
            const Game start(setupOf(campaignLevel(number).value()));
            const auto wins = [&](int width) {
                return searchGame(start, {.width = width}, {}).win.has_value();
            };
            QVERIFY2(std::ranges::any_of(std::array{1, 4, 16}, wins),
                     qPrintable(QString::number(number)));
        }
    }

    void aSolutionPassesWithEachTwist_data()
    {
        QTest::addColumn<Twists>("twists");
        QTest::addColumn<int>("rivals");
        Twists all;
        for (const Twist twist : kEnumerators<Twist>) {
            QTest::newRow(std::string(kTwistIds[twist]).c_str()) << Twists{twist} << 0;
            all = all.with(twist);
        }
        QTest::newRow("all") << all << 0;
        QTest::newRow("all but peaceful, and a rival") << all.without(Twist::Peaceful) << 1;
        QTest::newRow("a rival") << Twists() << 1;
    }

    void aSolutionPassesWithEachTwist()
    {
        QFETCH(Twists, twists);
        QFETCH(int, rivals);
        Map level = courtyard(4);
        level.info.twists = twists;
        level.info.rivals = rivals;
        level.info.rivalStrength = ControllerKind::NormalBot;
        const std::optional<Recording> solution = solveLevel(setupOf(level)).game;
        QVERIFY(passes(level, solution));

        const Difficulty difficulty = difficultyOf(setupOf(level));
        // A rival takes food and gets in the way, so fewer tries pass.
        const Limits expected = rivals > 0 ? Limits{25, 55} : Limits{75, 100};
        QVERIFY2(expected.contains(difficulty.percentPassed()),
                 qPrintable(QString::number(difficulty.percentPassed())));
        QVERIFY(solution->outcome.ticks <= difficulty.passes.front());
    }

    void yesAndNoAgreeWithTryingEveryKey()
    {
        Random random(Seed{17});
        int impossible = 0;
        constexpr int kLevels = 150;
        for (int number = 0; number < kLevels; ++number) {
            Map level =
                drawnLevel({"#######", "#.>...#", "#.....#", "#.....#", "#...<.#", "#######"},
                           2 + random.below(2));
            for (int wall = random.below(4); wall > 0; --wall) {
                level.tiles[{1 + random.below(5), 2 + random.below(2)}] = Tile::wall();
            }
            level.info.seed = Seed{random.next()};
            level.info.rivals = number % 5 == 0 ? 1 : 0;
            level.info.twists =
                number % 2 == 0
                    ? Twists()
                    : Twists{kEnumerators<Twist>[static_cast<std::size_t>(random.below(7))]};
            level.info.gear = Gear(kGearNumber.max);
            level.info.timeLimit = 6 * level.info.gear->interval();

            const LevelSolution solved = solveLevel(setupOf(level));
            const bool winnable = canBeWon(Game(setupOf(level)));
            QVERIFY2(passes(level, solved.game) == winnable && solved.isImpossible != winnable,
                     qPrintable(QString::number(number)));
            impossible += winnable ? 0 : 1;
        }
        QVERIFY2(impossible > kLevels / 8 && impossible < kLevels * 7 / 8,
                 qPrintable(QString::number(impossible)));
    }

    void aGoalThatFillsTheMapIsMet()
    {
        Map level = emptyField({8, 8});
        level.info.goal = 1000;
        level.info.seed = Seed{3};
        QVERIFY(passes(level, solveLevel(setupOf(level)).game));
    }

    void aSprintToAllFoodsCanBeFinishedWithEachTwist_data()
    {
        QTest::addColumn<Twists>("twists");
        for (const Twist twist : kEnumerators<Twist>) {
            QTest::newRow(std::string(kTwistIds[twist]).c_str()) << Twists{twist};
        }
        QTest::newRow("all but peaceful") << Twists::fromBits(~0U).without(Twist::Peaceful);
    }

    void aSprintToAllFoodsCanBeFinishedWithEachTwist()
    {
        QFETCH(Twists, twists);
        for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}}) {
            GameSetup sprint =
                setupOn(emptyField({6, 6}),
                        {.mode = Mode::Sprint, .seed = seed, .twists = twists, .goal = kAllFoods})
                    .value();
            sprint.rules.goal = finishableGoalOf(sprint);
            QCOMPARE(sprint.rules.goal.has_value(), twists.has(Twist::Walls));
            QVERIFY(solveLevel(sprint).game.has_value());
        }
    }

    void itChangesUpOnlyAsFarAsTheTimeLimitNeeds()
    {
        Map level =
            drawnLevel({"##############", "#...>.......*#", "#............#", "##############"}, 1);
        level.info.timeLimit = std::chrono::seconds(2);
        const Assessment easy = proveMap(level, {}).value();
        QCOMPARE(withProof(level.info, *easy.solution).solution, "8.");
        QCOMPARE(remarksOn(easy).size(), 1U);

        level.info.timeLimit = std::chrono::seconds(1);
        const Assessment tight = proveMap(level, {}).value();
        QCOMPARE(withProof(level.info, *tight.solution).solution, "++8.");
        QVERIFY(remarksOn(tight).front().in(Language::English).contains("change up"));
        QCOMPARE(tight.difficulty->outOfTime, kSlowTries);
    }

    void aPassInThePlayersOwnGearStillBeatsTheClock()
    {
        Map level =
            drawnLevel({"##############", "#...>.......*#", "#............#", "##############"}, 1);
        level.info.timeLimit = std::chrono::seconds(1);
        const GameSetup fast = setupOn(level, {.mode = Mode::Campaign, .gear = Gear(8)}).value();
        level.info = withProof(level.info, solveLevel(fast).game.value());
        QVERIFY(isProved(level));
    }

    void aStoppedSearchClaimsNothing()
    {
        std::stop_source source;
        source.request_stop();
        const Assessment found = proveMap(courtyard(3), {.stop = source.get_token()}).value();
        QCOMPARE(found.winnable, Winnable::Unknown);
        QVERIFY(found.needsMoreTime);
        QCOMPARE(found.difficulty->tries, 0);
    }

    void theSlowPlayerFaresAsTheCampaignsTableSays()
    {
        QCOMPARE(difficultyOf(setupOf(campaignLevel(1).value())).percentPassed(), 98);
        const Map orchard = campaignLevel(3).value();
        const Difficulty difficulty = difficultyOf(setupOf(orchard));
        QCOMPARE(difficulty.percentPassed(), 92);
        QCOMPARE(difficulty.grade(), Grade::Easy);
        QCOMPARE(suggestedStars(86, difficulty), orchard.info.stars.value());
    }

    void aLevelInTheDarkGetsNoGrade()
    {
        Map level = courtyard(4);
        const Assessment lit = proveMap(level, {}).value();
        level.info.twists = {Twist::Dark};
        const Assessment dark = proveMap(level, {}).value();
        QCOMPARE(dark.winnable, Winnable::Yes);
        QCOMPARE(dark.difficulty->tries, 0);
        QCOMPARE(dark.stars, lit.stars);
        QCOMPARE(remarksOn(dark).size(), 1U);
        QVERIFY(remarksOn(dark).front().in(Language::English).contains("no grade"));
    }

    void aFasterLevelIsHarder()
    {
        Map level = courtyard(6);
        const int usual = difficultyOf(setupOf(level)).percentPassed();
        level.info.gear = Gear(10);
        QVERIFY(difficultyOf(setupOf(level)).percentPassed() < usual - 10);
    }

    void starsAllowForTheSlowPlayer()
    {
        QCOMPARE(suggestedStars(100, {}), (StarMoves{110, 150}));
        QCOMPARE(suggestedStars(101, {}), (StarMoves{115, 160}));
        QCOMPARE(suggestedStars(100, {.passes = {100, 120, 141, 160, 200}}), (StarMoves{145, 200}));
    }

    void anArenaIsCalledUnfairOnlyBeyondChance()
    {
        const auto summary = [](std::vector<int> wins) {
            return summaryOf(SeatWins{std::move(wins), 200}).in(Language::English);
        };
        QCOMPARE(summary({110, 90}), "This arena looks fair.");
        QCOMPARE(summary({70, 130}), "This arena favours start 2.");
        QCOMPARE(summary({60, 60, 20, 60}), "This arena is hard on start 3.");
        QVERIFY(summary({1, 2}).starts_with("Too few"));
        QVERIFY(summary({0, 0}).starts_with("Too few"));
    }
};

QTEST_GUILESS_MAIN(LevelSolverTest)
#include "level_solver_test.moc"
