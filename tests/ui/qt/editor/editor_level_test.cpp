#include "core/formats/map/map_writer.h"
#include "core/text/messages/board.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/names.h"
#include "tests/ui/qt/editor/editor_driver.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/editor/files/file_commands.h"
#include "ui/qt/editor/panels/problem_list.h"
#include "ui/qt/play/game_page.h"
#include "ui/qt/theme/appearance.h"

#include <QTemporaryDir>
#include <QTest>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

namespace {

constexpr int kPatience = 120'000;

bool isWhollyInSight(const QWidget& widget)
{
    return widget.visibleRegion() == QRegion(widget.rect());
}

} // namespace

/// The rules that the Level tab sets, and the game that F5 makes of them.
class EditorLevelTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<EditorDriver> m_editor;

    [[nodiscard]] const Session* session() const
    {
        auto* page = m_editor->window.findChild<GamePage*>();
        return page != nullptr && page->isVisible() ? page->controller().session() : nullptr;
    }

    void goTo(const Text& field)
    {
        controlIn(m_editor->window, field).setFocus(Qt::TabFocusReason);
    }

    /// The goal and the moves for three and for two stars, with tabs between them.
    void typeGoalAndStars(const QString& numbers)
    {
        m_editor->keys("F3");
        m_editor->type(numbers.section(u'\t', 0, 0));
        goTo(Text("Moves, 3 stars"));
        m_editor->type(numbers.section(u'\t', 1));
    }

private slots:
    void init()
    {
        Appearance::instance().setThemeId("light");
        Translation::instance().setLanguage(Language::English);
        m_editor.emplace(toPath(m_folder.emplace().path()));
    }

    void cleanup() { m_editor.reset(); }

    void checksSayWhatIsWrongWithALevel_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("said");
        QTest::newRow("sound") << "5\t40\t90" << "No problems found.";
        QTest::newRow("stars swapped") << "5\t90\t40" << "more moves (90) than two stars do (40)";
        QTest::newRow("too few moves") << "50\t1" << "a goal of 50 cannot be met";
        QTest::newRow("no goal") << "\t40\t90" << "a map that has a goal";
    }

    void checksSayWhatIsWrongWithALevel()
    {
        QFETCH(QString, typed);
        QFETCH(QString, said);
        typeGoalAndStars(typed);
        QCOMPARE(m_editor->problems().size(), 1);
        QVERIFY2(m_editor->problems().first().contains(said),
                 qPrintable(m_editor->problems().first()));
    }

    void f5PlaysAndEscBringsBackTheViewAndTheHistory()
    {
        EditorDriver& editor = *m_editor;
        editor.drag({{16, 10}});
        editor.keys("+ + End");
        const QRectF view = editor.window.canvas().visibleArea();
        const Tiles tiles = editor.map().tiles;

        editor.keys("F5");
        QVERIFY(session() != nullptr);
        QCOMPARE(session()->game().setup().map.tiles, tiles);
        editor.keys("X Ctrl+Z D"); // The editor's keys are off, and the game's are on.
        QTRY_VERIFY_WITH_TIMEOUT(editor.window.findChild<GamePage*>()->isAsking(), kPatience);
        editor.keys("Esc");
        QVERIFY(session() == nullptr);
        QCoreApplication::processEvents();
        QCOMPARE(editor.window.canvas().visibleArea(), view);
        QCOMPARE(editor.map().tiles, tiles);
        editor.keys("Ctrl+Z");
        QVERIFY(!editor.window.isWindowModified());
        QVERIFY(editor.profile.scores().allGames().empty() && editor.profile.keptGames().empty());
    }

    void aMapWithAGoalPlaysAsALevel()
    {
        EditorDriver& editor = *m_editor;
        editor.paste(">...../....../.....</......");
        typeGoalAndStars("7\t40\t60");
        goTo(msg::editor::kSeed);
        editor.type("18446744073709551615");
        editor.type("9"); // Too large for a seed.
        editor.type("\t\t\t\t\t1");
        editor.keys("F5");
        QVERIFY(session() != nullptr);
        const GameSetup& setup = session()->game().setup();
        QCOMPARE(setup.mode, Mode::Campaign);
        QCOMPARE(setup.rules.goal, 7);
        QCOMPARE(setup.rules.snakes, 2);
        QCOMPARE(setup.map.info.stars, (StarMoves{40, 60}));
        QCOMPARE(setup.seed, Seed{18446744073709551615U});
        editor.keys("Esc F3 Del");
        QVERIFY(!editor.map().info.goal);
    }

    void theLevelTabSetsTheLevelsOwnRules()
    {
        using namespace std::chrono_literals;
        EditorDriver& editor = *m_editor;
        editor.paste(">......./......../.......</........");
        editor.keys("F3");
        editor.type("7");
        goTo(msg::kStartingGear);
        editor.keys("Down Down Down");
        editor.type("\t6\t2\t90\t1\t");
        editor.keys("End Tab Space Tab Down");
        buttonIn(editor.window, nameOf(Twist::Walls)).setFocus();
        editor.keys("Space");
        QWidget& hint = controlIn(editor.window, Text("Hint"));
        hint.setFocus();
        editor.type("Use the <b>back door");
        QVERIFY(!hint.visibleRegion().isEmpty());
        const QString text = QString::fromStdString(writeMap(editor.map()));
        for (const char* line : {"gear: 3", "length: 6", "foods: 2", "time-limit: 90",
                                 "twists: walls", "rival-strength: hard", "rivals-race: yes",
                                 "player-start: 2", "hint: Use the <b>back door"}) {
            QVERIFY2(text.contains(line + QString("\n")), qPrintable(text));
        }

        editor.keys("F5");
        const GameSetup& setup = session()->game().setup();
        QCOMPARE(setup.rules.gear, Gear(3));
        QCOMPARE(setup.rules.length, 6);
        QCOMPARE(setup.rules.foods, 2);
        QCOMPARE(setup.rules.timeLimit, Milliseconds(90s));
        QCOMPARE(setup.rules.twists, Twists{Twist::Walls});
        QCOMPARE(setup.controllers[1], ControllerKind::HardBot);
        QCOMPARE(session()->game().position().snake(kFirstSnake).head(), (Cell{7, 2}));

        editor.keys("Esc Ctrl+Z Ctrl+Z");
        QVERIFY(!buttonIn(editor.window, nameOf(Twist::Walls)).isChecked());
        QCOMPARE(hint.property("text").toString(), "");
    }

    void theHintAndTheTwistsAreInSightWithNoScrolling()
    {
        QWidget& window = m_editor->window;
        window.resize(900, 480);
        m_editor->keys("F3");
        QTRY_VERIFY(isWhollyInSight(controlIn(window, Text("Hint"))));
        for (const Twist twist : kEnumerators<Twist>) {
            QTRY_VERIFY(isWhollyInSight(buttonIn(window, nameOf(twist))));
        }
    }

    void aNoticeLeavesTheChecksInSight()
    {
        QWidget& window = m_editor->window;
        window.resize(800, 480);
        m_editor->keys("F3");
        emit m_editor->window.files().noticed(
            Text("This is a new map. Undo brings the old one back."));
        QCoreApplication::processEvents();
        QTRY_VERIFY(isWhollyInSight(buttonIn(window, Text("Dismiss"))));
        QTRY_VERIFY(isWhollyInSight(*m_editor->window.problems().viewport()));
    }

    void aLookIsPickedByItsPictureAndSeenAtOnce()
    {
        EditorDriver& editor = *m_editor;
        const auto floor = [&] {
            return editor.window.grab().toImage().pixelColor(editor.pointOf({3, 3}));
        };
        const QColor plain = floor();
        editor.pick("Sea");
        QCOMPARE(editor.map().info.world, World::Sea);
        QCOMPARE_NE(floor(), plain);
        editor.keys("Ctrl+Z");
        QCOMPARE(floor(), plain);
        QVERIFY(controlIn(editor.window, Text("Plain")).property("checked").toBool());
    }

    void anEmptyNumberStepsFromTheUsualOne()
    {
        m_editor->keys("F3");
        controlIn(m_editor->window, msg::kLength).setFocus();
        m_editor->keys("Up");
        QCOMPARE(m_editor->map().info.length, presetOf(Mode::Campaign).rules.length + 1);
    }

    void starsBringASeedAndWarnWithoutOne()
    {
        typeGoalAndStars("5\t40\t90");
        goTo(msg::editor::kSeed);
        QVERIFY(m_editor->map().info.seed);
        m_editor->keys("Del");
        QVERIFY(!m_editor->map().info.seed);
        QVERIFY(m_editor->problems().first().contains("With no seed"));
    }

    void theBodyAndThePlayersTagAreShown()
    {
        EditorDriver& editor = *m_editor;
        EditorCanvas& canvas = editor.window.canvas();
        const auto look = [&](Cell cell) {
            return canvas.viewport()->grab(canvas.rectOf(cell).toRect()).toImage();
        };
        editor.paste("........../......>.../........../......>.../..........", "goal: 3");
        const QImage third = look({4, 1});
        const QImage sixth = look({1, 1});
        editor.keys("F3");
        goTo(msg::kLength);
        editor.type("2");
        QVERIFY(look({4, 1}) != third && look({1, 1}) == sixth);
        editor.keys("Backspace 6 Return");
        QVERIFY(look({1, 1}) != sixth);

        const QImage tagged = look({6, 0});
        const QImage untagged = look({6, 2});
        editor.hover({6, 3});
        editor.keys("1");
        QCOMPARE(editor.map().info.playerStart, 2);
        QVERIFY(look({6, 0}) != tagged && look({6, 2}) != untagged);
        editor.keys("Y F3");
        QCOMPARE(
            controlIn(editor.window, Text("Player's start")).property("currentText").toString(),
            "At 6, 1");
    }

    void anArenaPlaysAsVersusAndAGameCanStartAtTheCursor()
    {
        EditorDriver& editor = *m_editor;
        editor.paste("#......./>......./.......</...^....");
        const Map map = editor.map();
        editor.keys("F5");
        QCOMPARE(session()->game().setup().mode, Mode::Versus);
        QCOMPARE(session()->game().setup().rules.snakes, 3);
        editor.keys("Esc");

        editor.hover({0, 0});
        editor.keys("Shift+F5");
        QVERIFY(session() == nullptr && wordsIn(editor.window).contains("cannot start at 0, 0"));
        editor.hover({5, 3});
        editor.keys("Shift+F5");
        QCOMPARE(session()->game().position().snake(kFirstSnake).head(), (Cell{5, 3}));
        QCOMPARE(editor.map(), map);
    }

    void aMapThatCannotBePlayedSaysWhy()
    {
        m_editor->paste("A>..../....../....../......");
        m_editor->keys("F5");
        QVERIFY(answer(m_editor->window, Text("OK")).contains("Portal A has no twin"));
        QVERIFY(session() == nullptr);
    }
};

QTEST_MAIN(EditorLevelTest)
#include "editor_level_test.moc"
