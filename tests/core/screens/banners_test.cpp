#include "core/library/map_library.h"
#include "core/screens/hud/banners.h"
#include "core/screens/hud/key_hints.h"
#include "core/screens/hud/panel.h"
#include "core/session/game_setup.h"
#include "core/session/play_session.h"
#include "core/text/messages/session.h"
#include "tests/support/languages.h"
#include "tests/support/press_key.h"
#include "tests/support/sample_games.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

/// Two long lanes, so that a snake that goes straight on lives for 30 ticks.
GameSetup matchSetup(ControllerKind second)
{
    Map map = emptyField({40, 9});
    map.tiles[startsOf(map.tiles).front().cell] = Tile::floor();
    map.tiles[{6, 1}] = Tile::start(Heading::Right);
    map.tiles[{35, 8}] = Tile::start(Heading::Left);
    return {.mode = Mode::Versus,
            .map = map,
            .rules = presetOf(Mode::Versus).rules,
            .controllers = {ControllerKind::Person, second}};
}

void playOn(PlaySession& session, int ticks = 100'000)
{
    session.perform({Action::Accept});
    for (const Tick end = session.game().ticks() + ticks;
         session.stepInterval() && session.game().ticks() < end;) {
        session.step();
    }
}

/// On the map of feastSetup().
Banner endAfter(PlaySession& session, int foods)
{
    playOn(session, foods);
    pressKey(session, {Key::Up});
    session.step();
    return bannerOf(session).value();
}

std::string valueOf(const Session& session, PanelRow::Field field)
{
    const std::vector<PanelRow> rows = panelOf(session);
    const auto row = std::ranges::find(rows, field, &PanelRow::field);
    return row == rows.end() ? "" : english(row->label) + ": " + english(row->value);
}

} // namespace

/// What the banners, the panel and the key hints say, from the start of a game to its result.
class BannersTest : public QObject {
    Q_OBJECT

private slots:
    void aGameThatWasInterruptedSaysThatItIsPaused()
    {
        PlaySession session(feastSetup());
        playOn(session, 2);
        session.pause(PauseReason::Dialog);
        session.resume(PauseReason::Dialog);
        QVERIFY(bannerOf(session)->title == msg::kPaused);
    }

    void oneKeyLeadsFromACrashToANewGame()
    {
        for (const Key key : {Key::Enter, Key::Space, keyFor('Y'), keyFor('R')}) {
            PlaySession session(feastSetup());
            QVERIFY(endAfter(session, 1).prompt == msg::kPlayAgain);
            session.questionShown();
            QCOMPARE(pressKey(session, {key}), Request::PlayAgain);
        }
    }

    void aRoundCountsDownAndTheRecordingDoesNotShowIt()
    {
        PlaySession session(matchSetup(ControllerKind::Person));
        pressKey(session, {keyFor('D')});
        for (int count = 3; count > 0; --count) {
            QCOMPARE(session.countdown(), count);
            QCOMPARE(session.game().ticks(), 0);
            session.step();
        }
        QCOMPARE(session.phase(), Phase::Running);
        Recorder plain(matchSetup(ControllerKind::Person));
        while (!plain.game().isRoundOver()) {
            plain.tick();
        }
        playOn(session);
        QVERIFY(session.recording() == plain.recording());
        pressKey(session, {Key::Space});
        QCOMPARE(session.countdown(), 3);
    }

    void eachPersonStartsOnTheSideOfTheirKeysUnderTheirName()
    {
        PlaySession session(matchSetup(ControllerKind::Person));
        session.setNames({"Left", "Right"});
        playOn(session, 1);
        pressKey(session, {keyFor('S')});
        pressKey(session, {Key::Up});
        QCOMPARE(session.game().snake(kFirstSnake).course(), Heading::Down);
        QCOMPARE(session.game().snake(SnakeId{1}).course(), Heading::Up);
        QCOMPARE(english(session.nameOf(kFirstSnake)), "Left");
        QCOMPARE(english(keyHintsOf(session, GameKeys(session.game().setup()))[0].keys), "W A S D");
        QCOMPARE(valueOf(session, PanelRow::Field::Player),
                 "Left: " + std::to_string(session.game().snake().length()));
    }

    void twoPeopleWhoDoNothingOutliveTheFirstSecond()
    {
        for (const char* arena : {"arena-box", "arena-colosseum", "arena-gates", "arena-lanes",
                                  "arena-open", "arena-pillars"}) {
            GameChoice choice{.mode = Mode::Versus};
            choice.players = 2;
            choice.bots = 0;
            PlaySession session(setupOn(builtInMap(arena).value(), choice).value());
            playOn(session);
            QVERIFY2(session.game().elapsed() > std::chrono::seconds(1), arena);
            QVERIFY2(session.game().snake().death().transform([](Death end) { return end.cause; })
                         != Cause::Snake,
                     arena);
        }
    }

    void aPersonWhoIsOutIsToldAndCanSkip()
    {
        GameSetup setup = matchSetup(ControllerKind::HardBot);
        setup.map.tiles[{20, 5}] = Tile::start(Heading::Right);
        setup.rules.snakes = 3;
        setup.controllers[2] = ControllerKind::HardBot;
        PlaySession session(setup);
        playOn(session, 1);
        pressKey(session, {Key::Up});
        session.step();
        QVERIFY(bannerOf(session)->title == msg::kYouAreOut);
        QCOMPARE(std::ranges::count_if(panelOf(session), &PanelRow::isOut), 1);
        QVERIFY(session.stepInterval() > Session::Duration(0));
        pressKey(session, {Key::Space});
        QVERIFY(session.stepInterval() == Session::Duration(0));
    }

    void aRoundThatEndsOnTimeGivesTheReasonAndTheLengths()
    {
        GameSetup setup = matchSetup(ControllerKind::HardBot);
        setup.rules.timeLimit = Milliseconds(100);
        PlaySession session(setup);
        playOn(session);
        const Banner banner = bannerOf(session).value();
        QVERIFY(english(banner.detail).starts_with("Time is up"));
        QCOMPARE(banner.facts.size(), 2U);
        QVERIFY(english(banner.facts[1]).starts_with("Bot: length "));
    }

    void aResultGivesTheGapToTheBest()
    {
        PlaySession behind(feastSetup());
        behind.setBest(50);
        QCOMPARE(english(endAfter(behind, 3).facts.at(0)), "20 short of the best score");
        QVERIFY(!bannerOf(behind)->feat);
        PlaySession ahead(feastSetup());
        ahead.setBest(20);
        QCOMPARE(endAfter(ahead, 3).feat, Feat::NewBest);
    }

    void aRaceSaysWhoWonAndByHowMuch()
    {
        for (const auto& [foods, title] : {std::pair(2, "Ann's ghost wins by 20 points"),
                                           {4, "A tie with Ann's ghost"},
                                           {5, "You beat Ann's ghost by 10 points"}}) {
            PlaySession session(feastSetup());
            session.setGhost(feastGame(4, "Ann"));
            const Banner banner = endAfter(session, foods);
            QCOMPARE(english(banner.title), title);
            QCOMPARE(banner.feat == Feat::BeatGhost, foods == 5);
        }
    }

    void aLevelNamesTheLimitOfTheNextStar()
    {
        GameSetup setup = feastSetup();
        setup.rules.goal = 5;
        setup.map.info.stars = StarMoves{3, 6};
        PlaySession session(setup);
        QCOMPARE(valueOf(session, PanelRow::Field::StarLimit), "Moves left (3★): 3");
        playOn(session);
        QCOMPARE(valueOf(session, PanelRow::Field::StarLimit), "Moves left (2★): 1");
        QCOMPARE(panelOf(session).front().field, PanelRow::Field::Moves);
        QCOMPARE(bannerOf(session)->feat, Feat::Stars);
        QCOMPARE(english(bannerOf(session)->facts.at(0)), "The next star needs 3 moves or fewer");
    }

    void aLevelCountsFoodAndNoPoints()
    {
        GameSetup setup = feastSetup();
        setup.rules.goal = 5;
        PlaySession session(setup);
        const Banner banner = endAfter(session, 2);
        QCOMPARE(valueOf(session, PanelRow::Field::Goal), "Food left: 3");
        QCOMPARE(valueOf(session, PanelRow::Field::Score), "");
        QCOMPARE(valueOf(session, PanelRow::Field::FoodPoints), "");
        QCOMPARE(english(banner.detail), "2 of 5 eaten");
        QVERIFY(banner.facts.empty());
    }

    void aLonePlayerAmongRivalsIsYou()
    {
        const PlaySession alone(matchSetup(ControllerKind::HardBot));
        QCOMPARE(english(alone.tagOf(kFirstSnake)), "You");
        QCOMPARE(english(alone.tagOf(SnakeId{1})), "Bot");
        QVERIFY(valueOf(alone, PanelRow::Field::Player).starts_with("You: "));
        const PlaySession two(matchSetup(ControllerKind::Person));
        QCOMPARE(english(two.tagOf(kFirstSnake)), "Player 1");
    }

    void theKeysStepBackOnceLearnedAndReturnInAPause()
    {
        PlaySession session(feastSetup());
        playOn(session, 2);
        QVERIFY(needsKeyHints(session));
        session.step();
        QVERIFY(!needsKeyHints(session));
        session.perform({Action::Pause});
        QVERIFY(needsKeyHints(session));
        QVERIFY(bannerOf(session)->isHeadline);

        PlaySession again(feastSetup());
        again.setBest(30);
        QVERIFY(needsKeyHints(again));
        playOn(again, 1);
        QVERIFY(!needsKeyHints(again));
    }

    void theLastTenSecondsAreUrgent()
    {
        GameSetup setup = feastSetup();
        setup.rules.timeLimit = Milliseconds(10'200);
        PlaySession session(setup);
        const auto isUrgent = [&] {
            return std::ranges::any_of(panelOf(session), &PanelRow::isUrgent);
        };
        QVERIFY(!isUrgent());
        playOn(session, 1);
        QVERIFY(isUrgent());
    }

    void theArcadesSpeedRisesAsItGetsFaster()
    {
        GameSetup setup = feastSetup();
        setup.rules.pace = Pace::Arcade;
        setup.rules.length = 1;
        PlaySession session(setup);
        QCOMPARE(valueOf(session, PanelRow::Field::Speed), "Speed: 5.8 moves/s");
        playOn(session, 3);
        QCOMPARE(valueOf(session, PanelRow::Field::Speed), "Speed: 6.0 moves/s");
    }

    void thePanelListsOnlyKeysThatWork()
    {
        Keymap keymap;
        keymap.bind("up", {Key::Space});
        const std::vector<KeyHint> hints =
            keyHintsOf(PlaySession(feastSetup()), GameKeys(feastSetup(), keymap));
        QCOMPARE(english(std::ranges::find(hints, nameOf(Action::Pause), &KeyHint::action)->keys),
                 "P");
    }
};

QTEST_APPLESS_MAIN(BannersTest)
#include "banners_test.moc"
