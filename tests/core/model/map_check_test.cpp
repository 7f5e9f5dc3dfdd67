#include "core/model/map_check.h"
#include "tests/support/drawn_game.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

using Cells = std::vector<Cell>;
using Problems = std::vector<MapProblem>;
using enum MapProblem::Kind;

MapReport check(const Rows& rows)
{
    return checkMap(drawnMap(rows).tiles);
}

} // namespace

class MapCheckTest : public QObject {
    Q_OBJECT

private slots:
    void aSymbolIsATileOnlyIfTheTableHasIt()
    {
        for (int code = 0; code < 256; ++code) {
            const auto symbol = static_cast<char>(code);
            const auto kind = std::ranges::find_if(kEnumerators<TileKind>, [&](TileKind each) {
                return kTileTypes[each].symbols.contains(symbol);
            });
            if (kind != kEnumerators<TileKind>.end()) {
                QCOMPARE(Tile::fromSymbol(symbol).value().kind(), *kind);
            } else {
                QCOMPARE(Tile::fromSymbol(symbol).has_value(), symbol == ' ' || symbol == 'V');
            }
        }
    }

    void portalsAndOpenEdgesJoinRooms()
    {
        const MapReport report = check({"##########", //
                                        "..#>..#...", //
                                        "..#...#...", //
                                        "###..A#A..", //
                                        "##########"});
        QVERIFY(report.problems.empty());
        QVERIFY(report.unreachable.empty());
        QCOMPARE(report.starts, 1);
        QCOMPARE(report.portalPairs, 1);
    }

    void sealedFloorAndDeadEndsAreListed()
    {
        const MapReport report = check({"#########", //
                                        "#>....#.#", //
                                        "#...###*#", //
                                        "#########"});
        QVERIFY(report.unreachable == Cells({{7, 1}, {7, 2}}));
        QVERIFY(report.deadEnds == Cells({{4, 1}, {5, 1}}));
        QVERIFY(report.problems
                == Problems({{UnreachableFloor, Cell{7, 1}, 2}, {StrandedFood, Cell{7, 2}}}));
        QVERIFY(report.isPlayable());
    }

    void foodInACorridorIsNotStranded()
    {
        QVERIFY(check({"######", "#>..*#", "######", "######"}).problems
                == Problems({{MostlyDeadEnds, std::nullopt, 4}}));
    }

    void fatalProblemsComeFirst()
    {
        const MapReport report = check({"######", //
                                        "#^...#", //
                                        "#...K#", //
                                        "######"});
        QVERIFY(report.problems
                == Problems({{LonePortal, Cell{4, 2}, 1, 'K'}, {StartFacesWall, Cell{1, 1}}}));
        QVERIFY(!report.isPlayable());
    }

    void aStartFacesAWallThroughAPortalToo()
    {
        QVERIFY(check({"#######", "#.>A..#", "#....A#", "#.....#", "#######"}).problems
                == Problems({{StartFacesWall, Cell{2, 1}}}));
    }

    void aChosenStartHasRoomInTheLargestRoom()
    {
        const Tiles tiles = drawnMap({"#############", //
                                      "#...........#", //
                                      "#############", //
                                      "#...#########", //
                                      "#...#########", //
                                      "#...#########", //
                                      "#...#########", //
                                      "#############"})
                                .tiles;
        const Start start = *suggestedStart(tiles);
        QVERIFY(start == Start({{3, 3}, Heading::Down}));
        QVERIFY(checkMap(tiles).problems
                == Problems({{NoStart}, {UnreachableFloor, Cell{1, 1}, 11}}));
    }

    void aSolidMapHasNoStart()
    {
        const Tiles solid({4, 4}, Tile::wall());
        QVERIFY(!suggestedStart(solid));
        QVERIFY(checkMap(solid).problems == Problems({{NoFloor}}));
    }

    void theLargestMapMayBeAllSealedCells()
    {
        Tiles tiles({kMapSide.max, kMapSide.max});
        for (const Cell cell : tiles.cells()) {
            tiles[cell] = (cell.x + cell.y) % 2 == 0 ? Tile::wall() : Tile::floor();
        }
        QCOMPARE(std::ssize(checkMap(tiles).unreachable), tiles.size().area() / 2 - 1);
    }
};

QTEST_APPLESS_MAIN(MapCheckTest)
#include "map_check_test.moc"
