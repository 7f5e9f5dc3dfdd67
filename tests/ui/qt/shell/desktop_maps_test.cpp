#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/library.h"
#include "core/text/messages/widgets.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/editor/canvas/editor_canvas.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/play/game_page.h"

#include <QAction>
#include <QApplication>
#include <QPointer>
#include <QShortcut>
#include <QTest>

using namespace snake;
using namespace snake::test;
namespace words = msg::editor;

namespace {

/// Presses every key that a window has a shortcut for, and asks Qt which are ambiguous. No key
/// takes effect.
class ShortcutProbe : public QObject {
public:
    static QStringList clashesIn(QWidget& window)
    {
        QList<QKeySequence> keys;
        for (const QAction* action : window.findChildren<QAction*>()) {
            keys += action->shortcuts();
        }
        for (const QShortcut* shortcut : window.findChildren<QShortcut*>()) {
            keys += shortcut->keys();
        }
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            keys += QKeySequence(QString("Alt+") + letter);
        }
        activate(window);
        ShortcutProbe probe;
        QApplication::instance()->installEventFilter(&probe);
        for (const QKeySequence& key : keys) {
            QTest::keySequence(window.windowHandle(), key);
        }
        probe.m_clashes.removeDuplicates();
        return probe.m_clashes;
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (const auto* shortcut = dynamic_cast<QShortcutEvent*>(event)) {
            if (shortcut->isAmbiguous()) {
                m_clashes += shortcut->key().toString();
            }
            return true;
        }
        return event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    }

private:
    QStringList m_clashes;
};

/// Presses Ctrl+E in the main window.
qt::EditorWindow& openEditor(const Desk& desk)
{
    activate(desk.window());
    Desk::press(Qt::Key_E, Qt::ControlModifier);
    return Desk::editor();
}

void showLibraryWithOwnMap(Desk& desk)
{
    Map map = emptyField({8, 8});
    map.info.name = "Mine";
    QVERIFY(desk.profile().maps().add(map));
    desk.launch();
    Desk::press(Qt::Key_G, Qt::ControlModifier);
}

} // namespace

class DesktopMapsTest : public QObject {
    Q_OBJECT

private slots:
    void aNoticeGoesOnceSeenAndNeverShrinksTheBoard()
    {
        Desk desk;
        desk.launch();
        screens::Navigator& navigator = desk.window().navigator();
        navigator.frontEnd().notify(Text("Old news"));
        QCoreApplication::processEvents();
        desk.window().repaint();
        QVERIFY(desk.says(Text("Old news")));
        navigator.play(desk.shortGame());
        QCoreApplication::processEvents();
        QVERIFY(!desk.says(Text("Old news")));

        const auto* game = desk.window().findChild<qt::GamePage*>();
        const QSize size = game->size();
        navigator.frontEnd().notify(Text("Fresh news"));
        QCoreApplication::processEvents();
        QVERIFY(desk.says(Text("Fresh news")));
        QCOMPARE(game->size(), size);
    }

    void aNoticeGoesWhenPlayStartsAndThoseBehindItOutlastTheGame()
    {
        Desk desk;
        desk.launch();
        screens::Navigator& navigator = desk.window().navigator();
        navigator.play(desk.shortGame());
        for (const char* news : {"First news", "Second news", "Third news"}) {
            navigator.frontEnd().notify(Text(news));
        }
        const auto saysOnceSeen = [&desk](const Text& words) {
            QCoreApplication::processEvents();
            desk.window().repaint();
            return desk.says(words);
        };
        QVERIFY(saysOnceSeen(Text("First news (2 more)")));
        Desk::press(Qt::Key_Right);
        QVERIFY(saysOnceSeen(Text("Second news (1 more)")));
        navigator.go(screens::Place::Home);
        QVERIFY(saysOnceSeen(Text("Third news")));
    }

    void fullScreenIsRemembered()
    {
        Desk desk;
        desk.launch();
        Desk::press(Qt::Key_F11);
        desk.terminate();
        const qt::MainWindow next(desk.profile(), {});
        QVERIFY(next.isFullScreen());
    }

    void noShortcutIsAmbiguous()
    {
        Desk desk;
        showLibraryWithOwnMap(desk);
        QCOMPARE(desk.page(), "Library");
        QCOMPARE(ShortcutProbe::clashesIn(desk.window()), QStringList());
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.page(), "Home");
        QCOMPARE(ShortcutProbe::clashesIn(desk.window()), QStringList());
        Desk::press(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(desk.page(), "HighScores");
        QCOMPARE(ShortcutProbe::clashesIn(desk.window()), QStringList());
        QCOMPARE(ShortcutProbe::clashesIn(openEditor(desk)), QStringList());
    }

    void theProbeFindsAClash()
    {
        Desk desk;
        desk.launch();
        new QShortcut(QKeySequence("Ctrl+G"), &desk.window());
        QCOMPARE(ShortcutProbe::clashesIn(desk.window()), QStringList("Ctrl+G"));
    }

    void theEditorFollowsARenameInTheLibrary()
    {
        Desk desk;
        showLibraryWithOwnMap(desk);
        Desk::press(Qt::Key_F4);
        qt::EditorWindow& editor = Desk::editor();
        const Map& map = editor.document().map();
        QCOMPARE(map.info.name, "Mine");
        pressIn(editor, "Return, Right, Return");
        const Tiles drawn = map.tiles;

        pressIn(desk.window(), "F2");
        fillIn(desk.window(), words::kMapName, "Ours");
        answer(desk.window(), msg::library::kRenameTitle);
        QTRY_COMPARE_WITH_TIMEOUT(map.info.name, "Ours", kPatience);
        QVERIFY(!wordsIn(editor).contains("Another program"));
        QVERIFY(map.tiles == drawn && editor.isWindowModified());

        pressIn(editor, "Ctrl+Z, Ctrl+S");
        QVERIFY(dialogOver(editor) == nullptr && !editor.isWindowModified());
        QCOMPARE(map.info.name, "Ours");
        QVERIFY(map.tiles != drawn && desk.profile().maps().find("mine") == map);
    }

    void quittingWaitsForTheEditorsUnsavedWork()
    {
        Desk desk;
        showLibraryWithOwnMap(desk);
        Desk::press(Qt::Key_F4);
        const QPointer<qt::EditorWindow> editor = &Desk::editor();
        pressIn(*editor, "Return");
        const Map drawn = editor->document().map();

        pressIn(desk.window(), "Ctrl+Q");
        answer(*editor, msg::kCancel);
        QVERIFY(desk.window().isVisible() && editor->isVisible());
        QCOMPARE(desk.page(), "Library");

        // Sent to the widget, so that no late focus event comes between Ctrl and Q.
        activate(desk.window());
        QTest::keyClick(&desk.window(), Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(dialogOver(*editor) != nullptr);
        click(*dialogOver(*editor), msg::kSave);
        QTRY_VERIFY_WITH_TIMEOUT(!desk.window().isVisible() && editor.isNull(), kPatience);
        QVERIFY(desk.profile().maps().find("mine") == drawn);
    }

    void aMapWithALonePortalWaitsAsADraftForTheNextEditor()
    {
        Desk desk;
        desk.launch();
        const QPointer<qt::EditorWindow> first = &openEditor(desk);
        pressIn(*first, "O, Return");
        const Map unfinished = first->document().map();
        pressIn(*first, "Ctrl+W");
        QVERIFY(wordsIn(*first).contains("Portal A has no twin"));
        click(*dialogOver(*first), words::kKeepDraft);
        QTRY_VERIFY_WITH_TIMEOUT(first.isNull(), kPatience);

        qt::EditorWindow& second = openEditor(desk);
        answer(second, words::kRestore);
        QVERIFY(second.document().map() == unfinished && second.isWindowModified());
    }

    void aDraftThatCannotBeReadIsNamedAndStays()
    {
        Desk desk;
        const std::filesystem::path draft = desk.profile().folder() / "drafts" / "1.snakemap";
        QVERIFY(makeFolder(draft.parent_path()));
        overwrite(draft, "snakemap 9\n");
        desk.launch();
        qt::EditorWindow& editor = openEditor(desk);
        QVERIFY(wordsIn(editor).contains("1.snakemap"));
        pressIn(editor, "Return");
        desk.terminate();
        QCOMPARE(contentOf(draft), "snakemap 9\n");
    }
};

QTEST_MAIN(DesktopMapsTest)
#include "desktop_maps_test.moc"
