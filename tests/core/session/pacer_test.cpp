#include "core/session/pacer.h"
#include "core/session/play_session.h"
#include "core/session/replay_session.h"
#include "tests/support/drawn_game.h"
#include "tests/support/press_key.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

/// A game that goes round for ever, on a clock that the test moves.
struct Rig {
    explicit Rig(Mode mode = Mode::Classic)
        : session(drawnSetup({"......>.", "........", "........", "*......."}, mode))
    {
        press(Key::Enter);
    }

    int press(Key key)
    {
        pressKey(session, {key});
        return pacer.advance(session);
    }

    int wait(Session::Duration time)
    {
        now += time;
        return pacer.advance(session);
    }

    Pacer::Clock::time_point now;
    Pacer pacer{[this] { return now; }};
    PlaySession session;
};

} // namespace

class PacerTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstTickComesOneIntervalAfterTheStart()
    {
        Rig rig;
        QCOMPARE(rig.wait(150ms), 0);
        QCOMPARE(rig.pacer.progress(), 0.75);
        QCOMPARE(rig.wait(50ms), 1);
    }

    void lateWakingDoesNotAddUp()
    {
        Rig rig;
        for (int tick = 0; tick < 1000; ++tick) {
            QCOMPARE(rig.wait(*rig.pacer.timeToWake() + 15ms), 1);
        }
        QCOMPARE(rig.now.time_since_epoch(), 1000 * 200ms + 15ms);
    }

    void aStallIsNotCaughtUp()
    {
        Rig rig;
        QCOMPARE(rig.wait(1h), 1);
        QCOMPARE(rig.pacer.timeToWake(), 200ms);
        QCOMPARE(rig.wait(390ms), 1);
        QCOMPARE(rig.pacer.timeToWake(), 200ms);
    }

    void aChangeOfSpeedActsAtOnceButNeverDoublesATick()
    {
        Rig early(Mode::Dash);
        early.wait(30ms);
        early.press(Key::Right);
        QCOMPARE(early.pacer.timeToWake(), 70ms);

        Rig late(Mode::Dash);
        late.wait(199ms);
        QCOMPARE(late.press(Key::Right), 1);
        QCOMPARE(late.pacer.timeToWake(), 100ms);
    }

    void aPausedGameNeedsNoWaking()
    {
        Rig rig;
        rig.press(Key::Space);
        QVERIFY(!rig.pacer.timeToWake());
        QCOMPARE(rig.wait(1h), 0);
        rig.press(Key::Space);
        QCOMPARE(rig.pacer.timeToWake(), 200ms);
    }

    void fastPlaybackRunsInBatchesAtTheRightRate()
    {
        Rig rig;
        for (int gear = 5; gear < 11; ++gear) {
            rig.press(Key::F1);
        }
        for (int tick = 0; tick < 2000; ++tick) {
            rig.session.step();
        }
        ReplaySession replay(rig.session.recording());
        replay.setSpeed(WatchSpeed::sixteenfold());
        rig.pacer.reset();
        rig.pacer.advance(replay);
        int wakes = 0;
        for (; rig.pacer.timeToWake(); ++wakes) {
            rig.now += *rig.pacer.timeToWake();
            rig.pacer.advance(replay);
        }
        QCOMPARE(replay.game().ticks(), 2000);
        QVERIFY(std::chrono::abs(rig.now.time_since_epoch() - 2000 * 20ms / 16) < 10ms);
        QVERIFY(wakes < 400);
    }
};

QTEST_APPLESS_MAIN(PacerTest)
#include "pacer_test.moc"
