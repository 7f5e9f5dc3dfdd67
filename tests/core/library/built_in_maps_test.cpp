#include "core/formats/map/map_writer.h"
#include "core/library/map_library.h"
#include "core/model/board.h"
#include "core/platform/files.h"
#include "tests/support/drawn_game.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/source_tree.h"

#include <QTest>

#include <algorithm>
#include <span>

using namespace snake;
using namespace snake::test;

namespace {

/// Flips a map, then slides it round its edges.
struct Symmetry {
    Size size;
    bool flipsX = false;
    bool flipsY = false;
    Cell slide{};

    Cell operator()(Cell cell) const
    {
        return {((flipsX ? -cell.x : cell.x) + slide.x + 2 * size.width) % size.width,
                ((flipsY ? -cell.y : cell.y) + slide.y + 2 * size.height) % size.height};
    }

    Heading operator()(Heading heading) const
    {
        const bool isLevel = heading == Heading::Left || heading == Heading::Right;
        const bool isFlipped = isLevel ? flipsX : flipsY;
        return isFlipped ? opposite(heading) : heading;
    }

    Start operator()(Start start) const { return {(*this)(start.cell), (*this)(start.heading)}; }
};

bool keepsTheGame(const Symmetry& symmetry, const Board& board, std::span<const Start> seats)
{
    const auto keepsCell = [&](Cell cell) {
        return board.tiles()[cell].kind() == board.tiles()[symmetry(cell)].kind()
               && board.twin(cell).transform(symmetry) == board.twin(symmetry(cell));
    };
    const auto keepsSeat = [&](Start seat) {
        return std::ranges::count(seats, symmetry(seat)) == 1;
    };
    return std::ranges::all_of(board.tiles().cells(), keepsCell)
           && std::ranges::all_of(seats, keepsSeat);
}

/// Whether the map, with these starts in play, looks from each just as it does from the first.
bool isFair(const Tiles& tiles, std::span<const Start> seats)
{
    const Board board(tiles);
    return std::ranges::all_of(seats, [&](Start seat) {
        return std::ranges::any_of(CellRange({2, 2}), [&](Cell flips) {
            Symmetry symmetry{tiles.size(), flips.x == 1, flips.y == 1};
            const Cell flipped = symmetry(seats.front().cell);
            symmetry.slide = {seat.cell.x - flipped.x, seat.cell.y - flipped.y};
            return symmetry(seats.front()) == seat && keepsTheGame(symmetry, board, seats);
        });
    });
}

std::vector<Map> builtInMaps(bool arenas)
{
    std::vector<Map> maps;
    for (const std::string_view id : builtInMapIds()) {
        if (id.starts_with(kArenaPrefix) == arenas) {
            maps.push_back(*builtInMap(id));
        }
    }
    return maps;
}

} // namespace

class BuiltInMapsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsItsCleanFileWithBothNamesAndNoWarning()
    {
        for (const std::filesystem::path& file : filesIn(sourcePath("resources/maps"))) {
            const std::string id = utf8Of(file.stem());
            const MapReading reading = readMapFile(file);
            QVERIFY2(reading.map && reading.warnings.empty(), id.c_str());
            QVERIFY2(!reading.map->info.nameTranslations.in("zh").empty(), id.c_str());
            QCOMPARE(writeMap(*builtInMap(id)), *readFile(file, kMaxMapBytes));
        }
    }

    void classicIsTheFoundingField()
    {
        Tiles expected = emptyField({28, 26}).tiles;
        expected[startsOf(expected).front().cell] = Tile::floor();
        expected[{16, 5}] = Tile::start(Heading::Right);
        QVERIFY(builtInMap(kDefaultMapId)->tiles == expected);
    }

    void thePlainFieldsHeadTheListAndHaveTheirFloors()
    {
        const ScratchFolder folder;
        const MapList index = MapLibrary(folder.path()).list();
        QCOMPARE(index.entries()[0].size, (Size{10 + 2, 9 + 2}));
        QCOMPARE(index.entries()[1].size, (Size{17 + 2, 15 + 2}));
        QCOMPARE(index.entries()[2].size, (Size{24 + 2, 21 + 2}));
        QCOMPARE(index.entries()[3].id, kDefaultMapId);
    }

    void theMapsUseWrappingPortalsAndSeveralStarts()
    {
        const std::vector<Map> maps = builtInMaps(false);
        const auto some = [&](auto has) { return std::ranges::any_of(maps, has, &Map::tiles); };
        QCOMPARE(maps.size(), 12U + kFieldMapIds.size());
        QVERIFY(some([](const Tiles& tiles) { return !hasBorder(tiles); }));
        QVERIFY(some([](const Tiles& tiles) { return writeFragment(tiles).contains('A'); }));
        QVERIFY(some([](const Tiles& tiles) { return startsOf(tiles).size() > 1; }));
    }

    void sixArenasAreFairToTwoFourAndSix()
    {
        const std::vector<Map> arenas = builtInMaps(true);
        QCOMPARE(arenas.size(), 6U);
        QCOMPARE(std::ssize(startsOf(builtInMap(kDefaultArenaId)->tiles)), kMaxSnakes);
        for (const Map& arena : arenas) {
            const std::vector<Start> starts = startsOf(arena.tiles);
            QVERIFY(starts.size() >= 4);
            for (std::size_t seats = 2; seats <= starts.size(); seats += 2) {
                QVERIFY2(isFair(arena.tiles, std::span(starts).first(seats)),
                         arena.info.name.c_str());
            }
        }
    }

    void oneCellOutOfPlaceIsUnfair()
    {
        const Tiles tiles = drawnMap({"######", "#>..<#", "##...#", "######"}).tiles;
        QVERIFY(!isFair(tiles, startsOf(tiles)));
    }
};

QTEST_APPLESS_MAIN(BuiltInMapsTest)
#include "built_in_maps_test.moc"
