#include "core/text/messages/board.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/widgets.h"
#include "tests/support/languages.h"
#include "tests/ui/qt/editor/editor_driver.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/editor/panels/problem_list.h"
#include "ui/qt/theme/appearance.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>
#include <QWindow>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;
namespace words = msg::editor;

namespace {

const char* const kBlank = "....../....../....../......";

} // namespace

class EditorDrawingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<EditorDriver> m_editor;

private slots:
    void init()
    {
        Appearance::instance().setThemeId("light");
        Translation::instance().setLanguage(Language::English);
        m_editor.emplace(toPath(m_folder.emplace().path()));
    }

    void cleanup() { m_editor.reset(); }

    void eachToolHasAnIconATooltipAndAKey()
    {
        const std::array tools{"Brush", "Eraser", "Line",        "Rectangle",    "Ellipse",
                               "Fill",  "Start",  "Portal pair", "Opening food", "Select"};
        const QString keys = "BELPCFSOAR";
        for (qsizetype i = 0; const char* tool : tools) {
            const QAbstractButton& button = buttonIn(m_editor->window, Text(tool));
            m_editor->keys(keys[i]);
            QVERIFY(button.isChecked());
            QVERIFY(!button.icon().pixmap(24).isNull());
            QCOMPARE(button.toolTip(), QString("%1 (%2)").arg(tool).arg(keys[i++]));
        }
    }

    void theMouseDrawsAndTheRightButtonErases()
    {
        EditorDriver& editor = *m_editor;
        editor.paste(kBlank);
        editor.drag({{0, 0}, {5, 0}});
        editor.drag({{5, 3}}, Qt::LeftButton, Qt::ShiftModifier);
        editor.keys("F");
        editor.drag({{1, 0}, {3, 0}}, Qt::RightButton);
        QCOMPARE(editor.picture(), "#...##/.....#/.....#/.....#");
        editor.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y");
        QCOMPARE(editor.picture(), "######/....../....../......");
    }

    void thePointerPreviewsAClickWithItsMirrorImages()
    {
        EditorDriver& editor = *m_editor;
        editor.paste(kBlank);
        editor.hover({1, 2});
        editor.keys("S H Z Z");
        const QString preview = pictureOf(editor.window.canvas().preview());
        QCOMPARE(preview, "....../....../.<..>./......");
        QCOMPARE(editor.picture(), kBlank);
        QVERIFY(wordsIn(editor.window).contains("Cell 1, 2\nMap 6×4"));
        editor.drag({{1, 2}});
        QCOMPARE(editor.picture(), preview);
    }

    void everythingCanBeDrawnFromTheKeyboard()
    {
        EditorDriver& editor = *m_editor;
        editor.paste(kBlank);
        editor.keys("P Home PgUp");
        editor.hold(Qt::Key_Shift, {Qt::Key_End, Qt::Key_PageDown});
        editor.keys("Del S Up Left");
        editor.hold(Qt::Key_Shift, {Qt::Key_Left});
        editor.keys("O Return Up Return R");
        QCOMPARE(editor.picture(), "######/#..A.#/#..A<#/#####.");
        editor.hold(Qt::Key_Shift, {Qt::Key_Down});
        editor.keys("Ctrl+Left Ctrl+Left Esc Ctrl+Z Ctrl+Y B");
        editor.hold(Qt::Key_Shift, {Qt::Key_Right, Qt::Key_Escape});
        QCOMPARE(editor.picture(), "######/#A...#/#A..<#/#####.");
    }

    void aSelectionGoesToAndFromAChat()
    {
        EditorDriver& editor = *m_editor;
        editor.paste("#>..../#*..../....../......", "name: Mine");
        editor.keys("R");
        editor.drag({{0, 0}, {1, 1}});
        editor.keys("Ctrl+X");
        QCOMPARE(QApplication::clipboard()->text(), "#>\n#*\n");
        QCOMPARE(editor.picture(), kBlank);

        QApplication::clipboard()->setText("```\r\n＃》\r\n＃*\r\n```");
        editor.hover({3, 1});
        editor.keys("Ctrl+V X Y Z");
        editor.drag({{3, 1}, {4, 2}});
        QCOMPARE(editor.picture(), "....../....../....^*/....##");

        editor.keys("Ctrl+Shift+A Ctrl+C");
        QVERIFY(QApplication::clipboard()->text().startsWith("snakemap 1\nname: Mine\n"));
        QApplication::clipboard()->setText("see you at eight");
        editor.keys("Ctrl+V");
        QVERIFY(wordsIn(editor.window).contains("cannot be pasted"));
        QCOMPARE(editor.picture(), "....../....../....^*/....##");
    }

    void aPasteThatWorksClearsTheErrorAndEscTakesItAway()
    {
        EditorDriver& editor = *m_editor;
        editor.paste(kBlank);
        QApplication::clipboard()->setText("see you at eight");
        editor.keys("Ctrl+V");
        QVERIFY(wordsIn(editor.window).contains("cannot be pasted"));

        QApplication::clipboard()->setText("########\n");
        editor.keys("Ctrl+V Ctrl+Down");
        QVERIFY(!wordsIn(editor.window).contains("cannot be pasted"));
        const QString pasted = editor.picture();
        QVERIFY(pasted.contains("########"));
        editor.keys("Esc");
        QCOMPARE(editor.picture(), kBlank);
        editor.keys("Ctrl+Z Esc");
        QCOMPARE(editor.picture(), pasted);
    }

    void undoWithTheButtonDownDropsOnlyTheStrokeInHand()
    {
        EditorDriver& editor = *m_editor;
        editor.paste(kBlank);
        for (const char* before : {kBlank, "##..../....../....../......"}) {
            QTest::mousePress(editor.window.windowHandle(), Qt::LeftButton, {},
                              editor.pointOf({2, 2}));
            editor.keys("Ctrl+Z");
            QTest::mouseRelease(editor.window.windowHandle(), Qt::LeftButton, {},
                                editor.pointOf({2, 2}));
            QCOMPARE(editor.picture(), before);
            editor.drag({{0, 0}, {1, 0}});
        }
    }

    void spacePansEvenWhileAFieldHasTheFocus()
    {
        EditorDriver& editor = *m_editor;
        const QString before = editor.picture();
        const QRectF view = editor.window.canvas().visibleArea();
        editor.keys("F2");
        editor.type("Hop");
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Space);
        editor.drag({{5, 5}, {8, 5}});
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_Space);
        QCOMPARE(editor.picture(), before);
        QVERIFY(editor.window.canvas().visibleArea() != view);
        QCOMPARE(editor.map().info.name, "Hop");
        editor.drag({{5, 5}});
        QVERIFY(editor.picture() != before);
    }

    void shrinkingSaysWhatItRemoves()
    {
        EditorDriver& editor = *m_editor;
        editor.paste(">......A/...*..../......../A.......");
        editor.keys("Ctrl+R");
        QVERIFY(!wordsIn(editor.window).contains("removes"));
        fillIn(editor.window, msg::kWidth, "4");
        const QString said = answer(editor.window, msg::kCancel);
        QVERIFY2(said.contains("This removes:\n1 start\n2 portals") && !said.contains("food"),
                 qPrintable(said));
    }

    void resizeAndBorderAreUndone()
    {
        EditorDriver& editor = *m_editor;
        editor.paste("*.../..../..../...>");
        editor.keys("Ctrl+R");
        fillIn(editor.window, msg::kWidth, "5");
        QTest::keyClick(&controlIn(editor.window, words::kRight), Qt::Key_Space);
        answer(editor.window, words::kResizeTitle);
        editor.keys("Ctrl+B");
        QCOMPARE(editor.picture(), "#######/#.*...#/#.....#/#.....#/#....>#/#######");
        editor.keys("Ctrl+Z Ctrl+Z");
        QCOMPARE(editor.picture(), "*.../..../..../...>");
    }

    void zoomHoldsTheCellUnderThePointerAndPanningDrawsNothing()
    {
        EditorDriver& editor = *m_editor;
        const EditorCanvas& canvas = editor.window.canvas();
        const QRectF fitted = canvas.rectOf({2, 3});
        QWheelEvent wheel(fitted.center(), {}, {}, {0, 360}, Qt::NoButton, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &wheel);
        QVERIFY(canvas.rectOf({2, 3}).width() > 1.5 * fitted.width());
        QVERIFY(QLineF(canvas.rectOf({2, 3}).center(), fitted.center()).length() < 2);

        editor.drag({{2, 3}, {4, 4}}, Qt::MiddleButton);
        QCOMPARE(canvas.cellAt(fitted.center()), (Cell{0, 2}));
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Space);
        editor.drag({{4, 4}, {3, 4}});
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_Space);
        QCOMPARE(canvas.cellAt(fitted.center()), (Cell{1, 2}));
        QVERIFY(!editor.window.isWindowModified());
        editor.keys("0");
        QCOMPARE(canvas.rectOf({2, 3}), fitted);
    }

    void problemsAreShadedListedAndJumpedTo()
    {
        EditorDriver& editor = *m_editor;
        EditorCanvas& canvas = editor.window.canvas();
        const auto look = [&](Cell cell) {
            return canvas.viewport()->grab(canvas.rectOf(cell).toRect()).toImage();
        };
        editor.paste("########/#....#.#/#...>#.#/#......#/########");
        const QImage deadEnd = look({6, 1});
        QCOMPARE(editor.problems(),
                 QStringList({"This start faces a wall.", "4 cells are dead ends."}));
        editor.drag({{5, 3}});
        const QImage unreachable = look({6, 1});
        editor.drag({{5, 1}, {5, 3}}, Qt::RightButton);
        QCOMPARE(editor.problems(), QStringList("No problems found."));
        QVERIFY(deadEnd != unreachable && deadEnd != look({6, 1}) && unreachable != look({6, 1}));

        const QImage withGrid = look({2, 2});
        editor.keys("G");
        QVERIFY(look({2, 2}) != withGrid);

        editor.keys("O");
        editor.drag({{1, 1}});
        QVERIFY(editor.problems().first().startsWith("Portal A has no twin"));
        editor.keys("+ + + End PgDown");
        QVERIFY(!canvas.visibleArea().contains(QPointF(1.5, 1.5)));
        QTest::mouseClick(editor.window.problems().viewport(), Qt::LeftButton, {}, {30, 10});
        QCOMPARE(canvas.cursorCell(), (Cell{1, 1}));
        QVERIFY(canvas.visibleArea().contains(QPointF(1.5, 1.5)));
        editor.keys("End F8");
        QCOMPARE(canvas.cursorCell(), (Cell{1, 1}));
    }

    void theMapIsFlippedWhileNoStartIsBeingAimed()
    {
        m_editor->paste("######/#.>..#/#....#/######");
        m_editor->keys("S X");
        QCOMPARE(m_editor->picture(), "######/#..<.#/#....#/######");
    }

    void ellipsesHalfTurnsAndMirroringHaveKeys()
    {
        EditorDriver& editor = *m_editor;
        editor.paste("#......./......../......../......../........");
        editor.keys("Shift+H T");
        editor.drag({{1, 0}});
        editor.keys("T C");
        editor.drag({{2, 0}, {5, 3}});
        QCOMPARE(editor.picture(), "##.##..#/..#..#../..#..#../...##.../......#.");
    }

    void aMapLargerThanTheViewGetsScrollBarsAnOverviewAndItsZoom()
    {
        EditorDriver& editor = *m_editor;
        const EditorCanvas& canvas = editor.window.canvas();
        const auto bars = [&] {
            QList<QScrollBar*> shown = canvas.parentWidget()->findChildren<QScrollBar*>();
            shown.removeIf([](const QScrollBar* bar) { return !bar->isVisible(); });
            return shown;
        };
        QVERIFY(bars().empty() && wordsIn(editor.window).contains("100%"));
        for (int step = 0; step < 5; ++step) {
            QTest::mouseClick(&controlIn(editor.window, Text("Zoom in")), Qt::LeftButton);
        }
        QVERIFY(bars().size() == 2 && !wordsIn(editor.window).contains("100%"));
        for (QScrollBar* bar : bars()) {
            bar->triggerAction(QAbstractSlider::SliderToMinimum);
        }
        QCOMPARE(canvas.visibleArea().topLeft(), QPointF(0, 0));

        QCoreApplication::processEvents();
        QWidget& overview = controlIn(editor.window, msg::board::kOverview);
        QTest::mouseClick(&overview, Qt::LeftButton, {}, overview.rect().bottomRight());
        QCOMPARE(canvas.cellAt(canvas.viewport()->rect().center()), (Cell{29, 21}));
        editor.keys("Home PgUp End PgDown");
        QVERIFY(!overview.geometry().intersects(canvas.rectOf({29, 21}).toRect()));
        QVERIFY(!editor.window.isWindowModified());

        editor.keys("0");
        QVERIFY(bars().empty() && !overview.isVisible());
    }

    void theLargestMapFillsASmallCanvas()
    {
        EditorDriver& editor = *m_editor;
        editor.window.resize(900, 560);
        editor.paste(QStringList(256, QString(256, '.')).join('/'));
        editor.keys("0");
        const EditorCanvas& canvas = editor.window.canvas();
        const QSize room = canvas.viewport()->size();
        QCOMPARE_LT(room.height(), 512);
        QCOMPARE_GE(canvas.mapRect().height(), std::min(room.width(), room.height()) - 1);
        QCOMPARE(canvas.cellAt(canvas.rectOf({255, 255}).center()), (Cell{255, 255}));
    }

    void tabGoesFromTheMapThroughThePanel()
    {
        QStringList order;
        for (int stop = 0; stop < 13; ++stop) {
            m_editor->keys("Tab");
            const QWidget* focus = m_editor->window.focusWidget();
            order +=
                focus->accessibleName()
                + (focus->accessibleName().isEmpty() ? focus->property("text").toString() : "");
        }
        QCOMPARE(order.join(", "), "Details, Name, In Chinese, Author, Plain, Garden, Sea, Stars, "
                                   "Town, Pit, Checks, Details, Map drawing");
    }

    void allIsNamedAndUncutInASmallWindowInBothLanguages()
    {
        EditorDriver& editor = *m_editor;
        for (const Language language : {kChinese, Language::English}) {
            Translation::instance().setLanguage(language);
            for (const QString& key : QString("B E L P C F S O A R F3 F2 Esc").split(u' ')) {
                editor.keys(key);
                QTRY_COMPARE(flawsIn(editor.window).join(u'\n'), "");
            }
            QCOMPARE(editor.window.size(), QSize(800, 600));
            for (const QToolButton* button : editor.window.findChildren<QToolButton*>()) {
                QVERIFY(button->defaultAction() == nullptr || button->isVisible()
                        || button->objectName().startsWith("qt_"));
            }
            for (const char* key : {"Ctrl+N", "Ctrl+R", "Ctrl+S"}) {
                editor.keys(key);
                QCOMPARE(flawsIn(*dialogOver(editor.window)), QStringList());
                answer(editor.window, msg::kCancel);
            }
        }
    }
};

QTEST_MAIN(EditorDrawingTest)
#include "editor_drawing_test.moc"
