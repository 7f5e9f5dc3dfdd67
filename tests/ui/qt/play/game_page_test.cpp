#include "core/session/play_session.h"
#include "core/session/replay_session.h"
#include "core/text/messages/keys.h"
#include "tests/support/drawn_game.h"
#include "tests/support/sample_games.h"
#include "tests/ui/qt/play/stage.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/input/key_mapping.h"
#include "ui/qt/play/key_hint_list.h"
#include "ui/qt/play/live_board.h"
#include "ui/qt/play/side_panel.h"
#include "ui/qt/theme/appearance.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QTest>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

namespace {

GameSetup fieldSetup(Mode mode = Mode::Classic)
{
    return {
        .mode = mode, .map = emptyField({28, 26}), .rules = presetOf(mode).rules, .seed = Seed{1}};
}

/// The letter and the place that the game makes of a key with `printed` on it, at `scanCode`.
std::string keyAt(quint32 scanCode, int printed, Qt::KeyboardModifiers modifiers = {})
{
    const quint32 native = scanCode + (QGuiApplication::platformName() == "windows" ? 0 : 8);
    const std::optional<KeyPress> press =
        keyPressOf(QKeyEvent(QEvent::KeyPress, printed, modifiers, native, 0, 0));
    return press ? idOf(press->key) + (press->place ? " at " + idOf(*press->place) : "") : "";
}

bool isCutOff(const QWidget& widget, const QWidget& page)
{
    const auto* label = qobject_cast<const QLabel*>(&widget);
    const QSize needed = label != nullptr && label->wordWrap()
                             ? QSize(0, label->heightForWidth(label->width()))
                             : widget.sizeHint();
    return widget.width() < needed.width() || widget.height() < needed.height()
           || !widget.parentWidget()->rect().contains(widget.geometry())
           || !page.rect().contains(QRect(widget.mapTo(&page, QPoint()), widget.size()));
}

} // namespace

class GamePageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Stage> m_stage;
    std::vector<Request> m_requests;

    GamePage& page() { return m_stage->page(); }
    PlaySession& play(const GameSetup& setup) { return m_stage->start<PlaySession>(setup); }
    void type(Qt::Key key) { QTest::keyClick(page().windowHandle(), key); }
    QString wordsOn(const char* name) { return page().findChild<QLabel*>(name)->text(); }

    bool says(const QString& words)
    {
        return std::ranges::any_of(page().findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text() == words;
        });
    }

    void click(const char* name)
    {
        QCoreApplication::sendPostedEvents();
        const auto* button = page().findChild<QPushButton*>(name);
        QTest::mouseClick(page().windowHandle(), Qt::LeftButton, {},
                          button->mapTo(&page(), button->rect().center()));
    }

    void crash(const Session& session)
    {
        while (session.phase() == Phase::Running) {
            m_stage->tick();
        }
    }

    QStringList cutOffWords()
    {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        QStringList cut;
        for (const QWidget* widget : page().findChildren<QWidget*>()) {
            const QString words = widget->property("text").toString();
            if (widget->isVisible() && !widget->inherits("QProgressBar") && !words.isEmpty()
                && isCutOff(*widget, page())) {
                cut.append(words);
            }
        }
        return cut;
    }

private slots:
    void init()
    {
        Appearance::instance().setReducesMotion(false);
        Translation::instance().setLanguage(Language::English);
        m_requests.clear();
        m_stage = std::make_unique<Stage>();
        connect(&page(), &GamePage::requested, this,
                [this](Request request) { m_requests.push_back(request); });
        page().resize(800, 560); // What an 800 by 600 window has below its menus.
        page().show();
        page().setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&page()));
    }

    void cleanup() { m_stage.reset(); }

    void theTimerPlaysAWholeGame()
    {
        GameSetup setup = fieldSetup();
        setup.rules.gear = Gear(11);
        PlaySession session(setup);
        GameController controller;
        std::vector<Phase> phases;
        connect(&controller, &GameController::phaseChanged,
                [&](Phase phase) { phases.push_back(phase); });
        controller.setSession(&session);
        controller.perform({Action::Up});
        QTRY_COMPARE_WITH_TIMEOUT(phases, (std::vector{Phase::Running, Phase::Over}), 30'000);
        QCOMPARE(session.game().snake().head().y, 1);
    }

    void keysReachTheGameAfterAClickAndPastShortcuts()
    {
        const PlaySession& session = play(fieldSetup());
        bool helped = false;
        connect(new QShortcut(Qt::Key_F1, &page()), &QShortcut::activated, [&] { helped = true; });
        click("bannerAccept");
        QCOMPARE(session.phase(), Phase::Running);
        type(Qt::Key_Up);
        type(Qt::Key_A);
        type(Qt::Key_F1);
        QCOMPARE(session.game().snake().course(), Heading::Left);
        QCOMPARE(session.game().gear(), Gear(6));
        QVERIFY(!helped);
        type(Qt::Key_Space);
        QCOMPARE(wordsOn("bannerTitle"), "Paused");
        QVERIFY(!QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
    }

    void aKeyCarriesItsLetterAndItsPlace()
    {
        QCOMPARE(keyAt(17, Qt::Key_Z), "Z at W"); // French
        QCOMPARE(keyAt(7, Qt::Key_Minus), "-");
        QCOMPARE(keyAt(17, 0x0426), "W at W");          // Russian
        QCOMPARE(keyAt(44, Qt::Key_Y), "Y at Z");       // German
        QCOMPARE(keyAt(32, Qt::Key_unknown), "D at D"); // Taken by an input method
        QCOMPARE(keyAt(17, Qt::Key_W, Qt::ShiftModifier), "W at W");
        QCOMPARE(keyAt(72, Qt::Key_8, Qt::KeypadModifier), "8");
        QCOMPARE(keyAt(72, Qt::Key_Up, Qt::KeypadModifier), "Up at 8");
        QCOMPARE(keyAt(17, Qt::Key_W, Qt::ControlModifier), "");
    }

    void aHeldPauseKeyActsOnce()
    {
        const PlaySession& session = play(fieldSetup());
        type(Qt::Key_Up);
        type(Qt::Key_P);
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_P, {}, "p", true);
        QApplication::sendEvent(&page(), &repeat);
        QCOMPARE(session.phase(), Phase::Paused);
    }

    void anotherWindowAMenuOrHidingPausesAndThenTheGameWaits()
    {
        const PlaySession& session = play(fieldSetup());
        type(Qt::Key_Up);
        {
            QWidget other;
            other.show();
            other.activateWindow();
            QTRY_COMPARE(session.phase(), Phase::Paused);
        }
        page().activateWindow();
        QTRY_COMPARE(session.phase(), Phase::Ready);

        type(Qt::Key_Up);
        QMenu menu(&page());
        menu.addAction("Item");
        menu.popup(page().pos());
        QTRY_COMPARE(session.phase(), Phase::Paused);
        menu.close();
        page().activateWindow();
        QTRY_COMPARE(session.phase(), Phase::Ready);

        type(Qt::Key_Up);
        page().hide();
        QCOMPARE(session.phase(), Phase::Paused);
    }

    void theMouseAloneCanPauseGoOnAndAnswer()
    {
        const PlaySession& session = play(fieldSetup());
        click("bannerAccept");
        click("bannerPause");
        QCOMPARE(session.phase(), Phase::Paused);
        click("bannerRestart");
        click("bannerAccept");
        QCOMPARE(session.phase(), Phase::Running);
        crash(session);
        click("bannerWatch");
        click("bannerLeave");
        click("bannerAccept");
        QCOMPARE(m_requests, (std::vector{Request::PlayAgain, Request::Watch, Request::Leave,
                                          Request::PlayAgain}));
    }

    void aSecondClickOnPauseResumes()
    {
        const PlaySession& session = play(fieldSetup());
        click("bannerAccept");
        QCoreApplication::processEvents();
        const auto* pause = page().findChild<QPushButton*>("bannerPause");
        const QPoint place = pause->mapTo(&page(), pause->rect().center());
        for (const Phase phase : {Phase::Paused, Phase::Running}) {
            QTest::mouseClick(page().windowHandle(), Qt::LeftButton, {}, place);
            QCoreApplication::processEvents();
            QCOMPARE(session.phase(), phase);
        }
        QVERIFY(m_requests.empty());
    }

    void rewindHeldAfterACrashGoesOnAndMenuLeaves()
    {
        const PlaySession& session = play(fieldSetup(Mode::Practice));
        const auto placeOf = [&](const Text& action) {
            QCoreApplication::processEvents();
            const auto lines = page().findChild<KeyHintList*>()->findChildren<QPushButton*>();
            const auto line = std::ranges::find_if(lines, [&](const QPushButton* each) {
                return each->isVisible() && each->accessibleName() == translated(action);
            });
            return line == lines.end() ? QPoint()
                                       : (*line)->mapTo(&page(), (*line)->rect().center());
        };
        click("bannerAccept");
        crash(session);
        const QPoint rewind = placeOf(nameOf(Action::Rewind));
        QTest::mousePress(page().windowHandle(), Qt::LeftButton, {}, rewind);
        QTRY_COMPARE_WITH_TIMEOUT(session.game().ticks(), 0, 30'000);
        QTest::mouseRelease(page().windowHandle(), Qt::LeftButton, {}, rewind);
        QCOMPARE(placeOf(nameOf(Action::Rewind)), rewind);
        QTest::mouseClick(page().windowHandle(), Qt::LeftButton, {}, placeOf(msg::kMenu));
        QCOMPARE(m_requests, std::vector{Request::Leave});
    }

    void aWholeGameIsPlayedByMouseAlone()
    {
        GameSetup setup = fieldSetup(Mode::Practice);
        setup.rules.goal = 3;
        const PlaySession& session = play(setup);
        const auto* board = page().findChild<LiveBoard*>();
        const auto clickBesideHead = [&](Heading side) {
            const QRectF beside = board->rectOf(shifted(session.game().snake().head(), side));
            QTest::mouseClick(page().windowHandle(), Qt::LeftButton, {},
                              beside.center().toPoint() + board->pos());
        };
        const auto clickHint = [&](Action action) {
            QCoreApplication::processEvents();
            for (QPushButton* line :
                 page().findChild<KeyHintList*>()->findChildren<QPushButton*>()) {
                if (line->isVisible() && line->accessibleName() == translated(nameOf(action))) {
                    QTest::mouseClick(page().windowHandle(), Qt::LeftButton, {},
                                      line->mapTo(&page(), line->rect().center()));
                    return;
                }
            }
        };
        clickHint(Action::Faster);
        QCOMPARE(session.game().gear(), Gear(6));
        clickBesideHead(Heading::Up);
        m_stage->tick();
        QCOMPARE(session.game().snake().heading(), Heading::Up);
        clickHint(Action::Rewind);
        QCOMPARE(session.game().ticks(), 0);
        while (!session.game().isOver() && session.game().ticks() < 500) {
            clickBesideHead(test::towardsFood(session.game()));
            m_stage->tick();
        }
        QCOMPARE(session.game().status(), Status::Won);
        click("bannerLeave");
        QCOMPARE(m_requests, std::vector{Request::Leave});
    }

    void aDragSteersAsOftenAsItTurnsAndIsNoClick()
    {
        const PlaySession& session = play(fieldSetup());
        QWindow* window = page().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, {300, 450});
        QTest::mouseMove(window, {320, 431}); // A diagonal.
        QCOMPARE(session.phase(), Phase::Ready);
        for (const QPoint point : {QPoint(305, 400), {305, 370}, {270, 372}}) {
            QTest::mouseMove(window, point);
        }
        QTest::mouseRelease(window, Qt::LeftButton, {}, {270, 372});
        QVERIFY(std::ranges::equal(session.game().snake().turns(),
                                   std::array{Heading::Up, Heading::Left}));
    }

    void aSlantingSwipeGoesItsLongerWayAndIsNoTap()
    {
        const PlaySession& session = play(fieldSetup());
        QWindow* window = page().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, {200, 540});
        QTest::mouseMove(window, {340, 380});
        QTest::mouseRelease(window, Qt::LeftButton, {}, {340, 380});
        QVERIFY(std::ranges::equal(session.game().snake().turns(), std::array{Heading::Up}));
    }

    void theClickThatBringsTheWindowBackOnlyGivesTheFocus_data()
    {
        QTest::addColumn<bool>("isActivatedFirst");
        QTest::newRow("activated, then clicked") << true;
        QTest::newRow("clicked, then activated") << false;
    }

    void theClickThatBringsTheWindowBackOnlyGivesTheFocus()
    {
        QFETCH(bool, isActivatedFirst);
        const PlaySession& session = play(fieldSetup());
        type(Qt::Key_Right);
        QWidget other;
        other.show();
        QTRY_VERIFY(!page().isActiveWindow());
        const auto activate = [this] {
            page().activateWindow();
            while (!page().isActiveWindow()) { // With no sleep, since the click follows at once.
                QCoreApplication::processEvents();
            }
        };
        if (isActivatedFirst) {
            activate();
        }
        QTest::mousePress(page().windowHandle(), Qt::LeftButton, {}, {300, 500});
        activate();
        QTest::mouseRelease(page().windowHandle(), Qt::LeftButton, {}, {300, 500});
        QVERIFY(session.phase() != Phase::Running);
        QVERIFY(session.game().snake().turns().empty());

        QTest::mouseClick(page().windowHandle(), Qt::LeftButton, {}, {300, 500});
        QCOMPARE(session.phase(), Phase::Running);
    }

    void tabAndTheArrowsReachEachButtonOnlyAtTheEnd()
    {
        const PlaySession& session = play(fieldSetup());
        type(Qt::Key_Up);
        type(Qt::Key_Tab);
        QVERIFY(page().hasFocus());
        crash(session);
        page().setResult({.buttons = {{Text("Name"), Key::F3, [] {}}}});
        type(Qt::Key_Right);
        QVERIFY(page().hasFocus());
        const auto arrowMoves = [&] {
            if (page().hasFocus()) {
                type(Qt::Key_Right);
            }
            return !page().hasFocus();
        };
        QTRY_VERIFY(arrowMoves());
        QStringList reached;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Left}) {
            reached << QApplication::focusWidget()->property("text").toString();
            type(key);
        }
        QCOMPARE(reached, QStringList({"Play again", "Watch", "Menu", "Name (F3)"}));
        type(Qt::Key_Return);
        QCOMPARE(m_requests, std::vector{Request::Leave});
    }

    void noKeyAnswersBeforeTheQuestionIsOnTheScreen()
    {
        const PlaySession& session = play(fieldSetup());
        type(Qt::Key_Up);
        crash(session);
        m_stage->press(keyFor('N'));
        QVERIFY(m_requests.empty());
        QTRY_VERIFY(page().isAsking());
        type(Qt::Key_Y);
        QCOMPARE(m_requests, std::vector{Request::PlayAgain});
    }

    void theKeysOfTheGameResultWaitForTheQuestion()
    {
        int presses = 0;
        const PlaySession& session = play(fieldSetup());
        type(Qt::Key_Up);
        crash(session);
        page().setResult({.buttons = {{Text("Name"), Key::F3, [&] { ++presses; }}}});
        type(Qt::Key_F3);
        QCOMPARE(presses, 0);
        QTRY_VERIFY(page().isAsking());
        type(Qt::Key_F3);
        QCOMPARE(presses, 1);
        QVERIFY(m_requests.empty());
    }

    void nothingEverCoversOrMovesTheBoard_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(900, 455), QSize(800, 600), QSize(1920, 1080)}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
        }
    }

    void nothingEverCoversOrMovesTheBoard()
    {
        QFETCH(QSize, size);
        page().resize(size);
        const auto* board = page().findChild<LiveBoard*>();
        const auto mapRect = [&] {
            QTest::qWait(0);
            QCoreApplication::processEvents();
            const Size map = board->mapSize();
            return (board->rectOf({0, 0}) | board->rectOf({map.width - 1, map.height - 1}))
                .translated(board->pos())
                .toRect();
        };
        const auto covering = [&] {
            const QRect map = mapRect(); // First, since its events may delete widgets.
            QStringList names;
            for (const QWidget* widget : page().findChildren<QWidget*>()) {
                const QRect place(widget->mapTo(&page(), QPoint()), widget->size());
                if (widget->isVisible() && widget != board && !board->isAncestorOf(widget)
                    && place.intersects(map)) {
                    names << widget->metaObject()->className();
                }
            }
            return names.join(' ');
        };
        const PlaySession& session = play(fieldSetup());
        mapRect();
        const QRect ready = mapRect();
        QCOMPARE(covering(), "");
        type(Qt::Key_Up);
        type(Qt::Key_Space);
        QCOMPARE(session.phase(), Phase::Paused);
        QCOMPARE(covering(), "");
        type(Qt::Key_Space);
        crash(session);
        page().setResult(
            {.notes = {Text("You rank number 1")},
             .neighbours = {{1}, {2}, {3}},
             .rank = 1,
             .buttons = {{Text("A button with a great many words on it"), Key::F3, [] {}}}});
        QCOMPARE(covering(), "");
        QCOMPARE(mapRect(), ready);
        QCOMPARE(page().size(), size);
    }

    void aPauseIsWrittenAcrossTheBoard()
    {
        Appearance::instance().setReducesMotion(true);
        play(fieldSetup());
        auto* board = page().findChild<LiveBoard*>();
        type(Qt::Key_Right);
        QCoreApplication::processEvents();
        const QImage running = board->grab().toImage();
        type(Qt::Key_Space);
        QVERIFY(board->grab().toImage() != running);
        type(Qt::Key_Space);
        QCOMPARE(board->grab().toImage(), running);
    }

    void aTwistsCardLeavesTheSpeedAndTheClock()
    {
        GameSetup setup = fieldSetup(Mode::Timed);
        setup.rules.twists = {Twist::Dark};
        play(setup).setBest(10);
        page().controller().refresh();
        QVERIFY(says("Gear 5"));
        QVERIFY(says("Time left"));
    }

    void theEndAsksOnceWhetherToPlayAgain()
    {
        const PlaySession& session = play(fieldSetup());
        type(Qt::Key_Up);
        crash(session);
        QVERIFY(page().findChild<QPushButton*>("bannerAccept")->isVisible());
        QVERIFY(!says("Play again? (Y/N)"));
        QVERIFY(!says("Restart"));
    }

    void aNoticeLeavesTheBoardAlone()
    {
        play(fieldSetup());
        QCoreApplication::processEvents();
        const auto* board = page().findChild<LiveBoard*>();
        const int side = board->cellSide();
        page().showNotice(Text("News"));
        page().repaint();
        QCoreApplication::processEvents();
        QVERIFY(says("News"));
        QCOMPARE(board->cellSide(), side);
    }

    void nothingIsAwakeWhileTheGameStandsStill()
    {
        const PlaySession& session = play(fieldSetup());
        const auto* board = page().findChild<LiveBoard*>();
        QVERIFY(!board->isAnimating());
        type(Qt::Key_Up);
        m_stage->tick();
        QVERIFY(board->isAnimating());
        type(Qt::Key_Space);
        QVERIFY(!board->isAnimating());
        type(Qt::Key_Space);
        crash(session);
        QVERIFY(board->isAnimating());
        m_stage->pass(std::chrono::seconds(2));
        QVERIFY(!board->isAnimating());
    }

    void unchangedFiguresAreNotLaidOutAgain()
    {
        play(fieldSetup());
        QLayout* figures = page().findChild<SidePanel*>()->findChild<QFrame*>()->layout();
        figures->activate();
        page().controller().refresh();
        QVERIFY(!figures->activate());
    }

    void aRecordingIsTheSameWithEffectsOnAndOff()
    {
        std::vector<Recording> recordings;
        for (const bool reduced : {false, true}) {
            Appearance::instance().setReducesMotion(reduced);
            GameSetup setup = fieldSetup(Mode::Dash);
            setup.rules.foods = 99;
            PlaySession& session = play(setup);
            session.setBest(1);
            for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Down}) {
                type(key);
                for (int frame = 0; frame < 12; ++frame) {
                    m_stage->pass(Milliseconds(40));
                }
            }
            crash(session);
            recordings.push_back(session.recording());
        }
        QVERIFY(recordings.front().outcome.eaten > 1);
        QVERIFY(recordings.front() == recordings.back());
    }

    void noWordsAreCutOffInAnyModeOrLanguage()
    {
        for (const ModePreset& preset : kModes) {
            GameSetup setup = fieldSetup(preset.mode);
            setup.map.info = {.name = std::string("<b>").append(60, 'W'),
                              .stars = StarMoves{120, 180}};
            for (int x = 8; x < 25; x += 4) {
                setup.map.tiles[{x, 20}] = Tile::start(Heading::Down);
            }
            setup.rules.snakes = preset.rules.roundsToWin ? kMaxSnakes : 1;
            setup.controllers[4] = setup.controllers[5] = ControllerKind::EasyBot;
            setup.rules.goal = preset.mode == Mode::Campaign ? std::optional(20) : std::nullopt;
            for (const Language language : kLanguages) {
                PlaySession& session = play(setup);
                session.setBest(123'456);
                Translation::instance().setLanguage(language);
                QCOMPARE(cutOffWords().join('|'), "");
                type(Qt::Key_Up);
                type(Qt::Key_Space);
                QCOMPARE(cutOffWords().join('|'), "");
                type(Qt::Key_Space);
                crash(session);
                QCOMPARE(cutOffWords().join('|'), "");
            }
        }
    }

    void aReplayEndsWithItsOwnButtons()
    {
        const PlaySession& played = play(fieldSetup());
        type(Qt::Key_Up);
        crash(played);
        const auto& replay = m_stage->start<ReplaySession>(played.recording());
        crash(replay);
        QCOMPARE(wordsOn("bannerTitle"), "End of the replay");
        click("bannerAccept");
        QCOMPARE(replay.phase(), Phase::Running);
        QCOMPARE(replay.game().ticks(), 0);
    }
};

QTEST_MAIN(GamePageTest)
#include "game_page_test.moc"
