#include "core/ai/search/greedy_bot.h"
#include "core/ai/solver/trial.h"
#include "tests/support/drawn_game.h"
#include "tests/support/hint_follower.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

GameSetup sprintWith(Twists twists, std::uint64_t seed)
{
    const ModePreset& sprint = presetOf(Mode::Sprint);
    GameSetup setup{.mode = sprint.mode,
                    .map = emptyField(*sprint.field),
                    .rules = sprint.rules,
                    .seed = Seed{seed}};
    setup.rules.twists = twists;
    return setup;
}

bool autopilotFinishes(const GameSetup& setup)
{
    AutopilotGame play(setup);
    while (!play.verdict()) {
        play.step();
    }
    return play.verdict() == Verdict::Won;
}

bool hintFinishes(const GameSetup& setup)
{
    return followHints(setup, 5'000).status() == Status::Won;
}

} // namespace

class TwistedGamesTest : public QObject {
    Q_OBJECT

private slots:
    void eachTwistsSprintIsFinished_data()
    {
        QTest::addColumn<unsigned>("bits");
        for (const Twist twist : kEnumerators<Twist>) {
            QTest::newRow(std::string(kTwistIds[twist]).c_str()) << Twists{twist}.bits();
        }
    }

    void eachTwistsSprintIsFinished()
    {
        QFETCH(unsigned, bits);
        int finished = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            finished += autopilotFinishes(sprintWith(Twists::fromBits(bits), seed)) ? 1 : 0;
        }
        QVERIFY2(finished >= 19, qPrintable(QString::number(finished)));
        // A hint is made afresh at every tick, so the benchmark plays the many games.
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            QVERIFY(hintFinishes(sprintWith(Twists::fromBits(bits), seed)));
        }
    }

    void soAreTheirMixtures()
    {
        int finished = 0;
        for (unsigned bits = 1; bits < 256; ++bits) {
            finished += autopilotFinishes(sprintWith(Twists::fromBits(bits), bits)) ? 1 : 0;
        }
        QVERIFY2(finished >= 243, qPrintable(QString::number(finished)));
    }

    void theHintLeadsToTheKeyAndNotToItsLockedFood()
    {
        const Game game(sprintWith({Twist::Keys}, 1));
        QCOMPARE(game.position().itemAt(hintFor(game.position()).back())->kind, Item::Kind::Key);
    }

    void theHintBeginsWithTheQueuedTurns()
    {
        Game game(sprintWith({Twist::Poison}, 1));
        play(game, "UL");
        const Cell above = shifted(game.snake().head(), Heading::Up);
        const std::vector<Cell> hint = hintFor(game.position());
        QCOMPARE(hint.at(0), above);
        QCOMPARE(hint.at(1), shifted(above, Heading::Left));
        QVERIFY(game.position().food().contains(hint.back()));
    }

    void aPeacefulAutopilotBacksOutOfADeadEnd()
    {
        GameSetup setup = drawnSetup({"########", "#...####", "#.....>#", "#...####", "########"});
        setup.rules.twists = {Twist::Peaceful};
        QVERIFY(autopilotFinishes(setup));
    }
};

QTEST_GUILESS_MAIN(TwistedGamesTest)
#include "twisted_games_test.moc"
