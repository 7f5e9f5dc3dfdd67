#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/model/board.h"
#include "core/text/messages/maps.h"
#include "tests/support/drawn_game.h"

#include <QTest>

#include <algorithm>

using namespace snake;
using namespace snake::test;
using namespace snake::msg::maps;

namespace {

MapReading read(const Rows& lines)
{
    std::string text;
    for (const std::string& line : lines) {
        text += line + '\n';
    }
    return readMap(text, "file");
}

std::string gridOf(const MapReading& reading)
{
    return reading.map ? writeFragment(reading.map->tiles)
                       : reading.result().error().in(Language::English);
}

std::string grid(const Rows& rows)
{
    return writeFragment(drawnMap(rows).tiles);
}

using Notes = std::vector<MapNote>;

} // namespace

class MapImportTest : public QObject {
    Q_OBJECT

private slots:
    void anNsnakeLevelKeepsItsWallsAndHeader()
    {
        const MapReading reading =
            read({"; a comment", "######## another", " name = A = B ", "author=青竹", "date=May",
                  "", "  start  ", "#######", "# @ x #", "", "  #  # @#", "#     #", "#######",
                  "end", "comment=last"});
        QCOMPARE(gridOf(reading), grid({"#######", "#.....#", "#..#.>#", "#.....#", "#######"}));
        QVERIFY(reading.map->info
                == MapInfo({.name = "A = B",
                            .author = "青竹",
                            .otherFields = {{"date", "May"}, {"comment", "last"}}}));
        QVERIFY(reading.warnings == Notes({{kStartFacesWall, 11, 8}}));
    }

    void anNsnakeRingIsWallAndItsHeadHasADefault()
    {
        const MapReading reading = read({"start", "xxxxx", "x   x", "x   x", "xxxxx", "end"});
        QCOMPARE(gridOf(reading), grid({"#####", "#>..#", "#...#", "#####"}));
        QCOMPARE(reading.map->info.name, "file");
    }

    void anNsnakeHeadInAWallIsMoved()
    {
        const MapReading reading = read({"start", "######", "##   #", "##   #", "######", "end"});
        QVERIFY(reading.warnings.front() == MapNote({kNsnakeHeadInWall, 3, 2}));
        QVERIFY(reading.map->tiles[Cell(1, 1)].isWall());
        QCOMPARE(startsOf(reading.map->tiles).size(), 1U);
    }

    void anNsnakeLevelNeedsItsEndAndItsGrid()
    {
        QVERIFY(read({"name=x", "start", "####", "#@ #", "#  #", "####"}).errors
                == Notes({{kNsnakeWithoutEnd, 2}}));
        QVERIFY(read({"start", "end"}).errors == Notes({{kNoGrid}}));
    }

    void bothNibblesAlphabetsGiveOneMap()
    {
        const std::string expected =
            grid({"###..###", "#......#", "..^<v>..", "#......#", "###..###"});
        QCOMPARE(gridOf(read({"┏━┳..┳━┓", "┃..+...┣", "..▲◀▼▶..", "┫......╋", "┗━┻..┻━┛"})),
                 expected);
        QCOMPARE(gridOf(read({"bcdaaefg", "haaaaaai", "aamnopaa", "jaaaaaak", "lbbaabbb"})),
                 expected);
    }

    void aNibblesLevelNeedsNoWalls()
    {
        QCOMPARE(gridOf(read({"....", ".▶..", "....", "...."})),
                 grid({"....", ".>..", "....", "...."}));
    }

    void aNibblesLevelMayComeFromAChat()
    {
        const MapReading reading =
            read({"look", "```", "bbbbbbbb", "bapaaaab", "baaaaaab", "bbbbbbbb", "```"});
        QCOMPARE(gridOf(reading), grid({"########", "#.>....#", "#......#", "########"}));
        QVERIFY(reading.warnings == Notes({{kProse, 1, 1}}));
    }

    void anUnknownNibblesCharacterIsRefused()
    {
        QVERIFY(read({"┏━━━┓", "┃▶.#┃", "┃...┃", "┗━━━┛"}).errors
                == Notes({{kUnknownNibblesCharacter(message("“%1”")("#")), 2, 4}}));
    }

    void aSnakeLeavesATwoWayWarpOnItsFarSide()
    {
        const MapReading reading =
            read({"▶........", ".++......", ".+V......", ".....++..", ".....+V..", "........."});
        QCOMPARE(gridOf(reading), grid({">........", ".AB......", ".CD......", ".....DC..",
                                        ".....BA..", "........."}));
        QVERIFY(reading.warnings.empty());
        const Board board(reading.map->tiles);
        QVERIFY(board.neighbour({0, 1}, Heading::Right) == Cell({7, 4}));
        QVERIFY(board.neighbour({5, 5}, Heading::Up) == Cell({2, 0}));
    }

    void otherWarpsBecomeFloor()
    {
        const MapReading reading = read({"▶.......", ".Q.Q.R..", "......r.", "S..S...."});
        QCOMPARE(gridOf(reading), grid({">.......", "........", "........", "........"}));
        QVERIFY(
            reading.warnings
            == Notes({{kRandomWarp, 2, 2}, {kOneWayWarp("R"), 2, 6}, {kCrampedWarp("S"), 4, 1}}));
    }

    void warpsBecomeFloorWhenTheLettersRunOut()
    {
        const std::string floor(22, '.');
        const std::string warps = "..R..S..T..U..V..W..X.";
        const MapReading reading =
            read({"▶" + floor.substr(1), floor, warps, floor, floor, warps, floor});
        QVERIFY(reading.warnings == Notes({{kNoLettersForWarp("X"), 3, 21}}));
        const Tiles& tiles = reading.map->tiles;
        QCOMPARE(std::ranges::count_if(tiles.cells(), [&](Cell c) { return tiles[c].isPortal(); }),
                 6 * 8);
    }
};

QTEST_APPLESS_MAIN(MapImportTest)
#include "map_import_test.moc"
