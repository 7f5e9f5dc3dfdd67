#include "core/analysis/solution.h"
#include "core/editor/route.h"
#include "core/library/map_file.h"
#include "tests/ui/qt/editor/editor_driver.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/editor/analysis/live_analysis.h"
#include "ui/qt/editor/analysis/verdict_bar.h"
#include "ui/qt/play/game_page.h"
#include "ui/qt/theme/appearance.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

namespace {

/// The snake must grow, so that its tail is on the plate when its head comes to the door.
const char* const kHoldTheDoor = "##########/#.*...#..#/#.>x..1.@#/#.....#..#/##########";
const char* const kHeader = "name: Hold the door\nlength: 2\npace: steps";

} // namespace

/// What the solver tells the maker of a puzzle, and what it leaves in the file.
class EditorPuzzleTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<EditorDriver> m_editor;

    [[nodiscard]] QImage look(Cell cell) const
    {
        const EditorCanvas& canvas = m_editor->window.canvas();
        return canvas.viewport()->grab(canvas.rectOf(cell).toRect()).toImage();
    }

    [[nodiscard]] Map saved() const
    {
        return readMapFile(m_editor->window.document().model().file()).map.value();
    }

private slots:
    void init()
    {
        Appearance::instance().setThemeId("light");
        Translation::instance().setLanguage(Language::English);
        m_editor.emplace(toPath(m_folder.emplace().path()));
        m_editor->paste(kHoldTheDoor, kHeader);
    }

    void cleanup() { m_editor.reset(); }

    void theLineFollowsEachStrokeAndIsNeverStale()
    {
        QCOMPARE(m_editor->verdict(), "Solved in 8 moves");
        QStringList lines;
        const QObject listener;
        connect(&m_editor->window.document(), &EditorDocument::checked, &listener,
                [&] { lines += wordsIn(m_editor->window.verdict()).trimmed(); });
        m_editor->drag({{2, 1}}, Qt::RightButton);
        QCOMPARE(lines.value(0), "Solving…");
        QCOMPARE(m_editor->verdict(), "No solution");
        QCOMPARE(m_editor->map().info.solution, "");
        QVERIFY(!m_editor->map().info.stars);

        m_editor->keys("Ctrl+Z Ctrl+Y Ctrl+Z");
        QCOMPARE(m_editor->verdict(), "Solved in 8 moves");
        m_editor->drag({{2, 1}, {8, 2}}, Qt::RightButton);
        m_editor->drag({{8, 2}}, Qt::RightButton);
        QCOMPARE(m_editor->verdict(), "It cannot be played yet");
    }

    void theRouteIsDrawnUntilItIsHiddenOrOutOfDate()
    {
        m_editor->verdict();
        const QImage onRoute = look({7, 2});
        const QImage food = look({2, 1});
        const QImage offRoute = look({7, 3});
        m_editor->keys("F6");
        const QImage bare = look({7, 2});
        QVERIFY(bare != onRoute);
        QVERIFY(look({2, 1}) != food);
        QCOMPARE(look({7, 3}), offRoute);

        click(m_editor->window, Text("Route"));
        QCOMPARE(look({7, 2}), onRoute);
        m_editor->drag({{4, 2}});
        QCOMPARE(look({7, 2}), bare);
    }

    void theFoodsAreNumberedAsTheyAreEaten()
    {
        m_editor.emplace(toPath(m_folder->path()) / "other");
        m_editor->paste("########/#*.*.*<#/#......#/########", "length: 1\npace: steps");
        m_editor->verdict();
        const editor::Route route = editor::routeOf(proofOf(m_editor->map()).value());
        QCOMPARE(route.foods, (std::vector<Cell>{{5, 1}, {3, 1}, {1, 1}}));
        QCOMPARE(route.steps.size(), 5U);
        QCOMPARE(route.steps.front(), (editor::Route::Step{{6, 1}, Heading::Left, {5, 1}}));
    }

    void aShortCutMarksThePiecesThatItPassesBy()
    {
        m_editor->keys("F6");
        m_editor->verdict();
        QCOMPARE(m_editor->problems(), QStringList{"No problems found."});
        const QImage door = look({6, 2});
        m_editor->drag({{6, 1}}, Qt::RightButton);
        m_editor->drag({{5, 2}});
        m_editor->drag({{3, 2}}, Qt::RightButton);
        m_editor->pick("Plate 1");
        m_editor->drag({{3, 3}});
        QCOMPARE(m_editor->verdict(), "Solved in 8 moves");
        QCOMPARE(m_editor->problems(),
                 QStringList{"The shortest route does not use the 2 marked pieces."});
        const QImage marked = look({6, 2});
        QVERIFY(marked != door);
        m_editor->drag({{8, 1}, {7, 1}});
        QVERIFY(look({6, 2}) != marked);
    }

    void savingAtOnceWritesTheSolutionAndTheStars()
    {
        m_editor->verdict();
        m_editor->pick("Exit");
        m_editor->drag({{7, 2}});
        m_editor->keys("Ctrl+S");
        QCOMPARE(proofOf(saved()).value().outcome.ticks, 7);
        QCOMPARE(saved().info.stars.value().threeStars, 7);
        QVERIFY(!saved().info.seed);
        QVERIFY(!m_editor->window.isWindowModified());

        m_editor->drag({{2, 1}}, Qt::RightButton);
        m_editor->keys("Ctrl+S");
        QCOMPARE(saved().info.solution, "");
        QVERIFY(!saved().info.stars);
    }

    void openingAPuzzleLeavesNothingToSave()
    {
        m_editor.emplace(toPath(m_folder->path()) / "other");
        const std::filesystem::path file = toPath(m_folder->path()) / "lane.snakemap";
        QFile text(file);
        QVERIFY(text.open(QIODevice::WriteOnly));
        text.write("snakemap 3\npace: steps\n\n######\n#>..@#\n#....#\n######\n");
        text.close();
        QVERIFY(m_editor->window.openMap(fromPath(file)));
        QCOMPARE(m_editor->verdict(), "Solved in 3 moves");
        QVERIFY(!m_editor->window.isWindowModified());
        m_editor->keys("Ctrl+S");
        QVERIFY(isProved(saved()));
    }

    void f5PlaysAMoveForEachKey()
    {
        m_editor->keys("F5 Right Right Z");
        const Session* session = m_editor->window.findChild<GamePage*>()->controller().session();
        QCOMPARE(session->game().ticks(), 1);
        QCOMPARE(session->game().snake().head(), (Cell{3, 2}));
    }

    void theLineFitsASmallWindowInEveryLanguage()
    {
        m_editor->window.resize(900, 480);
        m_editor->verdict();
        m_editor->keys("F3");
        for (const Language language : kLanguages) {
            Translation::instance().setLanguage(language);
            QTRY_COMPARE(flawsIn(m_editor->window), QStringList());
        }
    }
};

QTEST_MAIN(EditorPuzzleTest)
#include "editor_puzzle_test.moc"
