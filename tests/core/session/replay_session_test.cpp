#include "core/model/recorder.h"
#include "core/session/replay_session.h"
#include "tests/support/drawn_game.h"
#include "tests/support/press_key.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

/// 100 ticks round a wrapping map, the second half one gear up.
Recording hundredTicks()
{
    Recorder recorder(drawnSetup({"......>.", "........", "........", "*......."}));
    for (int tick = 0; tick < 100; ++tick) {
        if (tick == 50) {
            recorder.press(Input::Faster);
        }
        recorder.tick();
    }
    return recorder.recording();
}

} // namespace

class ReplaySessionTest : public QObject {
    Q_OBJECT

private slots:
    void itPlaysToTheEndAndThenAgainOnRequest()
    {
        ReplaySession replay(hundredTicks());
        while (replay.phase() == Phase::Running) {
            replay.step();
        }
        QCOMPARE(outcomeOf(replay.game()), replay.recording().outcome);
        pressKey(replay, {Key::Space});
        QCOMPARE(replay.game().ticks(), 0);
        QCOMPARE(replay.phase(), Phase::Running);
    }

    void aStepEitherWayPausesAndStaysInsideTheGame()
    {
        ReplaySession replay(hundredTicks());
        pressKey(replay, {Key::Left});
        QCOMPARE(replay.game().ticks(), 0);
        QCOMPARE(replay.phase(), Phase::Paused);
        pressKey(replay, {Key::End});
        pressKey(replay, {Key::Right});
        pressKey(replay, {Key::Left, KeyPress::Kind::Repeat});
        QCOMPARE(replay.game().ticks(), 99);
        pressKey(replay, {Key::PageUp});
        QCOMPARE(replay.game().ticks(), 89);
    }

    void eachTickTakesAsLongAsItDid()
    {
        ReplaySession replay(hundredTicks());
        replay.seek(49);
        QCOMPARE(replay.stepInterval(), 200ms);
        replay.step();
        QCOMPARE(replay.stepInterval(), 170ms);
    }

    void speedsRunFromAQuarterToSixteenTimes()
    {
        ReplaySession replay(hundredTicks());
        for (int i = 0; i < 9; ++i) {
            pressKey(replay, {Key::Down});
        }
        QCOMPARE(replay.stepInterval(), 800ms);
        for (int i = 0; i < 9; ++i) {
            pressKey(replay, {Key::Up});
        }
        QCOMPARE(replay.stepInterval(), 12500us);
    }
};

QTEST_APPLESS_MAIN(ReplaySessionTest)
#include "replay_session_test.moc"
