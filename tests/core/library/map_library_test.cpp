#include "core/formats/map/map_writer.h"
#include "core/library/map_library.h"
#include "core/platform/files.h"
#include "core/text/messages/maps.h"
#include "core/text/names.h"
#include "tests/support/drawn_game.h"
#include "tests/support/own_maps.h"

#include <QTemporaryDir>
#include <QTest>

#include <latch>
#include <memory>
#include <thread>

using namespace snake;
using namespace snake::test;

namespace {

namespace fs = std::filesystem;

Map mapNamed(std::string name, Size floor = {6, 5})
{
    Map map = emptyField(floor);
    map.info.name = std::move(name);
    return map;
}

std::string bytesOf(const fs::path& file)
{
    return readFile(file, kMaxMapBytes).value_or("unreadable");
}

} // namespace

class MapLibraryTest : public QObject {
    Q_OBJECT

    [[nodiscard]] fs::path root() const { return pathFromUtf8(m_temporary->path().toStdString()); }
    [[nodiscard]] MapLibrary library() const { return MapLibrary(root() / u8"我的 数据"); }

    [[nodiscard]] std::vector<MapSummary> ownMaps() const { return ownMapsOf(library()); }

    void put(std::string_view name, std::string_view bytes) const
    {
        QVERIFY(makeFolder(library().folder()));
        QVERIFY(writeFile(library().folder() / pathFromUtf8(name), bytes));
    }

    std::unique_ptr<QTemporaryDir> m_temporary;

private slots:
    void init() { m_temporary = std::make_unique<QTemporaryDir>(); }

    void lookingMakesNoFolder()
    {
        QCOMPARE(library().list().entries().front().id, kFieldMapIds.front());
        QVERIFY(ownMaps().empty());
        QVERIFY(fs::is_empty(root()));
    }

    void aMapIsFoundByIdPathOrName()
    {
        const Map map = mapNamed("My Maze");
        QCOMPARE(*library().add(map), "my-maze");
        QVERIFY(library().find("my-maze") == map);
        QVERIFY(library().find(utf8Of(*library().fileOf("my-maze"))) == map);
        QVERIFY(library().find("my MAZE") == map);
        QVERIFY(library().find("经典") == *builtInMap("classic"));
        QVERIFY(library().find("lost").error() == msg::maps::kNoSuchMap("lost"));
        QVERIFY(!library().find(""));
    }

    void anyNameIsSafe_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"../x", "..", "/x/y", "C:\\x", "con", "NUL.txt", "<b>", ".hidden",
                                 "小蛇的家", "classic", "Classic", "a.snakemap", "%1", "-x"}) {
            QTest::newRow(name) << QString(name);
        }
        QTest::newRow("long") << QString(5000, u'蛇');
    }

    void anyNameIsSafe()
    {
        QFETCH(QString, name);
        const Map first = mapNamed(name.toStdString());
        const Map second = mapNamed(name.toStdString(), {9, 9});
        const std::string firstId = *library().add(first);
        const std::string secondId = *library().add(second);

        QVERIFY(library().find(firstId) == first);
        QVERIFY(library().find(secondId) == second);
        QCOMPARE(ownMaps().size(), 2U);
        QVERIFY(library().fileOf(firstId)->parent_path() == library().folder());
        QVERIFY(library().ownMapNamed(first.info.name));
        QCOMPARE(library().find("classic")->size().width, 30);
    }

    void aBrokenFileShowsItsReasonAndHidesNothing()
    {
        put("a bad.snakemap", "####\n#>?#\n#..#\n####\n");
        put("typed.txt", "####\n#>.#\n#..#\n####\n");
        const std::vector<MapSummary> entries = ownMaps();
        QCOMPARE(entries.size(), 2U);
        QVERIFY(entries[0]
                    .error.value()
                    .in(Language::English)
                    .starts_with("a bad.snakemap, line 2, column 3: Unknown character"));
        QVERIFY(entries[1].name == Text("typed"));
        QVERIFY(library().remove(entries[0].id));
        QCOMPARE(ownMaps().size(), 1U);
    }

    void everyFileInTheFolderHasItsOwnId()
    {
        int side = kFieldSide.min;
        for (const char* name :
             {"classic.snakemap", "classic", "a", "a.snakemap", "a.txt", "a.txt.snakemap"}) {
            put(name, writeMap(mapNamed(name, {++side, 4})));
        }
        QCOMPARE(ownMaps().size(), 6U);
        const MapList list = library().list();
        for (const MapSummary& entry : list.entries()) {
            QVERIFY2(library().find(entry.id) == entry.read().result(), entry.id.c_str());
        }
    }

    void onlyThePlayersOwnMapsChange()
    {
        const fs::path outside = root() / "outside.snakemap";
        QVERIFY(saveMapFile(outside, mapNamed("Outside")));
        QVERIFY(library().add(mapNamed("Inside")));
        for (const std::string& id : Rows{"classic", "../../outside", utf8Of(outside)}) {
            QVERIFY(!library().remove(id));
            QVERIFY(!library().replace(id, mapNamed("Mine")));
        }
        QCOMPARE(bytesOf(outside), writeMap(mapNamed("Outside")));
    }

    void copiesAreNumbered()
    {
        for (const char* id : {"classic", "classic-2"}) {
            QVERIFY(library().add(library().withFreeName(library().find(id).value())));
        }
        QVERIFY(ownMaps()[0].name
                == nameOf(MapInfo{.name = "Classic 2", .nameTranslations = {{"zh", "经典 2"}}}));
        QVERIFY(ownMaps()[1].name
                == nameOf(MapInfo{.name = "Classic 3", .nameTranslations = {{"zh", "经典 3"}}}));
    }

    void anotherGamesMapIsNamedAfterItsFileAndSavedCleanly()
    {
        const fs::path level = root() / u8"小 关卡.nsnake";
        QVERIFY(writeFile(level, "Hello!\nstart\n#####\n#@  #\n#   #\n#####\nend\n"));
        QVERIFY(library().add(readMapFile(level).map.value()));
        QCOMPARE(bytesOf(ownMaps().at(0).file),
                 "snakemap 1\nname: 小 关卡\n\n#####\n#>..#\n#...#\n#####\n");
    }

    void aMapThatCouldNotBeOpenedIsNotSaved()
    {
        const Map good = mapNamed("Good");
        const std::string id = *library().add(good);
        Map lonePortal = good;
        lonePortal.tiles[{1, 1}] = Tile::portal('A');
        QVERIFY(!library().replace(id, lonePortal));
        QVERIFY(!library().replace(id, mapNamed(std::string(kMaxMapBytes, 'x'))));
        QVERIFY(!library().add(lonePortal));
        QVERIFY(library().find(id) == good);
        QCOMPARE(ownMaps().size(), 1U);
    }

    void aFolderThatCannotBeMadeIsAnError()
    {
        QVERIFY(writeFile(library().folder().parent_path(), "a file in the way"));
        QVERIFY(!library().add(mapNamed("Maze")));
    }

    void anIndexListsAtOnceAndIsFilledInInPlace()
    {
        Map level = mapNamed("Zoo", {9, 4});
        level.info.goal = 3;
        put("a.snakemap", writeMap(level));
        put("b.snakemap", "no map");
        put("c.snakemap", writeMap(mapNamed("Attic")));

        MapList index = library().list();
        const int first = kFieldMapIds.size();
        const std::span<const MapSummary> own = index.entries().subspan(first, 3);
        QCOMPARE(index.entries().size(), builtInMapIds().size() + 3);
        QVERIFY(index.entries()[first + 3].name == nameOf(builtInMap("classic").value().info));
        QVERIFY(!index.isComplete() && !own[0].isRead && own[0].name == Text("a"));

        QVERIFY(index.read(first + 2).name == Text("Attic"));
        QVERIFY(!own[0].isRead);
        index.readSome();
        index.readSome();
        QVERIFY(index.isComplete());
        QVERIFY(own[0].name == Text("Zoo") && own[0].size == level.size());
        QVERIFY(own[0].isLevel() && own[0].starts == 1 && !own[0].error);
        QVERIFY(own[1].error && own[1].name == Text("b"));
        QVERIFY(!own[2].isLevel());
        QVERIFY(index.load(first) == level);
        QVERIFY(index.isComplete());
    }

    void mapsOfOneNameSavedAtOnceAllGetAFile()
    {
        constexpr int kWriters = 6;
        constexpr int kEach = 8;
        std::latch ready(kWriters);
        std::vector<std::thread> writers;
        writers.reserve(kWriters);
        for (int writer = 0; writer < kWriters; ++writer) {
            writers.emplace_back([&, maps = library()] {
                ready.arrive_and_wait();
                for (int round = 0; round < kEach; ++round) {
                    std::ignore = maps.add(mapNamed("Same"));
                }
            });
        }
        std::ranges::for_each(writers, &std::thread::join);
        const std::vector<MapSummary> entries = ownMaps();
        QCOMPARE(std::ranges::count(entries, mapNamed("Same"),
                                    [](const MapSummary& entry) { return entry.read().map; }),
                 kWriters * kEach);

        QVERIFY(createFile(entries[0].file, "other") == false);
        QCOMPARE(bytesOf(entries[0].file), writeMap(mapNamed("Same")));
    }

    void aFileThatWouldLoseTextIfSavedIsKnown()
    {
        const std::string rows = "####\r\n#>.#\r\n#..#\r\n####";
        for (const std::string& text :
             {"; mine\n" + rows, "goal: many\n" + rows, "Try this!\n" + rows,
              std::string("start\n####\n#@ #\n#  #\n####\nend\n")}) {
            put("a.snakemap", text);
            QVERIFY(losesTextIfSaved(library().folder() / "a.snakemap"));
        }
        put("a.snakemap", "colour: red\n\n" + rows);
        QVERIFY(!losesTextIfSaved(library().folder() / "a.snakemap"));
    }

    void aLargeMapIsFoundByItsNameWhereverThatStands()
    {
        const std::string rows = writeFragment(emptyField({60, 60}).tiles);
        put("a.snakemap", "name: Above\nname-zh: 上\n" + rows);
        put("b.snakemap", rows + "name: A name that stands below the rows of its map\n");
        put("No name.txt", rows);
        QCOMPARE(library().ownMapNamed("上"), "a");
        QCOMPARE(library().ownMapNamed("a name that stands below the rows of its map"), "b");
        QCOMPARE(library().ownMapNamed("no name"), "No name.txt");
        QCOMPARE(library().find("Above")->size(), (Size{62, 62}));
    }

    void anOversizedFileIsRefused()
    {
        put("big.snakemap", writeMap(mapNamed("Big")) + std::string(kMaxMapBytes, '\n'));
        QVERIFY(!ownMaps().at(0).read().result());
    }
};

QTEST_APPLESS_MAIN(MapLibraryTest)
#include "map_library_test.moc"
