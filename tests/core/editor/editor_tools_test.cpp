#include "core/editor/map_editor.h"
#include "core/editor/playtest.h"
#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::editor;
using snake::test::drawnMap;
using snake::test::Rows;

namespace {

/// The rows with `/` between them.
QString picture(const MapEditor& editor)
{
    QString text;
    for (const Cell cell : editor.tiles().cells()) {
        if (cell.x == 0 && cell.y > 0) {
            text += u'/';
        }
        text += QLatin1Char(editor.tiles()[cell].symbol());
    }
    return text;
}

Map mapOf(const QString& picture)
{
    Rows rows;
    for (const QString& row : picture.split(u'/')) {
        rows.push_back(row.toStdString());
    }
    return drawnMap(rows);
}

MapEditor blank()
{
    return MapEditor(mapOf("...../...../...../....."));
}

std::optional<editor::Refusal> draw(MapEditor& editor, Stroke stroke)
{
    const Cells points = std::exchange(stroke.points, {stroke.points.front()});
    editor.press(stroke);
    for (const Cell point : points) {
        editor.dragTo(point);
    }
    return editor.release();
}

std::optional<editor::Refusal> draw(MapEditor& editor, Tool tool, Cells points,
                                    Mirror mirror = Mirror::Off)
{
    return draw(editor, {.tool = tool, .mirror = mirror, .points = std::move(points)});
}

} // namespace

class EditorToolsTest : public QObject {
    Q_OBJECT

private slots:
    void anEllipseTouchesItsBoxAndHoldsASnakeIn()
    {
        MapEditor editor(mapOf("......./......./......./......./......."));
        draw(editor, Tool::Ellipse, {{0, 0}, {6, 4}});
        QCOMPARE(picture(editor), ".#####./#.....#/#.....#/#.....#/.#####.");

        for (const Cell far : CellRange({24, 24})) {
            const Area area = Area::spanning({1, 1}, far + Offset{1, 1});
            const auto draws = [&](Variant variant) {
                return *drawn(Tiles({26, 26}), {.tool = Tool::Ellipse,
                                                .variant = variant,
                                                .points = {area.corner, area.last()}});
            };
            const Tiles outline = draws(Variant::Plain);
            QVERIFY(outline[area.at({0, far.y / 2})].isWall()
                    && outline[area.at({far.x / 2, 0})].isWall());
            QCOMPARE(flipped(cutOut(outline, area), kHalfTurn), cutOut(outline, area));
            QCOMPARE(joinedCells(outline, {0, 0}), joinedCells(draws(Variant::More), {0, 0}));
        }
    }

    void aHalfTurnRepeatsAStrokeThroughTheMiddle()
    {
        MapEditor editor = blank();
        draw(editor, Tool::Brush, {{0, 0}, {1, 0}}, Mirror::HalfTurn);
        draw(editor, Tool::Start, {{3, 2}}, Mirror::HalfTurn);
        QCOMPARE(picture(editor), "##.../.<.../...>./...##");
        QCOMPARE(playerCell(editor.map()), (Cell{3, 2}));
    }

    void whatIsDrawnIsMirroredOntoFloorAlone()
    {
        const QString first = "#A..../>A..../B...../#....*";
        MapEditor editor(mapOf(first));
        QVERIFY(!editor.mirror(Mirror::LeftRight));
        QCOMPARE(picture(editor), "#A..C#/>A..C</B....B/#....*");
        QVERIFY(!editor.mirror(Mirror::LeftRight));
        editor.undo();
        QCOMPARE(picture(editor), first);

        editor.select(Area{{0, 0}, {1, 2}});
        QVERIFY(!editor.mirror(Mirror::HalfTurn));
        QCOMPARE(picture(editor), "#A..../>A..../B....</#....*");

        MapEditor crowded(mapOf(">>..../....../....../......"));
        QCOMPARE(crowded.mirror(Mirror::FourWays), editor::Refusal::TooManyStarts);
        QVERIFY(!crowded.canUndo());
    }

    void thePlayersStartStaysThePlayers()
    {
        MapEditor editor(mapOf("....../.>..../....../....^./......"));
        const auto isAt = [&](Cell cell) { return playerCell(editor.map()) == cell; };
        editor.flip(kTopBottom);
        QVERIFY(isAt({1, 3}));
        editor.rotate();
        QVERIFY(isAt({1, 1}));
        editor.flip(kHalfTurn);
        QVERIFY(isAt({3, 4}));
        editor.toggleBorder();
        QVERIFY(isAt({4, 5}));
        editor.resize({9, 10}, {Align::End, Align::End});
        QVERIFY(isAt({6, 7}));
        draw(editor, {.tool = Tool::Start, .variant = Variant::More, .points = {{1, 1}}});
        QVERIFY(isAt({6, 7}));
        QCOMPARE(editor.map().info.playerStart, 3);
        draw(editor, Tool::Eraser, {{4, 4}});
        QVERIFY(isAt({6, 7}));
        QCOMPARE(editor.map().info.playerStart, 2);

        editor.select(Area{{5, 7}, {2, 1}});
        editor.moveSelection({0, -7});
        QVERIFY(isAt({6, 0}));
        editor.moveSelection({0, 3});
        editor.flip(kLeftRight);
        QVERIFY(isAt({5, 3}));

        editor.paste(Tiles({2, 2}), {5, 3});
        QVERIFY(isAt({1, 1}));
        editor.cancel();
        QVERIFY(isAt({5, 3}));

        editor.resize({4, 4}, {});
        QCOMPARE(editor.map().info.playerStart, 1);
        editor.undo();
        QVERIFY(isAt({5, 3}));
    }

    void aFlipThatChangesNoCellStillMovesThePlayer()
    {
        MapEditor editor(mapOf(">...</...../...../....."));
        editor.flip(kLeftRight);
        QCOMPARE(editor.map().info.playerStart, 2);
    }

    void aGameFromTheCursorFacesTheLongestRun()
    {
        const Map map = mapOf("#######/#>...<#/#.....#/#######");
        const MapEditor moved(startedAt(map, {4, 2}).value());
        QCOMPARE(picture(moved), "#######/#....<#/#...<.#/#######");
        QCOMPARE(playerCell(moved.map()), (Cell{4, 2}));
        QCOMPARE(startedAt(map, {5, 1})->tiles, map.tiles);
        QCOMPARE(startedAt(map, {5, 1})->info.playerStart, 2);
        QVERIFY(!startedAt(map, {0, 0}));
    }

    void aFastDragLeavesNoGapsAndIsOneStep()
    {
        MapEditor editor = blank();
        draw(editor, Tool::Brush, {{0, 0}, {3, 3}, {9, 3}});
        QCOMPARE(picture(editor), "##.../.##../..##./...##");
        editor.undo();
        QCOMPARE(picture(editor), picture(blank()));
        QVERIFY(!editor.canUndo());
    }

    void aShapeFollowsThePointerAndLeavesNoTrail()
    {
        MapEditor editor = blank();
        draw(editor, Tool::Line, {{0, 0}, {4, 0}, {3, 3}});
        QCOMPARE(picture(editor), "#..../.#.../..#../...#.");
        editor.undo();
        draw(editor, Tool::Rectangle, {{1, 1}, {0, 0}, {9, 9}});
        QCOMPARE(picture(editor), "...../.####/.#..#/.####");
        draw(editor,
             {.tool = Tool::Rectangle, .variant = Variant::More, .points = {{0, 1}, {2, 3}}});
        QCOMPARE(picture(editor), "...../#####/###.#/#####");
    }

    void aCancelledOrIdleStrokeIsNoStep()
    {
        MapEditor editor = blank();
        editor.press({.points = {{1, 1}}});
        QCOMPARE(picture(editor), "...../.#.../...../.....");
        editor.cancelStroke();
        draw(editor, Tool::Eraser, {{0, 0}, {4, 3}});
        for (const Tool tool : {Tool::Rectangle, Tool::Fill, Tool::Start, Tool::Portal}) {
            draw(editor, tool, {{-3, -3}});
        }
        QCOMPARE(picture(editor), picture(blank()));
        QVERIFY(!editor.canUndo());
    }

    void fillSwapsJoinedFloorAndWall()
    {
        MapEditor editor(mapOf("..#../..#../##.../....#"));
        draw(editor, Tool::Fill, {{0, 0}});
        QCOMPARE(picture(editor), "###../###../##.../....#");
        draw(editor, Tool::Fill, {{0, 0}});
        QCOMPARE(picture(editor), "...../...../...../....#");
    }

    void mirrorsRepeatAStroke()
    {
        MapEditor editor = blank();
        draw(editor, Tool::Brush, {{0, 0}}, Mirror::LeftRight);
        draw(editor, Tool::Food, {{1, 0}}, Mirror::TopBottom);
        draw(editor, Tool::Start, {{0, 1}}, Mirror::FourWays);
        QCOMPARE(picture(editor), "#*..#/>...</>...</.*...");
    }

    void theOnlyStartIsMovedAimedAndTurned()
    {
        MapEditor editor(mapOf(">..../...../...../....."));
        draw(editor, Tool::Start, {{2, 2}, {3, 0}});
        QCOMPARE(picture(editor), "...../...../..^../.....");
        draw(editor, Tool::Start, {{2, 2}});
        draw(editor, {.tool = Tool::Start,
                      .variant = Variant::More,
                      .heading = Heading::Down,
                      .points = {{0, 0}}});
        QCOMPARE(picture(editor), "v..../...../..>../.....");
    }

    void aSeventhStartIsRefused()
    {
        MapEditor editor(mapOf(">>>>>/>..../...../....."));
        QCOMPARE(draw(editor, Tool::Start, {{2, 2}}), editor::Refusal::TooManyStarts);
        QVERIFY(!editor.isModified());
    }

    void portalsPairUpByClicksDragsAndMirrors()
    {
        MapEditor editor = blank();
        draw(editor, Tool::Portal, {{2, 0}});
        draw(editor, Tool::Portal, {{2, 3}});
        draw(editor, Tool::Portal, {{0, 1}, {2, 2}, {4, 2}});
        draw(editor, Tool::Portal, {{0, 0}}, Mirror::FourWays);
        QCOMPARE(picture(editor), "C.A.D/B..../....B/D.A.C");
    }

    void portalsStopWhenTheLettersRunOut()
    {
        MapEditor editor(Map{.tiles = Tiles({30, 4})});
        for (int x = 0; x < std::ssize(kPortalLetters); ++x) {
            QVERIFY(!draw(editor, Tool::Portal, {{x, 0}, {x, 3}}));
        }
        QCOMPARE(draw(editor, Tool::Portal, {{29, 0}}), editor::Refusal::TooManyPortals);
    }

    void aMovedSelectionGivesBackWhatItCovered()
    {
        MapEditor editor(mapOf("#>*../...../...../....."));
        draw(editor, Tool::Select, {{0, 0}, {1, 0}});
        draw(editor, Tool::Select, {{0, 0}, {1, 0}});
        QCOMPARE(picture(editor), ".#>../...../...../.....");
        editor.moveSelection({9, 1});
        QCOMPARE(picture(editor), "..*../....#/...../.....");
        editor.moveSelection({-1, 0});
        QCOMPARE(picture(editor), "..*../...#>/...../.....");
        editor.undo();
        editor.undo();
        QCOMPARE(editor.selection(), (Area{{1, 0}, {2, 1}}));
    }

    void aClickSelectsAThingButNotBareFloor()
    {
        MapEditor editor(mapOf(">..../...../...../....."));
        draw(editor, Tool::Select, {{0, 0}});
        QCOMPARE(editor.selection(), (Area{{0, 0}, {1, 1}}));
        draw(editor, Tool::Select, {{2, 2}});
        QVERIFY(!editor.selection());
    }

    void aSelectionCanBeDraggedAsACopy()
    {
        MapEditor editor(mapOf("A#A../...../...../....."));
        editor.select(Area{{0, 0}, {3, 1}});
        draw(editor, {.tool = Tool::Select, .variant = Variant::More, .points = {{0, 0}, {1, 2}}});
        QCOMPARE(picture(editor), "A#A../...../.B#B./.....");
    }

    void flipsAndRotationsTurnStartsToo()
    {
        MapEditor editor(mapOf("...../#*>../...../....#"));
        editor.select(Area{{0, 1}, {3, 1}});
        editor.flip(kLeftRight);
        QCOMPARE(picture(editor), "...../<*#../...../....#");
        editor.rotate();
        QCOMPARE(picture(editor), ".^.../.*.../.#.../....#");
        editor.select(std::nullopt);
        editor.flip(kTopBottom);
        QCOMPARE(picture(editor), "....#/.#.../.*.../.v...");
        editor.rotate();
        QCOMPARE(picture(editor), "..../<*#./..../..../...#");
    }

    void aPastedPortalKeepsItsLetterOnlyIfThatMakesAPair()
    {
        MapEditor editor(mapOf("A...A/B..../...../....."));
        editor.paste(mapOf("ABA").tiles, {4, 3});
        QCOMPARE(picture(editor), "A...A/B..../...../..CBC");
        editor.eraseSelection();
        QVERIFY(!editor.isModified());
    }

    void theMapGrowsToTakeAPasteInOneStep()
    {
        MapEditor editor = blank();
        editor.paste(mapOf("#######").tiles, {2, 1});
        QCOMPARE(picture(editor), "......./#######/......./.......");
        editor.undo();
        QVERIFY(!editor.isModified());
    }

    void resizingKeepsTheAnchorAndTheBorder()
    {
        MapEditor editor(mapOf("####/#>.#/#.*#/####"));
        editor.resize({6, 5}, {Align::Middle, Align::End});
        QCOMPARE(picture(editor), "######/#....#/#.>..#/#..*.#/######");
        editor.replace(mapOf("#..../...../...../....>"));
        editor.resize({4, 4}, {Align::End, Align::Begin});
        QCOMPARE(picture(editor), "..../..../..../...>");

        Tiles room = mapOf("####/#>.#/#..#/####").tiles;
        room[{3, 2}] = Tile::exit();
        editor.replace({.tiles = room});
        editor.resize({6, 5}, {Align::Begin, Align::End});
        QCOMPARE(picture(editor), "######/#....#/#>...#/#....@/######");
    }

    void theBorderComesAndGoesWithoutLosingACell()
    {
        MapEditor editor(mapOf("*.../..../..../...>"));
        editor.toggleBorder();
        QCOMPARE(picture(editor), "######/#*...#/#....#/#....#/#...>#/######");
        editor.toggleBorder();
        QVERIFY(!editor.isModified());
    }

    void theBorderComesAndGoesAtEitherLimitOfSize()
    {
        MapEditor editor(mapOf("####/#>.#/#..#/####"));
        editor.toggleBorder();
        QCOMPARE(picture(editor), "..../.>../..../....");
        editor.resize({kMapSide.max, 4}, {});
        editor.toggleBorder();
        QCOMPARE(editor.map().size(), (Size{kMapSide.max, 6}));
        QVERIFY(hasBorder(editor.tiles()));
    }

    void undoingBackToTheSavedMapClearsModified()
    {
        MapEditor editor = blank();
        draw(editor, Tool::Brush, {{0, 0}});
        editor.markSaved();
        draw(editor, Tool::Brush, {{1, 0}});
        QVERIFY(editor.isModified());
        editor.undo();
        QVERIFY(!editor.isModified());
        editor.undo();
        QVERIFY(editor.isModified());
    }

    void typingANameIsOneStepUntilItIsSaved()
    {
        MapEditor editor = blank();
        const MapInfo first = editor.map().info;
        editor.setInfo({.name = "a"}, MergeId::Name);
        editor.setInfo({.name = "ab"}, MergeId::Name);
        editor.markSaved();
        editor.setInfo({.name = "abc"}, MergeId::Name);
        editor.undo();
        QVERIFY(!editor.isModified());
        editor.undo();
        QCOMPARE(editor.map().info, first);
    }
};

QTEST_APPLESS_MAIN(EditorToolsTest)
#include "editor_tools_test.moc"
