#include "core/text/names.h"
#include "tests/support/drawn_level.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/gamepad/gamepads.h"
#include "ui/qt/gamepad/system.h"
#include "ui/qt/play/game_page.h"

#include <QApplication>
#include <QComboBox>
#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusContext>
#include <QDBusMessage>
#include <QListView>
#include <QProcess>
#include <QTabBar>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace snake;
using namespace snake::test;

namespace {

constexpr auto kA = SDL_CONTROLLER_BUTTON_A;
constexpr auto kB = SDL_CONTROLLER_BUTTON_B;
constexpr auto kStart = SDL_CONTROLLER_BUTTON_START;
constexpr auto kUp = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr auto kRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
constexpr auto kDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr auto kLeft = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr auto kNext = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
constexpr std::array kDpad{kUp, kRight, kDown, kLeft}; ///< By Heading.

/// One of SDL's virtual controllers, which the game reads as it does a real one. The event loop
/// does not run during a press, so a game moves only when the test steps it.
class VirtualPad {
public:
    explicit VirtualPad(const Desk& desk, const char* name = "Test pad")
        : m_gamepads(*desk.window().findChild<qt::Gamepads*>())
    {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
        description.name = name;
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        m_gamepads.search(); // It has no file in /dev/input to be noticed by.
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad()
    {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_joystick)) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_JoystickClose(m_joystick);
        m_gamepads.poll();
    }

    void hold(SDL_GameControllerButton button) const
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, SDL_PRESSED);
    }

    void press(SDL_GameControllerButton button) const
    {
        hold(button);
        m_gamepads.poll();
        SDL_JoystickSetVirtualButton(m_joystick, button, SDL_RELEASED);
        m_gamepads.poll();
    }

    /// A press in a menu, where windows and the focus need the event loop.
    void click(SDL_GameControllerButton button) const
    {
        QVERIFY(QTest::qWaitFor([] { return QApplication::activeWindow() != nullptr; }, kPatience));
        press(button);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
    }

    /// Goes from control to control until the one with this name.
    void goTo(const Text& name) const
    {
        for (int step = 0; step < 60; ++step) {
            const QWidget* focus = QApplication::focusWidget();
            if (focus != nullptr
                && (focus->accessibleName() == qt::translated(name)
                    || focus->property("text") == qt::translated(name))) {
                return;
            }
            click(kNext);
        }
        throw std::runtime_error("the focus never came to " + name.in(Language::English));
    }

    void choose(const Text& name) const
    {
        goTo(name);
        click(kA);
    }

    void tilt(Sint16 x, Sint16 y) const
    {
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTX, x);
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTY, y);
        m_gamepads.poll();
    }

private:
    qt::Gamepads& m_gamepads;
    SDL_Joystick* m_joystick;
};

void countDown(Session& session)
{
    while (session.countdown()) {
        session.step();
    }
}

std::vector<Heading> coursesIn(const Session& session)
{
    std::vector<Heading> courses;
    for (const Snake& snake : session.game().position().snakes()) {
        courses.push_back(snake.course());
    }
    return courses;
}

Heading rightOf(Heading heading)
{
    return static_cast<Heading>((std::to_underlying(heading) + 1) % 4);
}

std::size_t snakeNamed(const Session& session, const std::string& name)
{
    for (const Snake& snake : session.game().position().snakes()) {
        if (session.nameOf(snake.id()).in(Language::English) == name) {
            return std::to_underlying(snake.id());
        }
    }
    throw std::runtime_error("no snake is named " + name);
}

/// Whether `turn`, given a heading, makes the snake of that name take it, and no other.
bool steersOnly(Session& session, const std::string& name,
                const std::function<void(std::size_t)>& turn)
{
    std::vector<Heading> expected = coursesIn(session);
    Heading& own = expected.at(snakeNamed(session, name));
    own = rightOf(own);
    turn(std::to_underlying(own));
    return coursesIn(session) == expected;
}

bool steersOnly(Session& session, const std::string& name, const VirtualPad& pad)
{
    return steersOnly(session, name, [&](std::size_t heading) { pad.press(kDpad.at(heading)); });
}

void openVersus(Desk& desk)
{
    desk.profile().changeSettings(
        [](Settings& settings) { settings.versusNames = {"Red", "Green", "Blue", "Gold"}; });
    desk.launch();
    desk.chooseMode(Mode::Versus);
}

} // namespace

/// Stands in for the desktop's screen saver.
class ScreenSaverService : public QObject, protected QDBusContext {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QStringList callers;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the interface names it.
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/)
    {
        callers << message().service();
        return 1;
    }
};

class GamepadTest : public QObject {
    Q_OBJECT

    QProcess m_bus; ///< A session bus of the suite's own.

private slots:
    void initTestCase()
    {
        m_bus.start("dbus-daemon", {"--session", "--print-address"});
        QVERIFY(m_bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_bus.readLine().trimmed());
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        QCOMPARE(SDL_Init(SDL_INIT_JOYSTICK), 0);
    }

    void cleanupTestCase()
    {
        SDL_Quit();
        m_bus.terminate();
        m_bus.waitForFinished();
    }

    void aGamepadInUseKeepsTheScreenOn()
    {
        ScreenSaverService saver;
        QDBusConnection bus =
            QDBusConnection::connectToBus(qgetenv("DBUS_SESSION_BUS_ADDRESS"), "desktop");
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &saver,
                                   QDBusConnection::ExportAllSlots));
        const auto isInhibited = [&] {
            return bus.interface()->isServiceRegistered(saver.callers.front()).value();
        };
        {
            Desk desk;
            desk.launch();
            const VirtualPad pad(desk);
            pad.click(kDown);
            pad.click(kUp);
            QTRY_COMPARE(saver.callers.size(), 1);
            QVERIFY(isInhibited());
        }
        QTRY_VERIFY(!isInhibited());
        QDBusConnection::disconnectFromBus("desktop");
    }

    void fourPeoplePlayAMatchAndOneIsUnpluggedInMidRound()
    {
        Desk desk;
        openVersus(desk);
        const VirtualPad red(desk, "First pad");
        const VirtualPad green(desk, "Second pad");
        std::optional<VirtualPad> blue(std::in_place, desk, "Third pad");
        const VirtualPad gold(desk, "Fourth pad");
        for (const VirtualPad* pad : {&red, &green, &std::as_const(*blue), &gold}) {
            pad->click(kA);
        }
        QVERIFY(wordsIn(desk.window()).contains("Blue: joined with Third pad (or I J K L)"));
        QCOMPARE(flawsIn(desk.window()), QStringList());
        green.click(kStart);
        Session& session = desk.session();
        QCOMPARE(session.game().setup().people(), 4);

        red.press(kA);
        countDown(session);
        session.step();
        QVERIFY(steersOnly(session, "Red", red));
        QVERIFY(steersOnly(session, "Green", green));
        QVERIFY(steersOnly(session, "Blue", *blue));
        QVERIFY(steersOnly(session, "Gold", gold));
        session.step();
        QCOMPARE(session.phase(), Phase::Running);

        blue.reset();
        QCOMPARE(session.phase(), Phase::Paused);
        QVERIFY(wordsIn(*dialogOver(desk.window())).contains("The gamepad of Blue was unplugged"));
        red.press(kLeft);
        gold.click(kUp);
        QCOMPARE(session.phase(), Phase::Paused);

        blue.emplace(desk, "Spare pad");
        QCOMPARE(dialogOver(desk.window()), nullptr);
        activate(desk.window());
        QCOMPARE(session.phase(), Phase::Paused);
        blue->press(kStart);
        countDown(session);
        QVERIFY(steersOnly(session, "Blue", *blue));

        for (int step = 0; step < 100'000 && session.phase() != Phase::Over; ++step) {
            if (session.stepInterval()) {
                session.step();
            } else {
                gold.press(kA);
                countDown(session);
                QVERIFY(session.phase() != Phase::Running || steersOnly(session, "Gold", gold));
            }
        }
        QCOMPARE(session.phase(), Phase::Over);
    }

    void someoneOnKeysKeepsTheirOwnSetBesideAGamepad()
    {
        Desk desk;
        openVersus(desk);
        const VirtualPad pad(desk);
        pad.click(kA);
        Desk::press(Qt::Key_J);
        Desk::press(Qt::Key_K);
        QVERIFY(wordsIn(desk.window()).contains("Blue: joined with I J K L"));
        desk.choose(Text("More"));
        QVERIFY(wordsIn(desk.window()).contains("Name for I J K L"));
        QVERIFY(!wordsIn(desk.window()).contains("Name for W A S D"));
        pad.click(kA);
        Session& session = desk.session();
        QCOMPARE(session.game().setup().people(), 2);
        pad.press(kA);
        countDown(session);
        QVERIFY(steersOnly(session, "Red", pad));
        QVERIFY(steersOnly(session, "Blue", [](std::size_t heading) {
            QTest::keyClick(QApplication::focusWidget(),
                            std::array{'i', 'l', 'k', 'j'}.at(heading));
        }));
    }

    void withThePlayersNumberGamepadsTakeSeatsAsTheyAreUsed()
    {
        Desk desk;
        openVersus(desk);
        desk.choose(Text("2 players"));
        desk.choose(msg::kStart);
        const VirtualPad first(desk);
        const VirtualPad second(desk);
        const VirtualPad third(desk);
        Session& session = desk.session();
        first.press(kA);
        countDown(session);
        QVERIFY(steersOnly(session, "Green", first));
        QVERIFY(steersOnly(session, "Red", second));
        const std::vector<Heading> before = coursesIn(session);
        for (const auto direction : kDpad) {
            third.press(direction);
        }
        QCOMPARE(coursesIn(session), before);
    }

    void aloneAnyGamepadSteersChangesGearPausesAndLeaves()
    {
        Desk desk;
        desk.launch({.game = GameChoice{.field = Size{20, 20}}});
        const VirtualPad first(desk);
        std::optional<VirtualPad> second(std::in_place, desk);
        Session& session = desk.session();
        first.press(kStart);
        QCOMPARE(session.phase(), Phase::Running);
        first.press(kUp);
        session.step();
        second->tilt(-23'000, 23'000);
        QCOMPARE(coursesIn(session).front(), Heading::Up);
        second->tilt(-30'000, 4'000);
        QCOMPARE(coursesIn(session).front(), Heading::Left);

        const auto interval = session.stepInterval();
        second->press(kNext);
        session.step();
        QVERIFY(session.stepInterval() < interval);
        second->press(kStart);
        QCOMPARE(session.phase(), Phase::Paused);
        second->press(kStart);

        {
            const VirtualPad unused(desk);
        }
        QCOMPARE(session.phase(), Phase::Running);
        second.reset();
        QCOMPARE(session.phase(), Phase::Paused);
        QTRY_COMPARE_WITH_TIMEOUT(QApplication::activeWindow(), dialogOver(desk.window()),
                                  kPatience);
        first.click(kA);
        activate(desk.window());
        first.click(kB);
        QCOMPARE(desk.page(), "Home");
    }

    void practiceIsRewoundAndHinted()
    {
        Desk desk;
        desk.launch({.game = GameChoice{.mode = Mode::Practice}});
        const VirtualPad pad(desk);
        desk.play(2);
        const Tick ticks = desk.session().game().ticks();
        pad.press(SDL_CONTROLLER_BUTTON_X);
        QCOMPARE(desk.session().game().ticks(), ticks - 1);
        pad.press(SDL_CONTROLLER_BUTTON_Y);
        QVERIFY(!desk.session().plan().empty());
    }

    void aPuzzleIsSteppedUndoneAndRestarted()
    {
        Desk desk;
        overwrite(desk.folder() / "sampler.snakemap", samplePuzzleText());
        desk.launch();
        desk.window().navigator().open(desk.folder() / "sampler.snakemap");
        const VirtualPad pad(desk);
        pad.press(kRight);
        pad.press(kRight);
        QCOMPARE(desk.session().game().ticks(), 2);
        pad.press(SDL_CONTROLLER_BUTTON_X);
        QCOMPARE(desk.session().game().ticks(), 1);
        pad.press(SDL_CONTROLLER_BUTTON_BACK);
        QCOMPARE(desk.session().game().ticks(), 0);
        pad.press(SDL_CONTROLLER_BUTTON_Y);
        QTRY_COMPARE(desk.session().hintsTaken(), 1);
    }

    void aGameIsWatchedAndItsScoreFound()
    {
        Desk desk;
        desk.launch({.game = desk.shortGame()});
        const VirtualPad pad(desk);
        desk.playToTheEnd();
        pad.click(SDL_CONTROLLER_BUTTON_Y);
        QCOMPARE(desk.page(), "Replay");
        pad.press(SDL_CONTROLLER_BUTTON_X);
        pad.press(kRight);
        QCOMPARE(desk.session().game().ticks(), 1);
        pad.click(kB);
        QCOMPARE(desk.page(), "Game");

        desk.window().navigator().go(screens::Place::HighScores);
        QVERIFY(QApplication::focusWidget()->inherits("QTableView"));
        pad.click(kDown);
        QVERIFY(!QApplication::focusWidget()->inherits("QTableView"));
        pad.click(kUp);
        pad.click(kA);
        QCOMPARE(desk.page(), "Replay");
    }

    void theButtonsOfTheClosingCardAreReached()
    {
        Desk desk;
        desk.launch({.game = desk.shortGame()});
        const VirtualPad pad(desk);
        desk.playToTheEnd();
        const auto stepsOntoHighScores = [&] {
            pad.press(kRight);
            return QApplication::focusWidget()->property("text").toString().contains(
                qt::translated(msg::kHighScores));
        };
        QVERIFY(QTest::qWaitFor(stepsOntoHighScores, 20'000));
        pad.click(kA);
        QCOMPARE(desk.page(), "HighScores");
    }

    void menusAndFormsAreWorked()
    {
        Desk desk;
        desk.launch();
        const VirtualPad pad(desk);
        const QWidget* first = QApplication::focusWidget();
        pad.click(kDown);
        QVERIFY(QApplication::focusWidget() != first);
        pad.choose(msg::kNewGame);
        pad.choose(nameOf(Mode::Timed));
        pad.choose(Text("More"));

        pad.goTo(msg::kMap);
        const auto* maps = qobject_cast<QComboBox*>(QApplication::focusWidget());
        const int map = maps->currentIndex();
        pad.click(kRight);
        QCOMPARE(maps->currentIndex(), map + 1);
        pad.click(kA);
        pad.click(kUp);
        pad.click(kA);
        QCOMPARE(maps->currentIndex(), map);
        pad.click(kA);
        pad.click(kB);
        QCOMPARE(QApplication::activePopupWidget(), nullptr);
        QCOMPARE(desk.page(), "Details");

        activate(desk.window());
        pad.click(kDown);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), qt::translated(msg::kFoods));
        pad.click(kRight);
        pad.choose(msg::kWrapEdges);
        pad.click(kStart);
        QCOMPARE(desk.page(), "Game");
        QCOMPARE(desk.session().game().rules().foods, 4);
        QVERIFY(desk.profile().settings().choice.wrap);
    }

    void theLibraryIsBrowsedAndItsCommandsReached()
    {
        Desk desk;
        desk.launch();
        const VirtualPad pad(desk);
        pad.choose(Text("Levels"));
        pad.click(kLeft);
        pad.click(kDown);
        QCOMPARE(desk.shelves().currentIndex().row(), 1);
        pad.click(kUp);
        pad.click(kRight);
        const auto* cards = qobject_cast<QAbstractItemView*>(QApplication::focusWidget());
        const int row = cards->currentIndex().row();
        pad.click(kRight);
        QCOMPARE(cards->currentIndex().row(), row + 1);
        pad.click(SDL_CONTROLLER_BUTTON_X);
        for (const auto button : {kDown, kDown, kDown, kA}) {
            pad.click(button);
        }
        QCOMPARE(desk.session().game().setup().people(), 0);
        QCOMPARE(desk.session().game().setup().challenge, "2");
    }

    void downGoesRoundEveryTabOfTheSettings()
    {
        Desk desk;
        desk.launch();
        const VirtualPad pad(desk);
        pad.choose(msg::kSettings);
        activate(*dialogOver(desk.window()));
        auto* tabs = dialogOver(desk.window())->findChild<QTabBar*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            int steps = 0;
            do {
                pad.click(kDown);
            } while (!tabs->hasFocus() && ++steps < 200);
            QVERIFY(tabs->hasFocus());
            QCOMPARE(tabs->currentIndex(), tab);
            pad.click(kRight);
        }
        pad.click(kB);
        QCOMPARE(dialogOver(desk.window()), nullptr);
    }

    void bLeavesEveryPageAndTheEditor()
    {
        using enum screens::Place;
        Desk desk;
        desk.launch();
        const VirtualPad pad(desk);
        for (const screens::Place place :
             {NewGame, Continue, Library, Daily, HighScores, Statistics, HowToPlay}) {
            desk.window().navigator().go(place);
            for (const auto button : {kDown, kDown, kUp, kB}) {
                pad.click(button);
            }
            QCOMPARE(desk.page(), "Home");
        }
        pad.choose(msg::kMapEditor);
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activeWindow() != nullptr
                                     && QApplication::activeWindow() != &desk.window(),
                                 kPatience);
        const QPointer<QWidget> editor = QApplication::activeWindow();
        pad.click(kB);
        QVERIFY(!editor || editor->isHidden());
    }

    void aGamepadDoesNothingWhileNoWindowIsActive()
    {
        Desk desk;
        desk.launch();
        const VirtualPad pad(desk);
        QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(nullptr);)
        pad.press(kA);
        QCOMPARE(desk.page(), "Home");
        QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(&desk.window());)
        pad.press(kA);
        QCOMPARE(desk.page(), "Game");
    }

    void pollingLastsOnlyWhileThereIsAGamepad()
    {
        if (SDL_NumJoysticks() > 0) {
            QSKIP("A real joystick is plugged in.");
        }
        Desk desk;
        desk.launch();
        const auto* gamepads = desk.window().findChild<qt::Gamepads*>();
        QVERIFY(!gamepads->isPolling());
        {
            const VirtualPad pad(desk);
            pad.hold(kA);
            QTRY_COMPARE_WITH_TIMEOUT(desk.page(), "Game", kPatience);
        }
        QTRY_VERIFY_WITH_TIMEOUT(!gamepads->isPolling(), kPatience);
        QCOMPARE(SDL_WasInit(SDL_INIT_GAMECONTROLLER), 0U);
    }

    void aJoystickIsNoticedByItsDeviceFile()
    {
        const ScratchFolder folder;
        overwrite(folder / "event0", "");
        const QString devices = QString::fromStdString((folder / "event0").parent_path());
        QObject owner;
        int found = 0;
        qt::watchForJoysticks(&owner, [&] { ++found; }, devices);
        QCOMPARE(found, 0);
        overwrite(folder / "js0", "");
        QTRY_VERIFY_WITH_TIMEOUT(found > 0, kPatience);

        bool isFoundAtOnce = false;
        qt::watchForJoysticks(&owner, [&] { isFoundAtOnce = true; }, devices);
        QVERIFY(isFoundAtOnce);
    }
};

QTEST_MAIN(GamepadTest)
#include "gamepad_linux_test.moc"
