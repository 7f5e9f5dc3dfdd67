#include "core/screens/hud/banners.h"
#include "core/screens/hud/panel.h"
#include "core/session/play_session.h"
#include "tests/support/drawn_game.h"
#include "tests/support/languages.h"
#include "tests/support/press_key.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

GameSetup field(Mode mode = Mode::Classic)
{
    return drawnSetup({"############", //
                       "#..........#", //
                       "#....>*....#", //
                       "#..........#", //
                       "#....>.....#", //
                       "#***.......#", //
                       "############"},
                      mode);
}

Request press(Session& session, Key key)
{
    return pressKey(session, {key});
}

Request press(Session& session, char character)
{
    return pressKey(session, {keyFor(character)});
}

Request hold(Session& session, Key key)
{
    return pressKey(session, {key, KeyPress::Kind::Repeat});
}

void runToAStop(Session& session)
{
    while (session.stepInterval()) {
        session.step();
    }
}

std::string valueOf(const Session& session, PanelRow::Field field)
{
    const std::vector<PanelRow> rows = panelOf(session);
    const auto row = std::ranges::find(rows, field, &PanelRow::field);
    return row == rows.end() ? "(no such row)" : row->value.in(Language::English);
}

} // namespace

class PlaySessionTest : public QObject {
    Q_OBJECT

private slots:
    void aNewGameWaitsForAKey_data()
    {
        QTest::addColumn<Key>("key");
        QTest::addColumn<Heading>("course");
        QTest::newRow("space") << Key::Space << Heading::Right;
        QTest::newRow("enter") << Key::Enter << Heading::Right;
        QTest::newRow("a turn") << Key::Up << Heading::Up;
        QTest::newRow("a small s") << keyFor('s') << Heading::Down;
        QTest::newRow("a capital W") << keyFor('W') << Heading::Up;
        QTest::newRow("the course") << Key::Right << Heading::Right;
        QTest::newRow("backwards") << Key::Left << Heading::Right;
    }

    void aNewGameWaitsForAKey()
    {
        QFETCH(Key, key);
        QFETCH(Heading, course);
        PlaySession session(field(Mode::Dash));
        session.step();
        hold(session, key);
        QCOMPARE(session.phase(), Phase::Ready);
        QCOMPARE(session.game().ticks(), 0);
        QVERIFY(!session.stepInterval());

        press(session, key);
        QCOMPARE(session.phase(), Phase::Running);
        QCOMPARE(session.game().snake().course(), course);
        QVERIFY(!session.game().isDashing());
    }

    void aHeldDirectionDashesButAHeldGearOrPauseKeyActsOnce()
    {
        PlaySession dash(field(Mode::Dash));
        press(dash, Key::Right);
        hold(dash, Key::Right);
        QCOMPARE(dash.stepInterval(), 100ms);

        PlaySession classic(field());
        press(classic, Key::Enter);
        press(classic, Key::F1);
        hold(classic, Key::F1);
        QCOMPARE(classic.stepInterval(), 170ms);
        press(classic, Key::Space);
        hold(classic, Key::Space);
        QCOMPARE(classic.phase(), Phase::Paused);
    }

    void aDirectionEndsAPauseUnlessItIsHeld()
    {
        PlaySession session(field());
        press(session, Key::Enter);
        press(session, Key::Space);
        hold(session, Key::Up);
        QCOMPARE(session.phase(), Phase::Paused);
        press(session, Key::Up);
        QCOMPARE(session.phase(), Phase::Running);
        QCOMPARE(session.game().snake().course(), Heading::Up);
    }

    void inAPauseTheGearAndTheTimeStandStill()
    {
        PlaySession session(field());
        press(session, Key::Enter);
        press(session, 'p');
        press(session, '+');
        session.step();
        QCOMPARE(session.game().elapsed(), 0ms);
        press(session, Key::Space);
        QCOMPARE(session.stepInterval(), 200ms);
        QCOMPARE(session.game().snake().course(), Heading::Right);
    }

    void aPauseThatThePlayerDidNotEndLeadsToReady()
    {
        PlaySession session(field());
        press(session, Key::Enter);
        session.resume(PauseReason::Focus);
        QCOMPARE(session.phase(), Phase::Running);
        session.pause(PauseReason::Dialog);
        session.pause(PauseReason::Focus);
        session.resume(PauseReason::Dialog);
        press(session, Key::Space);
        QCOMPARE(session.phase(), Phase::Paused);
        session.resume(PauseReason::Focus);
        QCOMPARE(session.phase(), Phase::Ready);
    }

    void thePlayersOwnPauseOutlastsTheOthers()
    {
        PlaySession session(field());
        press(session, Key::Enter);
        press(session, Key::Space);
        session.pause(PauseReason::Focus);
        session.resume(PauseReason::Focus);
        QCOMPARE(session.phase(), Phase::Paused);
        press(session, Key::Space);
        QCOMPARE(session.phase(), Phase::Running);
    }

    void restartWorksOnlyWhileStandingStillAndEscapeAlways()
    {
        PlaySession session(field());
        QCOMPARE(press(session, 'r'), Request::PlayAgain);
        press(session, Key::Enter);
        QCOMPARE(press(session, 'r'), Request::None);
        QCOMPARE(press(session, Key::Escape), Request::Leave);
        press(session, Key::Space);
        QCOMPARE(press(session, 'r'), Request::PlayAgain);
    }

    void earlyOrHeldKeysDoNotAnswerTheClosingQuestion()
    {
        PlaySession session(field());
        session.questionShown();
        press(session, Key::Enter);
        runToAStop(session);
        QCOMPARE(bannerOf(session)->title.in(kChinese), "你撞墙了");
        QCOMPARE(bannerOf(session)->prompt.in(Language::English), "Play again? (Y/N)");
        QCOMPARE(press(session, 'y'), Request::None);

        session.questionShown();
        QCOMPARE(hold(session, keyFor('y')), Request::None);
        QCOMPARE(press(session, Key::Up), Request::None);
        QCOMPARE(press(session, 'y'), Request::PlayAgain);
        QCOMPARE(press(session, 'n'), Request::Leave);
        QCOMPARE(press(session, 'v'), Request::Watch);
    }

    void thePanelFollowsTheGameAndABetterScoreIsANewBest()
    {
        PlaySession session(field());
        session.setBest(4);
        QCOMPARE(valueOf(session, PanelRow::Field::Best), "4");
        press(session, Key::Enter);
        runToAStop(session);
        QCOMPARE(valueOf(session, PanelRow::Field::Score), "10");
        QCOMPARE(valueOf(session, PanelRow::Field::Best), "10");
        QCOMPARE(valueOf(session, PanelRow::Field::Length), "6");
        QCOMPARE(valueOf(session, PanelRow::Field::Time), "0:01");
        QCOMPARE(bannerOf(session)->detail.in(Language::English), "New best: 10");
    }

    void aContinuedGameWaitsThenGoesOnAsItWouldHave()
    {
        PlaySession first(field());
        press(first, Key::Enter);
        first.step();
        press(first, Key::Down);
        press(first, Key::Left);
        PlaySession second(first.recording());
        QCOMPARE(second.phase(), Phase::Ready);
        press(second, Key::Enter);
        runToAStop(first);
        runToAStop(second);
        QCOMPARE(second.recording(), first.recording());
    }

    void reboundKeysReplaceTheOldOnes()
    {
        Keymap keymap;
        QVERIFY(keymap.bind("up", {keyFor('q')}));
        QVERIFY(!keymap.bind("down", {Key::Escape}));
        QCOMPARE(keymap.clashWith("down", keyFor('Q'))->id, "up");
        PlaySession session(field());
        GameKeys keys(field(), keymap);
        pressKey(session, keys, {Key::Up});
        QCOMPARE(session.phase(), Phase::Ready);
        pressKey(session, keys, {keyFor('Q')});
        QCOMPARE(session.game().snake().course(), Heading::Up);
    }

    void inVersusEachPersonHasTheirOwnKeysAndRoundsWaitForAKey()
    {
        PlaySession session(field(Mode::Versus));
        press(session, 'w');
        QCOMPARE(session.game().snake(SnakeId{1}).course(), Heading::Right);
        press(session, Key::Down);
        QCOMPARE(session.game().snake().course(), Heading::Up);
        QCOMPARE(session.game().snake(SnakeId{1}).course(), Heading::Down);
        press(session, Key::Right);
        runToAStop(session);
        QCOMPARE(bannerOf(session)->title.in(Language::English), "Player 2 takes the round");
        press(session, Key::Left);
        QCOMPARE(session.phase(), Phase::RoundOver);
        press(session, Key::Space);
        QCOMPARE(session.phase(), Phase::Ready);
        QCOMPARE(session.game().round(), 2);
    }

    void onlyPracticeRewindsAndItDoesSoAfterDyingToo()
    {
        for (const Mode mode : {Mode::Classic, Mode::Practice}) {
            PlaySession session(field(mode));
            press(session, Key::Up);
            runToAStop(session);
            press(session, 'z');
            hold(session, keyFor('z'));
            QCOMPARE(session.game().ticks(), mode == Mode::Practice ? 0 : 2);
            QCOMPARE(session.phase(), mode == Mode::Practice ? Phase::Ready : Phase::Over);
            QCOMPARE(session.recording().presses.empty(), mode == Mode::Practice);
            QCOMPARE(isRanked(session.game().setup()), mode == Mode::Classic);
        }
    }

    void aGhostKeepsLevelByGameTime()
    {
        Recorder slow(field());
        for (int i = 0; i < 4; ++i) {
            slow.press(Input::Slower);
        }
        for (int i = 0; i < 4; ++i) {
            slow.tick();
        }
        PlaySession session(field());
        session.setGhost(slow.recording());
        press(session, Key::Enter);
        session.step();
        QCOMPARE(session.ghost()->ticks(), 0);
        session.step();
        QCOMPARE(session.ghost()->ticks(), 1);
        QCOMPARE(valueOf(session, PanelRow::Field::Ghost), "2");
    }

    void aPassedLevelGivesStarsAndLeadsOn()
    {
        GameSetup level = field(Mode::Campaign);
        level.rules.goal = 1;
        level.map.info.stars = StarMoves{.threeStars = 1, .twoStars = 3};
        PlaySession session(level);
        session.offerNextLevel();
        press(session, Key::Enter);
        runToAStop(session);
        session.questionShown();
        QCOMPARE(bannerOf(session)->stars, 3);
        QCOMPARE(press(session, 'y'), Request::NextLevel);
        QCOMPARE(press(session, 'r'), Request::PlayAgain);
        QCOMPARE(starsEarned(level.map.info, {.status = Status::Won, .ticks = 3}), 2);
        QCOMPARE(starsEarned(level.map.info, {.status = Status::Won, .ticks = 4}), 1);
        QCOMPARE(starsEarned(level.map.info, {.status = Status::Dead, .ticks = 1}), 0);
    }
};

QTEST_APPLESS_MAIN(PlaySessionTest)
#include "play_session_test.moc"
