#include "core/library/recording_file.h"
#include "core/platform/files.h"
#include "core/text/dates.h"
#include "core/text/messages/board.h"
#include "core/text/messages/guide.h"
#include "core/text/names.h"
#include "tests/support/campaign.h"
#include "tests/support/drive_game.h"
#include "tests/support/source_tree.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/pages/card_button.h"
#include "ui/qt/pages/form_page_view.h"
#include "ui/qt/play/game_page.h"
#include "ui/qt/play/live_board.h"

#include "core/screens/hud/panel.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/messages/widgets.h"
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QSlider>

using namespace snake;
using namespace snake::test;

namespace words = msg::desktop;

/// From the home screen into every kind of game, and out again.
class DesktopPlayTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstLaunchWelcomesAndTheSecondDoesNot()
    {
        Desk desk;
        desk.profile().changeSettings([](Settings& settings) { settings.welcomeSeen = false; });
        desk.launch();
        QVERIFY(desk.says(msg::guide::kWelcome));
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.session().phase(), Phase::Ready);
        QVERIFY(desk.session().game().setup().map == builtInMap("field-medium"));
        QCOMPARE(desk.session().game().gear(), Gear(7));
        QVERIFY(desk.profile().settings().choice == GameChoice()); // As the console finds it.
        desk.launch();
        QCOMPARE(desk.page(), "Home");
        desk.choose(msg::kNewGame);
        desk.choose(Text("Classic board"));
        desk.choose(msg::kStart);
        QVERIFY(desk.session().game().setup().map == builtInMap("classic"));
    }

    void aMapIsPlayedAtTheSpeedThatPlayHas()
    {
        Desk desk;
        desk.profile().changeSettings([](Settings& settings) { settings.welcomeSeen = false; });
        desk.launch();
        desk.window().navigator().open(sourcePath("resources/maps/pillars.snakemap"));
        QVERIFY(desk.session().game().setup().map == builtInMap("pillars"));
        QCOMPARE(desk.session().game().gear(), Gear(7));
    }

    void aWholeGameIsPlayedByKeysAlone()
    {
        Desk desk;
        desk.profile().rememberChoice({.gear = Gear(11)});
        desk.launch();
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.session().phase(), Phase::Ready);
        Desk::press(Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(desk.says(msg::kHitTheWall), kPatience);
        QCOMPARE(desk.session().game().snake().head(), (Cell{16, 1}));
    }

    void aSprintRestartsInMidRunAndEndsAmongTheBestTimes()
    {
        Desk desk;
        // With every cell full of food, each move of 0.14 s eats one.
        desk.launch({.game = GameChoice{
                         .mode = Mode::Sprint, .field = Size{12, 8}, .foods = 99, .goal = 5}});
        desk.play(2);
        Desk::press(Qt::Key_R);
        QCOMPARE(desk.session().phase(), Phase::Ready);
        QVERIFY(desk.says(Text("0:00.00")));
        desk.playToTheEnd();
        QVERIFY(desk.says(Text("Your first finish here · attempt 2")));
        Desk::press(Qt::Key_N);
        desk.chooseMode(Mode::Sprint);
        desk.choose(msg::kBestTimes);
        QCOMPARE(desk.page(), "HighScores");
        desk.choose(msg::kPlay);
        QCOMPARE(splitsOf(desk.session()).at(0).time, Text("0:00.70"));
    }

    void yesPlaysAgainAndNoGoesHome()
    {
        Desk desk;
        desk.launch({.game = GameChoice{.mode = Mode::Practice}});
        desk.playToTheEnd();
        Desk::press(Qt::Key_Y);
        QCOMPARE(desk.session().phase(), Phase::Ready);
        desk.playToTheEnd();
        Desk::press(Qt::Key_N);
        QCOMPARE(desk.page(), "Home");
        QVERIFY(!desk.says(msg::kLeftTheGame));
    }

    void escapeKeepsTheGameAndContinueGoesOnWithIt()
    {
        Desk desk;
        desk.launch({.game = GameChoice{.field = Size{200, 20}, .gear = Gear(1)}});
        desk.play(30);
        Desk::press(Qt::Key_P);
        const Hash state = outcomeOf(desk.session().game()).stateHash;
        Desk::press(Qt::Key_Escape);
        QVERIFY(desk.says(msg::kLeftTheGame));

        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.session().phase(), Phase::Ready);
        QVERIFY(outcomeOf(desk.session().game()).stateHash == state);
    }

    void everyWayOutKeepsTheGame_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"quit", "close", "terminate", "another game"}) {
            QTest::newRow(way) << way;
        }
    }

    void everyWayOutKeepsTheGame()
    {
        QFETCH(QString, way);
        Desk desk;
        desk.launch({.game = GameChoice{.field = Size{200, 20}, .gear = Gear(1)}});
        desk.play(30);
        if (way == "quit") {
            Desk::press(Qt::Key_Q, Qt::ControlModifier);
            QVERIFY(desk.window().isHidden());
        } else if (way == "close") {
            desk.window().close();
        } else if (way == "terminate") {
            desk.terminate();
        } else {
            Desk::press(Qt::Key_N, Qt::ControlModifier);
            Desk::press(Qt::Key_Return);
            Desk::press(Qt::Key_Return);
        }
        const std::vector<KeptGame> kept = desk.profile().keptGames();
        QCOMPARE(kept.size(), 1U);
        QVERIFY(!kept.front().inUse);
        QVERIFY(kept.front().outcome.ticks >= 30);
    }

    void aKeptGameCanBeGivenUp()
    {
        Desk desk;
        advance(*startFeast(desk.profile()), 2);
        desk.launch();
        desk.chooseInMenu(msg::kContinue);
        desk.choose(msg::kGiveUp);
        answer(desk.window(), msg::kGiveUp);
        QVERIFY(desk.says(Text("No unfinished games")));
        QCOMPARE(desk.profile().statistics().bestScore, 20);
    }

    void deleteGivesAGameUpAndPromisesARankOnlyIfItGetsOne_data()
    {
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<bool>("hasFood");
        QTest::addColumn<bool>("ranks");
        QTest::newRow("scored") << Mode::Classic << true << true;
        QTest::newRow("no score") << Mode::Classic << false << false;
        QTest::newRow("practice") << Mode::Practice << true << false;
    }

    void deleteGivesAGameUpAndPromisesARankOnlyIfItGetsOne()
    {
        QFETCH(Mode, mode);
        QFETCH(bool, hasFood);
        QFETCH(bool, ranks);
        Desk desk;
        GameSetup setup = feastSetup();
        if (!hasFood) {
            setup = prepareGame({.field = Size{200, 9}, .seed = Seed{1}}, desk.profile().maps())
                        .value()
                        .setup;
        }
        setup.mode = mode;
        setup.rules = mode == Mode::Classic ? setup.rules : presetOf(mode).rules;
        advance(*startFeast(desk.profile(), setup), hasFood ? 2 : 40);
        QCOMPARE(desk.profile().keptGames().at(0).outcome.score > 0, hasFood);
        desk.launch();
        desk.chooseInMenu(msg::kContinue);
        Desk::press(Qt::Key_Delete);
        QCOMPARE(answer(desk.window(), msg::kGiveUp).contains("It ranks"), ranks);
        QVERIFY(desk.profile().keptGames().empty());
        QCOMPARE(desk.profile().scores().tables().size(), ranks ? 1U : 0U);
    }

    void givingOneUpKeepsThePlaceInALongList()
    {
        Desk desk;
        for (int game = 0; game < 40; ++game) {
            advance(*startFeast(desk.profile()), 2);
        }
        desk.launch();
        desk.choose(msg::kContinue);
        const auto cards = [&] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QList<qt::CardButton*> shown = desk.window().findChildren<qt::CardButton*>();
            shown.removeIf([](const QWidget* card) { return !card->isVisible(); });
            return shown;
        };
        QCOMPARE(cards().size(), 40);
        cards().at(30)->setFocus();
        Desk::press(Qt::Key_Tab);
        Desk::press(Qt::Key_Space);
        answer(desk.window(), msg::kGiveUp);
        QCOMPARE(cards().size(), 39);
        QCOMPARE(desk.window().focusWidget(), cards().at(30));
        QTRY_VERIFY(!cards().at(30)->visibleRegion().isEmpty());
    }

    void aPausedSprintShowsNothingOfTheBoard()
    {
        Desk desk;
        desk.launch({.game = GameChoice{.mode = Mode::Sprint, .field = Size{200, 200}}});
        const auto coloursIn = [](QWidget* widget) {
            const QImage picture = widget->grab().toImage();
            QSet<QRgb> colours;
            for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
                colours << picture.pixel(pixel % picture.width(), pixel / picture.width());
            }
            return colours.size();
        };
        QWidget* board = desk.window().findChild<qt::GamePage*>()->findChild<qt::LiveBoard*>();
        desk.play(2);
        Desk::press(Qt::Key_P);
        const QImage paused = board->grab().toImage();
        const QList<QWidget*> widgets = desk.window().findChildren<QWidget*>();
        const auto overview = std::ranges::find(widgets, qt::translated(msg::board::kOverview),
                                                &QWidget::accessibleName);
        QVERIFY((*overview)->isVisible());
        QCOMPARE(coloursIn(*overview), 1);
        Desk::press(Qt::Key_P);
        QCOMPARE(desk.session().countdown(), 3);
        QVERIFY(board->grab().toImage() != paused);
        desk.play(6);
        Desk::press(Qt::Key_P);
        QCOMPARE(board->grab().toImage(), paused); // Though the snake has moved on.
    }

    void aPageThatExpiresIsRenewedByItself()
    {
        bool isRenewed = false;
        const auto page = std::make_shared<screens::FormPage>(screens::Place::Daily, [&] {
            return screens::FormSheet{
                .expiry = screens::Expiry{currentTime(), [&] { isRenewed = true; }}};
        });
        qt::FormPageView view(page);
        page->refresh();
        view.present();
        QTRY_VERIFY(isRenewed);
    }

    void aMenuADialogAndAnotherPagePause()
    {
        Desk desk;
        desk.launch({.game = GameChoice{.field = Size{200, 20}, .gear = Gear(1)}});
        const Session& session = desk.session();

        desk.play(1);
        auto* menu = desk.window().menuBar()->findChild<QMenu*>();
        menu->popup(desk.window().geometry().center());
        QTRY_COMPARE_WITH_TIMEOUT(session.phase(), Phase::Paused, kPatience);
        menu->close();
        QCoreApplication::processEvents();
        activate(desk.window());
        QTRY_COMPARE_WITH_TIMEOUT(session.phase(), Phase::Ready, kPatience);

        desk.play(1);
        Desk::press(Qt::Key_Comma, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(session.phase(), Phase::Paused, kPatience);
        answer(desk.window(), msg::kCancel);
        QTRY_COMPARE_WITH_TIMEOUT(session.phase(), Phase::Ready, kPatience);

        desk.play(1);
        Desk::press(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(session.phase(), Phase::Paused);
        Desk::press(Qt::Key_Escape);
        QCOMPARE(session.phase(), Phase::Ready);
    }

    void theChosenGameIsPlayedAndRemembered()
    {
        Desk desk;
        desk.launch();
        desk.chooseMode(Mode::Timed);
        QVERIFY(desk.says(descriptionOf(Mode::Timed)));
        desk.choose(Text("Gentle"));
        desk.choose(Text("More"));
        QTest::keyClick(&controlIn(desk.window(), msg::kMap), Qt::Key_End);
        QTest::keyClick(&controlIn(desk.window(), msg::kWidth), Qt::Key_Up);
        QTest::keyClick(&controlIn(desk.window(), msg::kFoods), Qt::Key_Up);
        QTest::keyClick(&controlIn(desk.window(), msg::kStartingGear), Qt::Key_Down);
        QTest::keyClick(&buttonIn(desk.window(), msg::kWrapEdges), Qt::Key_Space);
        desk.choose(msg::kStart);

        for (int launch = 0; launch < 2; ++launch) {
            const GameSetup& setup = desk.session().game().setup();
            QCOMPARE(setup.mode, Mode::Timed);
            QCOMPARE(setup.map.size(), (Size{21, 15}));
            QCOMPARE(setup.rules.foods, 4);
            QCOMPARE(setup.rules.gear, Gear(2));
            desk.launch();
            Desk::press(Qt::Key_Return);
        }
    }

    void playOffersAnotherMapIfTheUsualOneHasGone()
    {
        Desk desk;
        desk.profile().rememberChoice({.map = "gone"});
        desk.launch();
        Desk::press(Qt::Key_Return);
        QVERIFY(!buttonIn(desk.window(), msg::kStart).isEnabled());
        desk.choose(nameOf(builtInMap("field-small")->info));
        desk.choose(msg::kStart);
        QCOMPARE(desk.page(), "Game");
    }

    void versusSeatsPeopleAndBots()
    {
        Desk desk;
        desk.launch();
        desk.chooseMode(Mode::Versus);
        for (const char* name : {"2 players", "2 bots", "Hard bot"}) {
            desk.choose(Text(name));
        }
        desk.choose(msg::kStart);
        const GameSetup& setup = desk.session().game().setup();
        QCOMPARE(setup.people(), 2);
        QCOMPARE(setup.rules.snakes, 4);
        QCOMPARE(setup.controllerOf(SnakeId{3}), ControllerKind::HardBot);
    }

    void theLevelPickerStartsALevel()
    {
        Desk desk;
        desk.launch();
        desk.chooseMode(Mode::Campaign);
        QVERIFY(desk.says(msg::kStarCount(0, 3 * kCampaignLevels.max)));
        Desk::press(Qt::Key_Down);
        Desk::press(Qt::Key_Down); // The first chapter takes two lines.
        Desk::press(Qt::Key_Right);
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.session().game().setup().challenge, "10");
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.page(), "Library");
    }

    void theDailyResultIsSharedAndRaced()
    {
        Desk desk;
        {
            const auto game = ActiveGame::start(desk.profile(), {.mode = Mode::Daily});
            chaseFood(**game, 300);
            // In a tight circle, since on some days there is no wall ahead.
            for (const Game& now = (*game)->game(); !now.isOver(); advance(**game, 1)) {
                press(**game, arrowFor(clockwise(now.snake().heading())));
            }
        }
        desk.launch();
        desk.chooseMode(Mode::Daily);
        QVERIFY(desk.says(msg::kStreak(1)));
        desk.choose(msg::kCopyResult);
        QVERIFY(QApplication::clipboard()->text().contains(isoDate(today()).c_str()));
        desk.choose(msg::kRaceYourBest);
        QVERIFY(desk.session().ghost() != nullptr);
    }

    void theAutopilotPlaysTheChosenMap()
    {
        Desk desk;
        desk.launch();
        desk.choose(message("Library"));
        desk.openShelf("Built-in maps");
        Desk::press(Qt::Key_Right);
        desk.clickCard("Medium (17×15)");
        desk.command(msg::kMap, Text("Autopilot"));
        QCOMPARE(desk.session().game().setup().people(), 0);
        QVERIFY(desk.session().game().setup().map == builtInMap(kFieldMapIds[1]));
        QTRY_VERIFY_WITH_TIMEOUT(desk.session().game().ticks() > 0, kPatience);
        QVERIFY(desk.profile().settings().choice == GameChoice());
    }

    void aReplayIsSteppedAndSought()
    {
        Desk desk;
        QVERIFY(saveRecording(desk.folder() / "no extension", feastGame(25)));
        desk.launch({.file = desk.folder() / "no extension"});
        desk.choose(words::kStepOn);
        QCOMPARE(desk.session().phase(), Phase::Paused);

        auto* slider = desk.window().findChild<QSlider*>();
        QTest::mouseClick(slider, Qt::LeftButton, {}, slider->rect().center());
        QCOMPARE(desk.session().game().ticks(), 13);
        desk.choose(words::kStepBack);
        QCOMPARE(slider->value(), 12);

        desk.pick(msg::kWatchSpeed, 6);
        desk.choose(words::kReplayPlay);
        QTRY_VERIFY_WITH_TIMEOUT(desk.says(msg::kEndOfReplay), kPatience);
        desk.choose(Text("Add to the high scores"));
        QCOMPARE(desk.page(), "HighScores");
        QCOMPARE(desk.profile().statistics().bestScore, 250);
    }

    void aDroppedMapIsTakenInAndNonsenseIsRefused()
    {
        Desk desk;
        desk.launch();
        overwrite(desk.folder() / "bad.snakegame", "nonsense");
        desk.drop(desk.folder() / "bad.snakegame");
        QVERIFY(answer(desk.window(), msg::kOk).contains("bad.snakegame"));
        desk.drop(pathFromUtf8(desk.shortGame().map));
        desk.choose(Text("Add"));
        desk.choose(msg::kPlay);
        QCOMPARE(desk.session().game().setup().map.size(), (Size{6, 4}));
    }

    void theLibraryLeadsToAGameAndBack()
    {
        Desk desk;
        desk.launch();
        desk.choose(message("Library"));
        desk.openShelf("Built-in maps");
        Desk::press(Qt::Key_Right);
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.page(), "Game");
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.page(), "Library");
    }

    void aFriendsLevelIsPlayedAsALevel()
    {
        Desk desk;
        const std::filesystem::path file = desk.folder() / "gift.snakemap";
        overwrite(file, "name: Gift\ngoal: 2\n\n######\n#>***#\n#....#\n######\n");
        QVERIFY(desk.profile().maps().add(readMapFile(file).map.value()));
        desk.launch({.file = file});
        QCOMPARE(desk.session().game().rules().goal, 2);
        desk.chooseInMenu(message("Library"));
        Desk::press(Qt::Key_Return);
        desk.playToTheEnd();
        QVERIFY(desk.says(msg::kLevelPassed));
    }

    void fullScreenComesAndGoes()
    {
        Desk desk;
        desk.launch({.game = GameChoice()});
        Desk::press(Qt::Key_F11);
        QVERIFY(desk.window().isFullScreen());
        Desk::press(Qt::Key_F11);
        QVERIFY(!desk.window().isFullScreen());
        QVERIFY(desk.window().menuBar()->isVisible());
    }
};

QTEST_MAIN(DesktopPlayTest)
#include "desktop_play_test.moc"
