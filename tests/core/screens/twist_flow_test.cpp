#include "core/ai/autopilot.h"
#include "core/screens/hud/banners.h"
#include "core/screens/pages/replay_page.h"
#include "tests/core/screens/scripted_front_end.h"
#include "tests/support/drive_game.h"
#include "tests/support/sample_games.h"

#include <QTest>

using namespace snake;
using namespace snake::screens;
using namespace snake::test;

namespace {

/// Returns the state after each tick. A new bot each time remembers nothing, so the same state
/// always gets the same move.
std::vector<Outcome> forage(const ScriptedFrontEnd& ui, int ticks)
{
    std::vector<Outcome> states;
    const Game& game = ui.game().session().game();
    for (; ticks > 0 && !game.isOver(); --ticks) {
        ui.step(arrowFor(Autopilot().choose(game.position(), kFirstSnake)));
        states.push_back(outcomeOf(game));
    }
    return states;
}

GameChoice twisted(Mode mode, unsigned bits)
{
    return {.mode = mode, .field = Size{14, 12}, .seed = Seed{3}, .twists = Twists::fromBits(bits)};
}

void addEachTwistAndAll()
{
    QTest::addColumn<unsigned>("bits");
    for (const Twist twist : kEnumerators<Twist>) {
        QTest::newRow(std::string(kTwistIds[twist]).c_str()) << Twists{twist}.bits();
    }
    QTest::newRow("all") << 255U;
}

} // namespace

/// Games with twists, from the menus to the data folder.
class TwistFlowTest : public QObject {
    Q_OBJECT

private slots:
    void theDailyChallengeAndVersusTakeNoTwists()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        QVERIFY(!ui.navigator.play({.mode = Mode::Daily, .twists = {Twist::Peaceful}}));
        QVERIFY(!ui.navigator.play({.mode = Mode::Versus, .twists = {Twist::Dark}}));
        QCOMPARE(joined(ui.warnings), "Daily challenge takes no twists\nVersus takes no twists\n");
    }

    void aLevelWithAddedTwistsHasItsOwnTableAndEarnsNoStars()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start(GameChoice{.mode = Mode::Campaign, .twists = {Twist::Dark}});
        forage(ui, 1000);
        QCOMPARE(ui.game().session().game().status(), Status::Won);
        QCOMPARE(bannerOf(ui.game().session())->stars, std::nullopt);
        QCOMPARE(starsInPack(ui.profile, "campaign"), 0);
        QVERIFY(ui.profile.scores().tables().at(0).title.in(Language::English).ends_with("Dark"));
        ui.game().obey(Request::NextLevel);
        QCOMPARE(ui.game().session().game().rules().twists, Twists{Twist::Dark});

        ui.navigator.play({.mode = Mode::Campaign});
        forage(ui, 1000);
        QVERIFY(starsInPack(ui.profile, "campaign") > 0);
        QCOMPARE(ui.profile.scores().tables().size(), 2U);
    }

    void aTwistedGameIsContinuedReplayedAndRaced_data() { addEachTwistAndAll(); }

    void aTwistedGameIsContinuedReplayedAndRaced()
    {
        QFETCH(unsigned, bits);
        ScriptedFrontEnd ui;
        ui.navigator.start(twisted(Mode::Classic, bits));
        const std::vector<Outcome> states = forage(ui, 60);
        QVERIFY(states.back().eaten >= 2);
        ui.game().obey(Request::PlayAgain);
        const std::filesystem::path file =
            ui.profile.scores().rows(ui.profile.scores().tables().at(0).id).at(0).file;

        // The same game again, racing the first, and broken off half way.
        ui.navigator.race(file);
        const std::size_t half = forage(ui, static_cast<int>(states.size() / 2)).size();
        ui.press(Key::Escape);
        ui.navigator.resume(ui.profile.keptGames().at(0));
        for (const Outcome& state : std::span(states).subspan(half)) {
            QCOMPARE(forage(ui, 1).at(0), state);
            QVERIFY(std::ranges::equal(ui.game().session().ghost()->snake().body(),
                                       ui.game().session().game().snake().body()));
        }

        ui.navigator.watch(file);
        ReplaySession& replay = dynamic_cast<ReplayPage&>(ui.navigator.top()).session();
        for (const Outcome& state : states | std::views::reverse | std::views::drop(1)) {
            replay.seek(state.ticks);
            QCOMPARE(replay.game().tally().eaten, state.eaten);
            QCOMPARE(replay.game().elapsed(), state.elapsed);
        }
        replay.seek(replay.lastTick());
        QCOMPARE(outcomeOf(replay.game()).stateHash, states.back().stateHash);
        QCOMPARE(joined(ui.notices) + joined(ui.warnings) + joined(ui.remarks).substr(0, 9),
                 "You left ");
    }

    void aTwistedGameIsRewound_data() { addEachTwistAndAll(); }

    void aTwistedGameIsRewound()
    {
        QFETCH(unsigned, bits);
        ScriptedFrontEnd ui;
        ui.navigator.start(twisted(Mode::Practice, bits));
        const std::vector<Outcome> states = forage(ui, 60);
        for (std::size_t tick = states.size(); tick > 2; --tick) {
            ui.press(keyFor('Z'));
            QCOMPARE(outcomeOf(ui.game().session().game()), states[tick - 2]);
        }
        QCOMPARE(forage(ui, 58).back(), states.back());
    }
};

QTEST_APPLESS_MAIN(TwistFlowTest)
#include "twist_flow_test.moc"
