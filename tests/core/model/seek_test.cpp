#include "core/model/recorder.h"
#include "core/model/replayer.h"
#include "tests/support/drawn_game.h"
#include "tests/support/sample_games.h"

#include <QRandomGenerator>
#include <QTest>

#include <map>

using namespace snake;
using namespace snake::test;

namespace {

constexpr Tick kSpacing = Checkpoints::kFirstSpacing;
constexpr Tick kLongGame = 3 * kSpacing + 100;

/// The snake goes along an open row for ever, and the food is out of its way.
GameSetup endlessSetup(Mode mode)
{
    return drawnSetup({".>......", "*.......", "........", "........"}, mode, Seed{1});
}

/// It changes gear before every tick, so that a press lost or made twice at a checkpoint shows.
Recorder longGame(Mode mode)
{
    Recorder recorder(endlessSetup(mode));
    QRandomGenerator random(1);
    while (recorder.game().ticks() < kLongGame && !recorder.game().isOver()) {
        recorder.press(random.bounded(2) == 0 ? Input::Faster : Input::Slower);
        recorder.tick();
    }
    return recorder;
}

constexpr std::array<Tick, 7> kPlacesBackwards{
    kLongGame - 1, 3 * kSpacing + 1, 3 * kSpacing, 3 * kSpacing - 1, kSpacing + 5, kSpacing, 0};

/// The states at kPlacesBackwards, by playing straight through.
std::map<Tick, Outcome> statesOf(const Recording& recording)
{
    std::map<Tick, Outcome> states;
    for (Replayer plain(recording); !plain.atEnd(); plain.step()) {
        if (std::ranges::count(kPlacesBackwards, plain.game().ticks()) > 0) {
            states[plain.game().ticks()] = outcomeOf(plain.game());
        }
    }
    return states;
}

} // namespace

class SeekTest : public QObject {
    Q_OBJECT

private slots:
    void aSeekPlaysLittleAndGivesTheSameGame()
    {
        const Recording recording = longGame(Mode::Classic).recording();
        QCOMPARE(recording.outcome.ticks, kLongGame);
        const auto states = statesOf(recording);
        Replayer replayer(recording);
        replayer.prepareToSeek();
        QCOMPARE(replayer.game().ticks(), 0);
        for (const Tick tick : kPlacesBackwards) {
            const Tick before = replayer.ticksPlayed();
            replayer.seek(tick);
            QCOMPARE_LT(replayer.ticksPlayed() - before, kSpacing);
            QVERIFY(outcomeOf(replayer.game()) == states.at(tick));
        }
        for (const Tick tick : kPlacesBackwards) {
            const Tick before = replayer.ticksPlayed();
            replayer.seekTime(states.at(tick).elapsed + Milliseconds(19));
            QCOMPARE_LT(replayer.ticksPlayed() - before, kSpacing);
            QCOMPARE(replayer.game().ticks(), tick);
            QCOMPARE(replayer.game().elapsed(), states.at(tick).elapsed);
        }
        replayer.finish();
        QVERIFY(outcomeOf(replayer.game()) == recording.outcome);
    }

    void aRewindPlaysLittleAndGivesTheSameGame()
    {
        const Recorder played = longGame(Mode::Practice);
        const auto states = statesOf(played.recording());
        for (Recorder recorder : {played, Recorder(played.recording())}) {
            for (const Tick tick : kPlacesBackwards) {
                const Tick before = recorder.ticksPlayed();
                recorder.rewindTo(tick);
                QCOMPARE_LT(recorder.ticksPlayed() - before, kSpacing);
                QVERIFY(outcomeOf(recorder.game()) == states.at(tick));
            }
        }
    }

    void aCheckpointOfWhatWasRewoundIsForgotten()
    {
        Recorder recorder = longGame(Mode::Practice);
        recorder.rewindTo(3 * kSpacing - 50);
        while (recorder.game().ticks() < kLongGame) {
            recorder.tick();
        }
        recorder.rewindTo(kLongGame - 1);
        QVERIFY(outcomeOf(replayed(recorder.recording())) == outcomeOf(recorder.game()));
    }

    void aCheckpointPlaysOnAsTheGameDid()
    {
        for (const Mode mode : {Mode::Arcade, Mode::Versus}) {
            const GameSetup setup = drawnSetup({"..........", ".>.....A..", "..........",
                                                "..A.....<.", "..........", ".........."},
                                               mode);
            Game game(setup);
            Game copy(setup);
            while (!game.isOver() && game.ticks() < 2000) {
                for (const Snake& snake : game.position().snakes()) {
                    if (snake.alive()) {
                        const Input input = inputFor(towardsFood(game, snake.id()));
                        game.press(input, snake.id());
                        copy.press(input, snake.id());
                    }
                }
                game.tick();
                copy.tick();
                copy = Checkpoint(copy).game();
                QVERIFY(outcomeOf(copy) == outcomeOf(game));
                QVERIFY(
                    std::ranges::equal(copy.position().freeCells(), game.position().freeCells()));
            }
            QCOMPARE_GT(game.tally().eaten, 5);
        }
    }

    void aThousandRoundsOnTheLargestMapStayWithinTheMemory()
    {
        GameSetup setup{.mode = Mode::Versus,
                        .map = {.tiles = Tiles({256, 256})},
                        .rules = presetOf(Mode::Versus).rules};
        setup.map.tiles[{10, 10}] = Tile::start(Heading::Right);
        setup.map.tiles[{12, 10}] = Tile::start(Heading::Left);
        Game game(setup);
        Checkpoints checkpoints(game);
        constexpr std::size_t kBytesOfACopy = std::size_t{1024} * 1024;
        while (game.round() < 1000) {
            game.tick();
            checkpoints.note(game);
            QCOMPARE_LE(checkpoints.count() * kBytesOfACopy, Checkpoints::kMaxBytes);
        }
        for (Tick tick = 0; tick <= game.ticks(); ++tick) {
            const Tick gap = tick - checkpoints.upTo(tick).ticks();
            QVERIFY(gap >= 0 && gap <= game.ticks() / 50);
        }
    }
};

QTEST_APPLESS_MAIN(SeekTest)
#include "seek_test.moc"
