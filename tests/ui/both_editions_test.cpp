#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "tests/console/simulated_player.h"
#include "tests/ui/qt/editor/dialog_driver.h"
#include "tests/ui/qt/shell/desk.h"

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
    desk.chooseMode(nameOf(Mode::Timed));
    desk.pick(msg::kMap, int{kFieldMapIds.size()});
    desk.pick(msg::kStartingGear, 1);
    desk.choose(msg::kStart);
    desk.playToTheEnd();
    Desk::press(Qt::Key_F3);
    fillIn(desk.window(), msg::kYourName, "青竹");
    answer(desk.window(), msg::kOk);
    Desk::press(Qt::Key_Y);
    desk.play(1);
    desk.session().pause(PauseReason::Player);
    Desk::press(Qt::Key_Escape);

    desk.chooseMode(nameOf(Mode::Daily));
    desk.choose(msg::kStart);
    desk.window().close();
}

void playInTheConsole(SimulatedPlayer& player)
{
    addCorridor(player.profile().folder());
    player.launch();
    QVERIFY(player.chooses(msg::kGameModes) && player.chooses(nameOf(Mode::Timed))
            && player.selects(msg::kMap));
    player.press(Key::Left);
    QVERIFY(player.selects(msg::kStartingGear));
    for (int gear = 5; gear > 2; --gear) {
        player.press(Key::Left);
    }
    QVERIFY(player.chooses(msg::kStart));
    player.press(Key::Right);
    QVERIFY(player.sees(msg::kPlayAgain));
    player.press(Key::F3);
    player.type("青竹\n");
    player.press(keyFor('Y'));
    player.press(Key::Right);
    player.pass(Gear(2).interval() + 10ms);
    player.press(Key::Escape);

    QVERIFY(player.chooses(msg::kGameModes) && player.chooses(nameOf(Mode::Daily))
            && player.chooses(msg::kStart));
    player.send({console::Event::Kind::Closed});
}

} // namespace

class BothEditionsTest : public QObject {
    Q_OBJECT

private slots:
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
        QCOMPARE(stored[1], "usual Timed corridor 2");
        QCOMPARE(stored[4], "kept Timed · Corridor 青竹 1");
    }
};

QTEST_MAIN(BothEditionsTest)
#include "both_editions_test.moc"
