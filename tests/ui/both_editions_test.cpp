#include "core/screens/pages/pages.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "tests/console/simulated_player.h"
#include "tests/ui/qt/editor/dialog_driver.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/editor/canvas/editor_canvas.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/play/game_controller.h"
#include "ui/qt/play/game_page.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

/// All that the choices decide. Seeds and dates are left out, since they differ from game to game.
QStringList storedIn(const std::filesystem::path& folder)
{
    const Profile profile(folder);
    const Settings& settings = profile.settings();
    QStringList facts;
    const auto add = [&](const auto&... parts) {
        facts << QStringList{QString::fromStdString(Text(parts).in(Language::English))...}.join(
            ' ');
    };
    add("name", settings.playerName, int{settings.nameAsked});
    add("usual", nameOf(settings.choice.mode), settings.choice.map,
        settings.choice.gear.value_or(Gear()).number());
    add("pause", settings.keymap.keysFor(Action::Pause).size());
    for (const TableInfo& table : profile.scores().tables()) {
        for (const StoredGame& game : profile.scores().rows(table.id)) {
            add("row", table.id.name, game.player, game.outcome.score,
                game.outcome.elapsed.count());
        }
    }
    for (const KeptGame& game : profile.keptGames()) {
        add("kept", game.title, game.player, game.outcome.ticks);
    }
    return facts;
}

void playInTheWindow(Desk& desk)
{
    addCorridor(desk.profile().folder());
    desk.launch();
    desk.chooseMode(Mode::Timed);
    desk.choose(Text("Gentle"));
    desk.choose(Text("More"));
    desk.pick(msg::kMap, int{kFieldMapIds.size()});
    desk.choose(msg::kStart);
    desk.playToTheEnd();
    Desk::press(Qt::Key_F3);
    fillIn(desk.window(), msg::kYourName, "青竹");
    answer(desk.window(), msg::kOk);
    Desk::press(Qt::Key_Y);
    desk.play(1);
    desk.session().pause(PauseReason::Player);
    Desk::press(Qt::Key_Escape);

    desk.chooseMode(Mode::Daily);
    desk.choose(msg::kStart);
    desk.window().close();
}

void playInTheConsole(SimulatedPlayer& player)
{
    addCorridor(player.profile().folder());
    player.launch();
    QVERIFY(player.chooses(msg::kNewGame));
    QVERIFY(player.selects(Text("Rules")));
    player.press(Key::Left);
    player.press(Key::Left);
    QVERIFY(player.selects(Text("Speed")));
    player.press(Key::Left);
    player.press(keyFor('M'));
    QVERIFY(player.selects(msg::kMap));
    player.press(Key::Left);
    QVERIFY(player.chooses(msg::kStart));
    player.press(Key::Right);
    QVERIFY(player.sees(msg::kPlayAgain));
    player.press(Key::F3);
    player.type("青竹\n");
    player.press(keyFor('Y'));
    player.press(Key::Right);
    player.pass(Gear(3).interval() + 10ms);
    player.press(Key::Escape);

    QVERIFY(player.chooses(screens::nameOfWay(Way::Daily)) && player.chooses(msg::kStart));
    player.send({console::Event::Kind::Closed});
}

void drag(qt::EditorWindow& editor, const char* tool, Cell from, Cell to)
{
    const auto pointOf = [&](Cell cell) {
        return editor.canvas().viewport()->mapTo(&editor,
                                                 editor.canvas().rectOf(cell).center().toPoint());
    };
    pressIn(editor, tool);
    QTest::mousePress(editor.windowHandle(), Qt::LeftButton, {}, pointOf(from));
    QTest::mouseMove(editor.windowHandle(), pointOf(to));
    QTest::mouseRelease(editor.windowHandle(), Qt::LeftButton, {}, pointOf(to));
}

/// A room with a wall in it, and `foods` in a row from four cells ahead of the start. Three stars
/// allow four moves, and two stars five.
void drawLevel(qt::EditorWindow& editor, const char* name, int foods)
{
    pressIn(editor, "Ctrl+N");
    fillIn(editor, msg::kWidth, "14");
    fillIn(editor, msg::kHeight, "8");
    answer(editor, msg::editor::kCreate);
    drag(editor, "L", {3, 5}, {3 + foods, 5});
    drag(editor, "S", {4, 2}, {5, 2});
    drag(editor, "A", {8, 2}, {7 + foods, 2});
    pressIn(editor, "F2");
    Desk::type(name);
    pressIn(editor, "F3");
    Desk::type(std::to_string(foods).c_str());
    controlIn(editor, Text("Moves, 3 stars")).setFocus();
    pressIn(editor, "4, Tab, 5");
    pressIn(editor, "Return");
}

void passWithF5(qt::EditorWindow& editor)
{
    pressIn(editor, "F5, Return");
    auto& board = *editor.findChild<qt::GamePage*>();
    while (board.controller().session()->phase() == Phase::Running) {
        board.controller().session()->step();
    }
    board.controller().refresh();
    QTRY_VERIFY_WITH_TIMEOUT(board.isAsking(), kPatience);
    pressIn(editor, "Esc");
}

/// Leaves the pack on the clipboard. Each level is proved in another way.
void makeAPack()
{
    Desk maker;
    maker.launch();
    Desk::press(Qt::Key_E, Qt::ControlModifier);
    qt::EditorWindow& editor = Desk::editor();
    activate(editor);
    const std::string& solution = editor.document().map().info.solution;

    drawLevel(editor, "Porch", 1);
    passWithF5(editor);
    QVERIFY(!solution.empty());
    pressIn(editor, "Ctrl+S");

    drawLevel(editor, "Hall", 2);
    QTRY_VERIFY_WITH_TIMEOUT(!solution.empty(), kPatience);
    pressIn(editor, "Ctrl+S");

    drawLevel(editor, "Attic", 3);
    pressIn(editor, "Ctrl+S");
    QVERIFY(!solution.empty());
    pressIn(editor, "Ctrl+W");

    activate(maker.window());
    maker.choose(message("Library"));
    maker.choose(msg::packs::kNewPack);
    fillIn(maker.window(), Text("The pack's name"), "My house");
    answer(maker.window(), Text("Create"));
    maker.openShelf("Your maps");
    for (const char* name : {"Attic", "Porch", "Hall"}) {
        maker.dragCardToShelf(name, "My house");
    }
    maker.openShelf("My house");
    maker.dragCard("Attic", "Hall");
    QTRY_VERIFY_WITH_TIMEOUT(maker.says(Text("Proved")), kPatience);
    maker.choose(msg::packs::kCopyForChat);
    QVERIFY(dialogOver(maker.window()) == nullptr);
}

} // namespace

class BothEditionsTest : public QObject {
    Q_OBJECT

private slots:
    void threeLevelsGoFromTheFirstStrokeToAFriendsStars()
    {
        makeAPack();
        QVERIFY(!QTest::currentTestFailed());

        Desk friendly;
        friendly.launch();
        Desk::press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(friendly.says(Text("My house")) && friendly.says(Text("Every level is proved")));
        friendly.choose(msg::packs::kAdd);
        QVERIFY(friendly.says(msg::kStarCount(0, 9)));
        for (const char* name : {"Porch", "Hall", "Attic"}) {
            Desk::press(Qt::Key_Return);
            QCOMPARE(friendly.session().game().setup().map.info.name, name);
            friendly.playToTheEnd();
            QCOMPARE(friendly.session().game().status(), Status::Won);
        }
        Desk::press(Qt::Key_Escape);
        QCOMPARE(friendly.page(), "Library");
        const Text stars = msg::kStarCount(3 + 2 + 1, 9);
        QVERIFY(friendly.says(stars));
        friendly.window().close();

        SimulatedPlayer console(friendly.profile().folder());
        console.launch();
        QVERIFY(console.chooses(Text("Levels")));
        QVERIFY(console.sees(stars) && console.sees(Text("Porch")));
    }

    void theSameChoicesLeaveTheSameOnDisk()
    {
        Desk desk;
        SimulatedPlayer player;
        playInTheWindow(desk);
        playInTheConsole(player);
        const QStringList stored = storedIn(desk.profile().folder());
        QCOMPARE(storedIn(player.profile().folder()), stored);
        QCOMPARE(stored.size(), 5);
        QCOMPARE(stored[0], "name 青竹 1");
        QCOMPARE(stored[1], "usual Timed corridor 3");
        QCOMPARE(stored[4], "kept Timed · Corridor 青竹 1");
    }
};

QTEST_MAIN(BothEditionsTest)
#include "both_editions_test.moc"
