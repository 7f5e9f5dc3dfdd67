#include "core/editor/generators.h"
#include "core/editor/map_editor.h"
#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/model/map_check.h"

#include <QTest>

#include <rapidcheck.h>

#include <set>

using namespace snake;
using namespace snake::editor;

namespace {

/// From `min` to `max`, both included, however small the test case is.
int any(int min, int max)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(min, max + 1));
}

template <typename Enum>
Enum anyUpTo(Enum last)
{
    return static_cast<Enum>(any(0, std::to_underlying(last)));
}

Size anySize(int longest = 14)
{
    return {any(kMapSide.min, longest), any(kMapSide.min, longest)};
}

/// On the map, or a little off it.
Cell anyCell(Size size)
{
    return {any(-2, size.width + 1), any(-2, size.height + 1)};
}

Map anyMap()
{
    return {{.name = "First"}, generate(anyUpTo(Layout::Scatter), anySize(), Seed{1})};
}

void drawAnything(MapEditor& editor)
{
    editor.press({.tool = anyUpTo(Tool::Piece),
                  .variant = anyUpTo(Variant::More),
                  .mirror = anyUpTo(Mirror::FourWays),
                  .heading = anyUpTo(Heading::Left),
                  .points = {anyCell(editor.map().size())},
                  .piece = Tile::of(static_cast<TileKind>(any(
                      std::to_underlying(TileKind::Exit), std::to_underlying(TileKind::Box))))});
    for (int moves = any(0, 3); moves > 0; --moves) {
        editor.dragTo(anyCell(editor.map().size()));
    }
    editor.release();
}

void editAnyhow(MapEditor& editor)
{
    const Size size = editor.map().size();
    switch (any(0, 16)) {
    case 0: editor.select(Area::spanning(anyCell(size), anyCell(size))); break;
    case 1: editor.moveSelection({any(-9, 9), any(-9, 9)}); break;
    case 2: editor.eraseSelection(); break;
    case 3: editor.flip(any(0, 1) == 0 ? kLeftRight : kTopBottom); break;
    case 4: editor.rotate(); break;
    case 5: editor.paste(editor.selectedTiles(), anyCell(size)); break;
    case 6: editor.paste(anyMap().tiles, anyCell(size)); break;
    case 7: editor.resize(anySize(), {anyUpTo(Align::End), anyUpTo(Align::End)}); break;
    case 8: editor.toggleBorder(); break;
    case 9: editor.setInfo({.name = "名", .goal = any(1, 3)}, anyUpTo(MergeId::Name)); break;
    case 10: editor.replace(anyMap()); break;
    case 11: editor.undo(); break;
    default: drawAnything(editor); break;
    }
}

} // namespace

class EditorPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsUndoneGiveTheFirstMapAndRedoneTheLast()
    {
        QVERIFY(rc::check([] {
            const Map first = anyMap();
            MapEditor editor(first);
            for (int edits = any(1, 40); edits > 0; --edits) {
                editAnyhow(editor);
                const Size size = editor.map().size();
                RC_ASSERT(kMapSide.contains(size.width) && kMapSide.contains(size.height));
                const Area selection = editor.selection().value_or(Area{{}, size});
                RC_ASSERT(size.contains(selection.corner) && size.contains(selection.last()));
            }

            std::vector<Map> passed;
            for (; editor.canUndo(); editor.undo()) {
                passed.push_back(editor.map());
            }
            RC_ASSERT(editor.map() == first);
            RC_ASSERT(!editor.isModified());
            for (; !passed.empty(); passed.pop_back()) {
                editor.redo();
                RC_ASSERT(editor.map() == passed.back());
            }
        }));
    }

    void anyEditedMapWrittenThenReadIsTheSame()
    {
        QVERIFY(rc::check([] {
            MapEditor editor(anyMap());
            for (int edits = any(1, 12); edits > 0; --edits) {
                editAnyhow(editor);
                const Map& map = editor.map();
                const MapReport report = checkMap(map.tiles);
                RC_ASSERT(readDraft(writeMap(map)).value() == map);
                RC_ASSERT(readFragment(writeFragment(editor.selectedTiles())).value()
                          == editor.selectedTiles());
                if (report.isPlayable() && report.starts > 0) {
                    RC_ASSERT(readMap(writeMap(map)).map.value() == map);
                }
            }
        }));
    }

    void aTrailHasNoGaps()
    {
        QVERIFY(rc::check([] {
            const Cells points{anyCell({99, 99}), anyCell({99, 99}), anyCell({99, 99})};
            const Cells trail = trailCells(points);
            for (const Cell point : points) {
                RC_ASSERT(std::ranges::count(trail, point) > 0);
            }
            for (std::size_t i = 1; i < trail.size(); ++i) {
                const Offset step = trail[i] - trail[i - 1];
                RC_ASSERT(std::abs(step.x) + std::abs(step.y) == 1);
            }
        }));
    }

    void generatedMapsAreConnectedAndHaveNoDeadEnds()
    {
        QVERIFY(rc::check([] {
            const Size size = anySize(any(0, 19) == 0 ? kMapSide.max : 40);
            const Seed seed{*rc::gen::arbitrary<std::uint64_t>()};
            for (const Layout layout :
                 {Layout::Empty, Layout::Maze, Layout::Rooms, Layout::Scatter}) {
                const Tiles tiles = generate(layout, size, seed);
                const MapReport report = checkMap(tiles);
                RC_ASSERT(tiles.size() == size && hasBorder(tiles));
                RC_ASSERT(report.starts == 1);
                RC_ASSERT(report.problems.empty() && report.deadEnds.empty());
            }
        }));
    }

    void aSeedDecidesAGeneratedMap()
    {
        for (const Layout layout : {Layout::Maze, Layout::Rooms, Layout::Scatter}) {
            std::set<std::string> maps;
            for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}, Seed{1}}) {
                maps.insert(writeFragment(generate(layout, {30, 28}, seed)));
            }
            QCOMPARE(maps.size(), 3U);
        }
    }
};

QTEST_APPLESS_MAIN(EditorPropertiesTest)
#include "editor_properties_test.moc"
