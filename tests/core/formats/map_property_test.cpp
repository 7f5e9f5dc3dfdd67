#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/model/game.h"
#include "core/model/map_check.h"
#include "core/text/unicode.h"

#include <QTest>
#include <rapidcheck.h>

using namespace snake;

namespace {

int anyNumber(int min, int max)
{
    return *rc::gen::resize(100, rc::gen::inRange(min, max + 1));
}

std::string anyText(const std::vector<std::string>& pieces, int most)
{
    std::string text;
    for (int left = anyNumber(0, most); left > 0; --left) {
        text += *rc::gen::elementOf(pieces);
    }
    return text;
}

/// Made of what means something elsewhere in a file.
std::string anyValue()
{
    return "(" + anyText({"#", ".", ":", ";", " ", "：", "＃", "蛇", "```", "start", "a", "%1"}, 8)
           + anyText({")", "```"}, 1) + "`";
}

Tiles anyTiles(int smallestSide, std::string_view symbols)
{
    Tiles tiles({anyNumber(smallestSide, 9), anyNumber(smallestSide, 9)});
    const std::string choices(symbols);
    for (const Cell cell : tiles.cells()) {
        tiles[cell] = *Tile::fromSymbol(*rc::gen::elementOf(choices));
    }
    return tiles;
}

Map anyPlayableMap()
{
    Map map{.info = {.name = anyValue(),
                     .nameTranslations = {{"zh", anyValue()}},
                     .author = anyValue(),
                     .goal = anyNumber(1, 1'000'000),
                     .seed = Seed{*rc::gen::arbitrary<std::uint64_t>()},
                     .stars = StarMoves{anyNumber(1, 999), anyNumber(1, 999)},
                     .rivals = anyNumber(0, 5),
                     .otherFields = {{"Note", anyValue()}, {"Note", ""}}},
            .tiles = anyTiles(kMapSide.min, "....##*")};
    std::vector<Cell> free(map.tiles.cells().begin(), map.tiles.cells().end());
    const auto place = [&](Tile tile) {
        const auto cell = free.begin() + anyNumber(0, static_cast<int>(free.size()) - 1);
        map.tiles[*cell] = tile;
        free.erase(cell);
    };
    for (int starts = anyNumber(1, kMaxSnakes); starts > 0; --starts) {
        place(Tile::start(kHeadings.at(static_cast<std::size_t>(anyNumber(0, 3)))));
    }
    for (const char letter : kPortalLetters.substr(static_cast<std::size_t>(anyNumber(20, 25)))) {
        place(Tile::portal(letter));
        place(Tile::portal(letter));
    }
    return map;
}

} // namespace

class MapPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void writingThenReadingGivesTheSameMap()
    {
        QVERIFY(rc::check([] {
            const Map map = anyPlayableMap();
            RC_LOG() << writeMap(map);
            RC_ASSERT(readMap(writeMap(map)).map == map);
        }));
    }

    void anyDraftComesBack()
    {
        QVERIFY(rc::check([] {
            const Map draft{.tiles = anyTiles(kMapSide.min, ".#*^v<>ABSTEND")};
            RC_LOG() << writeMap(draft);
            RC_ASSERT(readDraft(writeMap(draft)).value() == draft);
        }));
    }

    void anyFragmentComesBack()
    {
        QVERIFY(rc::check([] {
            const Tiles tiles = anyTiles(1, ".#*^v<>ABSTEND");
            RC_LOG() << writeFragment(tiles);
            RC_ASSERT(readFragment(writeFragment(tiles)).value() == tiles);
        }));
    }

    void aNameCannotBreakOutOfItsLine()
    {
        QVERIFY(rc::check([] {
            Map map = anyPlayableMap();
            map.info.name =
                "x" + anyText({"\n", "\r", "####", "goal: 3", " ", "\u3000", "\xFF"}, 6);
            const std::string written = writeMap(map);
            const Map again = *readMap(written).map;
            RC_ASSERT(again.tiles == map.tiles && again.info.goal == map.info.goal);
            RC_ASSERT(writeMap(again) == written);
        }));
    }

    void aDamagedFileIsRefusedOrPlays()
    {
        QVERIFY(rc::check([] {
            std::string bytes = writeMap(anyPlayableMap());
            for (int damage = anyNumber(1, 3); damage > 0; --damage) {
                const int at = anyNumber(0, static_cast<int>(bytes.size()) - 1);
                bytes.replace(static_cast<std::size_t>(at), 1,
                              anyText({"\n", " ", "#", "A", "\xC3", "\nstart\n", "\nend\n"}, 2));
            }
            const MapReading reading = readMap(bytes);
            RC_ASSERT(reading.map.has_value() == reading.errors.empty());
            if (reading.map) {
                const std::string written = writeMap(*reading.map);
                RC_ASSERT(toUtf8(toUtf32(written)) == written);
                RC_ASSERT(checkMap(reading.map->tiles).isPlayable());
                Game game({.map = *reading.map});
                game.tick();
            }
        }));
    }
};

QTEST_APPLESS_MAIN(MapPropertyTest)
#include "map_property_test.moc"
