#include "core/formats/map_reader.h"
#include "core/formats/share_code.h"
#include "core/profile/scores/ranked_game.h"
#include "core/screens/hud/banners.h"
#include "core/screens/hud/panel.h"
#include "core/session/replay_session.h"
#include "tests/support/drawn_level.h"
#include "tests/support/drive_game.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

GameSetup sampleSetup()
{
    return levelSetup(readMap(samplePuzzleText(), "").map.value());
}

void type(Session& session, std::string_view keys, KeyPress::Kind kind = KeyPress::Kind::Fresh)
{
    for (const char key : keys) {
        pressKey(session, {.key = keyFor(static_cast<char>(std::toupper(key))), .kind = kind});
    }
}

QString english(const Text& text)
{
    return QString::fromStdString(text.in(Language::English));
}

QString titleOf(const Session& session)
{
    return english(bannerOf(session).value().title);
}

QString hintIn(Session& session)
{
    type(session, "h");
    while (session.stepInterval()) {
        session.step();
    }
    return titleOf(session);
}

QString panelText(const Session& session)
{
    QStringList rows;
    for (const PanelRow& row : panelOf(session)) {
        rows << english(row.label) + ' ' + english(row.value);
    }
    return rows.join(", ");
}

void runToTheEnd(Session& session)
{
    pressKey(session, {Key::Enter});
    while (session.stepInterval()) {
        session.step();
    }
}

} // namespace

class SteppingTest : public QObject {
    Q_OBJECT

private slots:
    void itWaitsForEachMoveAndNeverPauses()
    {
        PlaySession session(sampleSetup());
        QCOMPARE(panelText(session), "Moves 0, Moves for 3★ 8, Food left 1, Keys 0 / 1");
        session.pause(PauseReason::Focus);
        session.resume(PauseReason::Focus);
        type(session, "pd");
        session.step();
        QCOMPARE(session.game().ticks(), 1);
        QCOMPARE(session.phase(), Phase::Running);
        QVERIFY(!session.stepInterval());
        QVERIFY(bannerOf(session)->prompt.empty());
    }

    void heldKeysMoveAndABlockedMoveOnlyNudges()
    {
        PlaySession session(sampleSetup());
        type(session, "ddddd", KeyPress::Kind::Repeat);
        QCOMPARE(session.game().ticks(), 2);
        QCOMPARE(session.stepper()->nudges().count, 1);
        type(session, "wa");
        QCOMPARE(session.game().ticks(), 2);
        QCOMPARE(session.stepper()->nudges().count, 3);
    }

    void onlyTheFinalRouteCounts()
    {
        PlaySession direct(sampleSetup());
        type(direct, kSamplePuzzleRoute);
        PlaySession winding(sampleSetup());
        type(winding, "ssdrzrdsazzzzw");
        type(winding, kSamplePuzzleRoute);
        QVERIFY(winding.recording() == direct.recording());
        QCOMPARE(bannerOf(winding)->stars, 3);
    }

    void anUndoTakesBackARestartUnlessItIsHeld()
    {
        PlaySession session(sampleSetup());
        type(session, "ddsr");
        type(session, "z", KeyPress::Kind::Repeat);
        QCOMPARE(session.game().ticks(), 0);
        type(session, "z");
        QCOMPARE(session.game().ticks(), 3);
    }

    void aStuckPlayerIsToldHowToGoBack()
    {
        PlaySession session(levelSetup(
            drawnLevel("length: 2\npace: steps", {"######", "#.>..#", "##*###", "######"})));
        type(session, "dd");
        QCOMPARE(titleOf(session), "No way to move");
        type(session, "zzs");
        QCOMPARE(session.game().status(), Status::Won);
    }

    void hintsLeadToAShortestPassWhichSaysSo()
    {
        const ScratchFolder folder;
        Profile profile(folder.path());
        const auto game = startFeast(profile, sampleSetup());
        while (!game->game().isOver()) {
            QVERIFY(hintIn(*game).startsWith("Hint: go"));
            hintIn(*game); // To ask again costs nothing.
            game->perform({static_cast<Action>(game->stepper()->hintedStep()->heading)});
            QVERIFY(!game->stepper()->hint());
        }
        QCOMPARE(game->game().ticks(), 8);
        QVERIFY(english(bannerOf(*game)->detail).endsWith("with 8 hints"));
        const auto rows = Profile(folder.path()).scores().rows(game->placing().value().table, 1);
        const RankedGame row{1, rows.at(0)};
        QVERIFY(english(row.textIn(ScoreColumn::Name)).endsWith("8 hints"));
        QCOMPARE(english(row.textIn(ScoreColumn::Time)), "–");
    }

    void aHintCountsDownTheMovesToUndo()
    {
        PlaySession session(levelSetup(
            drawnLevel("length: 2\npace: steps", {"#######", "#.>...#", "##*####", "#######"})));
        type(session, "dd");
        QCOMPARE(hintIn(session), "Hint: undo 2 moves");
        type(session, "z");
        QCOMPARE(titleOf(session), "Hint: undo 1 move");
        type(session, "z");
        QCOMPARE(hintIn(session), "Hint: go down");
    }

    void aMoveStopsTheSearchAndNoHintIsCounted()
    {
        PlaySession session(sampleSetup());
        type(session, "hd");
        QVERIFY(!session.stepInterval());
        session.step();
        QVERIFY(!session.stepper()->hint());
        QCOMPARE(session.hintsTaken(), 0);
    }

    void aKeptPuzzleGoesOnWithItsUndoAndItsHints()
    {
        const ScratchFolder folder;
        Profile profile(folder.path());
        const auto first = startFeast(profile, sampleSetup());
        hintIn(*first);
        type(*first, "ddsd");
        QVERIFY(first->leave());
        const auto game = ActiveGame::load(profile, profile.keptGames().at(0)).value();
        QCOMPARE(game->game().ticks(), 4);
        type(*game, "zzzz");
        type(*game, kSamplePuzzleRoute);
        QCOMPARE(game->game().status(), Status::Won);
        QCOMPARE(game->hintsTaken(), 1);
    }

    void aSharedPassIsWatchedAndRacedMoveForMove()
    {
        GameSetup fast = sampleSetup();
        fast.rules.gear = Gear(11);
        PlaySession first(fast);
        type(first, "sdwasawd");
        type(first, "r");
        type(first, kSamplePuzzleRoute);
        const Recording pass =
            readRecording(writeCode(CodeKind::Recording, writeRecording(first.recording())))
                .value();

        ReplaySession replay(pass);
        QVERIFY(replay.stepInterval() == 300ms);

        PlaySession race(sampleSetup());
        race.setGhost(pass);
        type(race, "ssd");
        QCOMPARE(race.ghost()->ticks(), 3);
        type(race, "z");
        QCOMPARE(race.ghost()->ticks(), 2);
        type(race, "r");
        type(race, kSamplePuzzleRoute);
        QVERIFY(titleOf(race).startsWith("A tie"));
    }

    void theAutopilotGivesUpWhenItIsStuck()
    {
        GameSetup setup = levelSetup(
            drawnLevel("length: 2\npace: steps", {"########", "#.>.l*.#", "########", "########"}));
        setup.controllers.front() = ControllerKind::Autopilot;
        PlaySession session(setup);
        for (int step = 0; step < 5; ++step) {
            session.step();
        }
        QCOMPARE(titleOf(session), "The autopilot is stuck");
    }

    void aCrashInRealTimeNamesThePiece_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("title");
        QTest::newRow("exit") << "#.>.@.#" << "The exit was still shut";
        QTest::newRow("door") << "#.>.1a#" << "That door was shut";
        QTest::newRow("box") << "#.>.o.#" << "That box could not move";
        QTest::newRow("arrow") << "#.>.l.#" << "You went against an arrow";
    }

    void aCrashInRealTimeNamesThePiece()
    {
        QFETCH(const QString, row);
        PlaySession session(levelSetup(drawnLevel(
            "length: 2\nfoods: 0", {"#######", row.toStdString(), "#*....#", "#######"})));
        runToTheEnd(session);
        QTEST(titleOf(session), "title");
    }

    void aLevelWithAnExitGoesOnAfterItsGoal()
    {
        PlaySession session(levelSetup(
            drawnLevel("length: 2\ngoal: 1", {"########", "#.>*..@#", "#......#", "########"})));
        QCOMPARE(english(bannerOf(session)->detail), "Eat 1, then reach the exit");
        pressKey(session, {Key::Enter});
        session.step();
        QVERIFY(panelText(session).startsWith("Exit Open"));
        runToTheEnd(session);
        QCOMPARE(session.game().status(), Status::Won);
    }

    void aLostRaceNamesItsWinner()
    {
        PlaySession session(levelSetup(
            drawnLevel("length: 2\ngoal: 1\nrivals: 1\nrivals-race: yes",
                       {"##########", "#.>......#", "#........#", "#.>*.....#", "##########"})));
        QCOMPARE(english(bannerOf(session)->detail), "Eat 1 before a rival does");
        QVERIFY(panelText(session).contains("A rival needs 1"));
        runToTheEnd(session);
        QCOMPARE(titleOf(session), "Bot ate 1 first");
        QCOMPARE(english(bannerOf(session)->detail), "0 of 1 eaten");
    }
};

QTEST_APPLESS_MAIN(SteppingTest)
#include "stepping_test.moc"
