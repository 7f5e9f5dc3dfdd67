#include "tests/support/drawn_level.h"
#include "tests/support/drive_game.h"
#include "tests/support/own_maps.h"
#include "tests/support/sample_packs.h"
#include "tests/ui/qt/shell/desk.h"
#include "ui/qt/editor/canvas/editor_canvas.h"
#include "ui/qt/editor/editor_document.h"
#include "ui/qt/editor/editor_window.h"
#include "ui/qt/editor/files/file_commands.h"
#include "ui/qt/editor/panels/piece_palette.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QRandomGenerator>

using namespace snake;
using namespace snake::test;

namespace {

constexpr std::array kKeys{
    Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Left, Qt::Key_Right, Qt::Key_Return, Qt::Key_Return,
    Qt::Key_Escape, Qt::Key_Space, Qt::Key_Tab,  Qt::Key_Y,     Qt::Key_N,      Qt::Key_R,
    Qt::Key_V,      Qt::Key_Z,     Qt::Key_H,    Qt::Key_F1,    Qt::Key_Delete, Qt::Key_End};

/// Of a button or of a line of a menu.
bool startsAProgram(const QObject* control)
{
    return control->property("text") == qt::translated(msg::kConsoleEdition);
}

int stepsToTake(int atLeast)
{
    return std::max(atLeast, qEnvironmentVariableIntValue("SNAKE_MONKEY_STEPS"));
}

/// Does at random what a player could, but for quitting, starting programs and choosing files.
class Monkey {
public:
    /// `window` is the desk's own, or an editor.
    Monkey(Desk& desk, QWidget& window)
        : m_desk(desk)
        , m_window(window)
        , m_random(static_cast<quint32>(qEnvironmentVariableIntValue("SNAKE_MONKEY_SEED")))
    {
    }

    void act()
    {
        const int roll = m_random.bounded(100);
        if (roll < 45) {
            pressAnyKey();
        } else if (roll < 80) {
            clickAnything();
        } else if (roll < 88) {
            useMenu();
        } else if (roll < 89) {
            pasteAPack();
        } else if (roll < 95) {
            playOrDraw();
        } else if (roll < 98) {
            m_window.resize(m_random.bounded(500, 1200), m_random.bounded(400, 900));
        } else {
            qt::Translation::instance().setLanguage(anyOf(kLanguages));
        }
        tidyUp();
    }

private:
    template <typename Range>
    Range::value_type anyOf(const Range& range)
    {
        return *std::next(range.begin(), m_random.bounded(static_cast<int>(range.size())));
    }

    [[nodiscard]] QWidget* front() const
    {
        QWidget* above = QApplication::activePopupWidget();
        above = above != nullptr ? above : QApplication::activeModalWidget();
        return above != nullptr ? above : &m_window;
    }

    [[nodiscard]] QWidget* target() const
    {
        return front()->focusWidget() != nullptr ? front()->focusWidget() : front();
    }

    void pressAnyKey()
    {
        const Qt::Key key = anyOf(kKeys);
        const bool pushes = key == Qt::Key_Return || key == Qt::Key_Space;
        if (!pushes || !startsAProgram(target())) {
            QTest::keyClick(target(), key);
        }
    }

    void clickAnything()
    {
        QList<QWidget*> controls = front()->findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            const bool isControl =
                widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton");
            return !isControl || !widget->isVisible() || widget->size().isEmpty()
                   || widget->inherits("QMenuBar") || startsAProgram(widget);
        });
        if (!controls.isEmpty()) {
            QWidget* control = anyOf(controls);
            QTest::mouseClick(control, Qt::LeftButton, {}, anyPointIn(*control));
        }
    }

    void useMenu()
    {
        const QList<QMenu*> menus = m_window.findChildren<QMenu*>();
        QList<QAction*> actions = anyOf(menus)->actions();
        actions.removeIf(startsAProgram);
        if (front() == &m_window && !actions.isEmpty()
            && m_window.findChild<QMenuBar*>()->isVisible()) {
            anyOf(actions)->trigger();
        }
    }

    void pasteAPack()
    {
        const std::string text = threeRooms() + laneLevel("More", m_random.bounded(1, 4));
        QApplication::clipboard()->setText(QString::fromStdString(text));
        QTest::keyClick(target(), Qt::Key_V, Qt::ControlModifier);
    }

    QPoint anyPointIn(const QWidget& widget)
    {
        return {m_random.bounded(widget.width()), m_random.bounded(widget.height())};
    }

    void playOrDraw()
    {
        if (front() != &m_window) {
            return;
        }
        if (auto* canvas = m_window.findChild<qt::EditorCanvas*>()) {
            if (m_random.bounded(2) == 0) {
                canvas->takePiece(anyOf(qt::kPieces).kind);
            }
            QWidget* surface = canvas->viewport();
            const Qt::MouseButton button = anyOf(
                std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
            const Qt::KeyboardModifier held =
                anyOf(std::array{Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
            QTest::mousePress(surface, button, held, anyPointIn(*surface));
            QTest::mouseMove(surface, anyPointIn(*surface));
            QTest::mouseRelease(surface, button, held, anyPointIn(*surface));
        } else if (m_desk.page() == "Game") {
            m_desk.play(m_random.bounded(60));
        }
    }

    void tidyUp()
    {
        QCoreApplication::processEvents();
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (qobject_cast<QFileDialog*>(window) != nullptr
                || (window != &m_window && qobject_cast<qt::EditorWindow*>(window) != nullptr)) {
                window->close();
            }
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_window.show();
        if (QApplication::activePopupWidget() == nullptr && !front()->isActiveWindow()) {
            activate(*front());
        }
    }

    Desk& m_desk;
    QWidget& m_window;
    QRandomGenerator m_random;
};

} // namespace

/// SNAKE_MONKEY_STEPS and SNAKE_MONKEY_SEED make a longer or another run.
class DesktopMonkeyTest : public QObject {
    Q_OBJECT

private slots:

    void nothingBreaksAndNoFileIsDamaged()
    {
        Desk desk;
        eatThenCrash(*startFeast(desk.profile()), 3);
        advance(*startFeast(desk.profile()), 2);
        desk.launch();

        Monkey monkey(desk, desk.window());
        QSet<QString> pages;
        for (int step = stepsToTake(600); step > 0; --step) {
            monkey.act();
            pages << desk.page();
        }
        QVERIFY2(pages.size() >= 8, qUtf8Printable(QStringList(pages.values()).join(' ')));
        qInfo() << "Pages reached:" << pages;
        desk.terminate();

        Profile after(desk.profile().folder());
        QVERIFY(std::ranges::none_of(after.keptGames(), &KeptGame::inUse));
        std::ignore = after.statistics();
        QCOMPARE(joined(after.takeNotices()), "");
    }

    void aPuzzleSurvivesAnything()
    {
        Desk desk;
        const std::filesystem::path puzzle = desk.folder() / "sampler.snakemap";
        overwrite(puzzle, samplePuzzleText());
        desk.launch();

        Monkey monkey(desk, desk.window());
        int stepsInPuzzle = 0;
        for (int step = stepsToTake(300); step > 0; --step) {
            if (desk.page() != "Game" && QApplication::activeModalWidget() == nullptr) {
                desk.window().navigator().open(puzzle);
            }
            stepsInPuzzle += desk.page() == "Game" && desk.session().stepper() != nullptr ? 1 : 0;
            monkey.act();
        }
        QCOMPARE_GE(stepsInPuzzle, 100);
        desk.terminate();
        Profile after(desk.profile().folder());
        QVERIFY(std::ranges::none_of(after.keptGames(), &KeptGame::inUse));
        QCOMPARE(joined(after.takeNotices()), "");
    }

    void theEditorSavesOnlyMapsThatOpen()
    {
        Desk desk;
        desk.launch();
        qt::EditorWindow editor(desk.profile());
        editor.show();

        Monkey monkey(desk, editor);
        int edits = 0;
        connect(&editor.document(), &qt::EditorDocument::checked, this, [&] { ++edits; });
        QSet<TileKind> pieces;
        connect(&editor.document(), &qt::EditorDocument::checked, this, [&] {
            const Tiles& tiles = editor.document().map().tiles;
            for (const Cell cell : tiles.cells()) {
                if (tiles[cell].isPiece()) {
                    pieces << tiles[cell].kind();
                }
            }
        });
        int saves = 0;
        QStringList wronglySaved;
        connect(&editor, &qt::EditorWindow::mapSaved, this, [&] {
            ++saves;
            const MapReading reading = readMapFile(editor.document().model().file());
            if (!reading.map || reading.map->size() != editor.document().map().size()) {
                wronglySaved += QString::number(saves);
            }
        });
        // Each new map gets a name, since the monkey's keys seldom get through the question.
        const auto nameTheMap = [&] {
            editor.document().edit(&editor::MapEditor::setInfo, MapInfo{.name = "Monkey"},
                                   editor::MergeId::None);
        };
        for (int step = stepsToTake(600); step > 0; --step) {
            monkey.act();
            if (step % 20 == 0 && QApplication::activeModalWidget() == nullptr) {
                nameTheMap();
                editor.files().save();
            }
        }
        QVERIFY2(edits >= 10, qPrintable(QString::number(edits)));
        QCOMPARE_GE(pieces.size(), 3);
        QCOMPARE_GE(saves, 3);
        QCOMPARE(wronglySaved, QStringList());
        QVERIFY(!ownMapsOf(desk.profile().maps()).empty());
        for (const MapSummary& entry : ownMapsOf(desk.profile().maps())) {
            QVERIFY2(!entry.error, entry.id.c_str());
        }
    }
};

QTEST_MAIN(DesktopMonkeyTest)
#include "desktop_monkey_test.moc"
