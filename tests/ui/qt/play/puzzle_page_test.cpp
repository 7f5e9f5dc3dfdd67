#include "core/formats/map_reader.h"
#include "core/session/play_session.h"
#include "core/text/unicode.h"
#include "tests/support/drawn_level.h"
#include "tests/ui/qt/play/stage.h"
#include "tests/ui/qt/shell/desk.h"
#include "tests/ui/qt/sound/microphone.h"
#include "ui/qt/play/banner_bar.h"
#include "ui/qt/play/live_board.h"
#include "ui/qt/sound/sound_player.h"

#include <QSignalSpy>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

PlaySession& showPuzzle(Stage& stage)
{
    auto& session =
        stage.start<PlaySession>(levelSetup(readMap(samplePuzzleText(), "").map.value()));
    stage.page().resize(900, 450);
    stage.page().show();
    std::ignore = QTest::qWaitForWindowActive(&stage.page());
    return session;
}

LiveBoard& boardOf(Stage& stage)
{
    return *stage.page().findChild<LiveBoard*>();
}

QPoint pointOf(Stage& stage, Cell cell)
{
    return boardOf(stage).rectOf(cell).center().toPoint() + boardOf(stage).pos();
}

QImage pictureOf(Stage& stage, Cell cell)
{
    return boardOf(stage).grab(boardOf(stage).rectOf(cell).toRect()).toImage();
}

} // namespace

class PuzzlePageTest : public QObject {
    Q_OBJECT

private slots:
    void aPuzzleIsLeftContinuedAndPassedWithAHint()
    {
        Desk desk;
        overwrite(desk.folder() / "sampler.snakemap", samplePuzzleText());
        desk.launch();
        desk.window().navigator().choose(
            {.mode = Mode::Campaign,
             .map = toUtf8((desk.folder() / "sampler.snakemap").u32string())});
        QVERIFY(desk.says(Text("Eat 1, then reach the exit")));
        Desk::type("dsd");
        Desk::press(Qt::Key_Escape);
        desk.launch();
        desk.choose(msg::kContinue);
        QCOMPARE(desk.session().game().ticks(), 3);
        desk.choose(message("Undo"));
        Desk::type("zh");
        QTRY_VERIFY(desk.says(message("Hint: go right")));
        Desk::type("dsdddds");
        QVERIFY(desk.says(msg::kLevelPassed));
        QCOMPARE(desk.profile().progress().levels().of(desk.session().game().setup().map).stars, 3);
    }

    void aDoorSlidesOpenAndThenAllSleeps()
    {
        constexpr Cell kDoor{5, 2};
        Stage stage;
        showPuzzle(stage);
        stage.press(Key::Right);
        stage.pass(1s);
        const QImage shut = pictureOf(stage, kDoor);
        stage.press(Key::Right);
        stage.pass(50ms);
        const QImage ajar = pictureOf(stage, kDoor);
        stage.pass(1s);
        QVERIFY(ajar != shut);
        QVERIFY(ajar != pictureOf(stage, kDoor));
        QVERIFY(!boardOf(stage).isAnimating());
        stage.press(keyFor('Z'));
        QCOMPARE(pictureOf(stage, kDoor), shut);
    }

    void aBlockedSnakeLeansAndComesBack()
    {
        constexpr Cell kTail{1, 1};
        Stage stage;
        const PlaySession& session = showPuzzle(stage);
        const QImage still = pictureOf(stage, kTail);
        stage.press(Key::Up);
        stage.pass(80ms);
        QVERIFY(pictureOf(stage, kTail) != still);
        stage.pass(1s);
        QCOMPARE(pictureOf(stage, kTail), still);
        QVERIFY(!boardOf(stage).isAnimating());
        QCOMPARE(session.game().ticks(), 0);
    }

    void theMouseAloneCanPlay()
    {
        Stage stage;
        const PlaySession& session = showPuzzle(stage);
        QWidget* page = &stage.page();
        QTest::mouseClick(page, Qt::LeftButton, {}, pointOf(stage, {3, 3}));
        QCOMPARE(session.game().snake().head(), (Cell{2, 2}));
        QTest::mouseClick(page, Qt::RightButton, {}, pointOf(stage, {3, 3}));
        QCOMPARE(session.game().ticks(), 0);
        QTest::mousePress(page, Qt::LeftButton, {}, pointOf(stage, {2, 1}));
        for (const Cell corner : {Cell{4, 1}, {4, 2}, {8, 2}, {8, 3}}) {
            QTest::mouseMove(page, pointOf(stage, corner));
        }
        QTest::mouseRelease(page, Qt::LeftButton, {}, pointOf(stage, {8, 3}));
        QCOMPARE(session.game().status(), Status::Won);
    }

    void eachPieceIsHeard()
    {
        std::vector<Samples> heard;
        SoundPlayer::instance().setSpeaker(std::make_unique<Microphone>(heard));
        SoundPlayer::instance().setVolume(100);
        Stage stage;
        showPuzzle(stage);
        const auto sounds = [&](char key, std::initializer_list<Sound> wanted) {
            heard.clear();
            stage.press(keyFor(key));
            return std::ranges::equal(heard, wanted, {}, {},
                                      [](Sound sound) { return synthesise(sound, 1); });
        };
        using enum Sound;
        QVERIFY(sounds('W', {Bump}));
        QVERIFY(sounds('D', {Step}));
        QVERIFY(sounds('D', {BoxSlides, PlateDown, DoorOpens, Step}));
        QVERIFY(sounds('S', {ExitOpens, Eat}));
        QVERIFY(sounds('D', {Step}));
        QVERIFY(sounds('D', {DoorOpens, Unlock}));
        QVERIFY(sounds('D', {Arrow}));
        QVERIFY(sounds('Z', {Undo}));
        SoundPlayer::instance().setSpeaker(std::make_unique<Microphone>(m_unheard));
    }

    void theFirstStepDismissesANotice()
    {
        Stage stage;
        showPuzzle(stage);
        const QSignalSpy resumed(&stage.page(), &GamePage::resumed);
        stage.press(Key::Up);
        QCOMPARE(resumed.count(), 0);
        stage.press(Key::Right);
        stage.press(Key::Right);
        QCOMPARE(resumed.count(), 1);
    }

    void aScreenReaderIsToldOfEachStep()
    {
        Stage stage;
        showPuzzle(stage);
        stage.press(Key::Right);
        stage.press(Key::Right);
        const QString told = stage.page().findChild<BannerBar*>()->accessibleDescription();
        for (const char* part :
             {"Move 2", "Box pushed", "open door 1", "up: wall", "right: box", "down: food"}) {
            QVERIFY2(told.contains(part), qPrintable(told));
        }
    }

private:
    std::vector<Samples> m_unheard;
};

QTEST_MAIN(PuzzlePageTest)
#include "puzzle_page_test.moc"
