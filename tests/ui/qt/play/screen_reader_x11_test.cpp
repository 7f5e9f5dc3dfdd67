#include "core/session/play_session.h"
#include "tests/support/drawn_game.h"
#include "tests/ui/qt/play/stage.h"

#include <QAccessible>
#include <QTest>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

class ScreenReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aScreenReaderIsToldOfAPauseAndOfTheEndWithNoChime()
    {
        static QStringList spoken;
        static int chimes = 0;
        Stage stage;
        stage.start<PlaySession>(drawnSetup({"#######", "#....>#", "#*....#", "#######"}));
        stage.page().show();
        QVERIFY(QTest::qWaitForWindowExposed(&stage.page()));
        stage.page().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&stage.page()));
        QTRY_VERIFY(QAccessible::isActive());
        QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
            chimes += event->type() == QAccessible::Alert ? 1 : 0;
            if (event->type() == QAccessible::Focus
                && event->accessibleInterface()->state().focused) {
                spoken << event->accessibleInterface()->text(QAccessible::Name);
            }
        });
        stage.press(Key::Right);
        stage.press(keyFor('P'));
        const QString pause = spoken.value(spoken.size() - 1);
        stage.press(Key::Space);
        stage.pass(std::chrono::seconds(3));
        stage.tick();
        QAccessible::installUpdateHandler(nullptr);
        QCOMPARE(chimes, 0);
        QCOMPARE(pause, "Paused");
        QCOMPARE(spoken.back(), "You hit the wall");
    }
};

QTEST_MAIN(ScreenReaderTest)
#include "screen_reader_x11_test.moc"
