#include "core/analysis/solution.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/platform/files.h"
#include "core/screens/pages/intake.h"
#include "core/screens/pages/pages.h"
#include "core/text/messages/common.h"
#include "core/text/messages/library.h"
#include "tests/core/screens/scripted_front_end.h"
#include "tests/support/languages.h"
#include "tests/support/sample_packs.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using screens::Place;

namespace {

Pack packFrom(const std::string& text)
{
    return readPack(text).result().value();
}

std::string namesIn(const screens::CardList& list)
{
    std::string names;
    for (int row = 0; row < list.size; ++row) {
        names += (row > 0 ? ", " : "") + english(list.cardAt(row).name);
    }
    return names;
}

/// As if it had been there for a while.
void age(const std::filesystem::path& file)
{
    last_write_time(file, last_write_time(file) - std::chrono::minutes(1));
}

} // namespace

class LibraryPageTest : public QObject {
    Q_OBJECT

    std::optional<ScriptedFrontEnd> m_ui;

    ScriptedFrontEnd& ui() { return *m_ui; }
    const screens::Library& shown() { return ui().library().description(); }
    Pack saved(const char* id) { return ui().profile.packs().find(id).value(); }

    void press(Key key) { QVERIFY(screens::pressButton(shown().cards.buttons, key)); }
    void pressOnShelf(Key key) { QVERIFY(screens::pressButton(shown().shelves.buttons, key)); }
    void undo() { std::function(shown().undo.value().press)(); }

    void addMap(const std::string& name)
    {
        QVERIFY(ui().profile.maps().add(withOnlyName(emptyField({6, 6}), name)));
    }

    void showRooms()
    {
        ui().navigator.showPack(ui().profile.packs().add(packFrom(threeRooms())).value());
    }

    void finishProving()
    {
        while (ui().navigator.isReadingMaps() || ui().library().isProving()) {
            ui().navigator.readMoreMaps();
            ui().library().advance(std::chrono::seconds(1));
        }
    }

private slots:
    void init() { m_ui.emplace().navigator.start(); }
    void cleanup() { m_ui.reset(); }

    void levelsLeadsToThePackLastPlayedWithTheOthersInSight()
    {
        showRooms();
        press(Key::Enter);
        ui().play();
        ui().navigator.go(Place::Home);
        QCOMPARE(ui().row(screens::nameOfWay(Way::Levels)).detail,
                 msg::kPair(msg::kStarCount(3, 9), "Three rooms"));
        ui().row(screens::nameOfWay(Way::Levels)).choose();
        QCOMPARE(english(shown().name), "2. Second");
        QVERIFY(namesIn(shown().shelves).starts_with("Campaign, "));
        QVERIFY(namesIn(shown().shelves).ends_with("Built-in maps, Your maps, Three rooms, Bin"));

        pressOnShelf(Key::Delete);
        ui().navigator.go(Way::Levels);
        QCOMPARE(english(shown().title), "Campaign");
    }

    void deletingAPackSelectsItsNeighbour()
    {
        Pack pack = packFrom(threeRooms());
        for (const char* name : {"A", "B", "C"}) {
            pack.info = {.name = name};
            ui().navigator.showPack(ui().profile.packs().add(pack).value());
        }
        ui().shelf("B");
        for (const char* next : {"C", "A", "Your maps"}) {
            pressOnShelf(Key::Delete);
            QCOMPARE(english(shown().title), next);
        }
    }

    void playingAMapLeavesTheBoardThatPlayRemembers()
    {
        addMap("Mine");
        ui().profile.rememberChoice({.map = "maze"});
        ui().navigator.go(Place::Library);
        press(Key::Enter);
        QCOMPARE(ui().game().session().game().setup().map.info.name, "Mine");
        QCOMPARE(ui().navigator.choiceFor(Way::Play).map, "maze");
    }

    void aLevelIsRacedOnceItIsPassedAndTheAutopilotPlaysIt()
    {
        showRooms();
        press(screens::kRaceKey);
        QVERIFY(joined(ui().remarks).contains("Play it first"));
        press(Key::Enter);
        ui().play();
        ui().navigator.back();
        ui().card("First");
        press(screens::kRaceKey);
        QVERIFY(ui().game().session().ghost() != nullptr);
        ui().navigator.back();
        press(Key::F6);
        QCOMPARE(ui().game().session().game().setup().people(), 0);
        QCOMPARE(ui().game().session().game().setup().map.info.name, "First");
    }

    void whatIsBuiltInIsRemixedAndNeverChanged()
    {
        ui().navigator.go(Way::Levels);
        for (const Key key : {Key::Delete, Key::F2, screens::kLaterKey}) {
            QVERIFY(!screens::pressButton(shown().cards.buttons, key));
            QVERIFY(!screens::pressButton(shown().shelves.buttons, key));
        }
        press(screens::kEditKey);
        QCOMPARE(english(shown().title), "Your maps");
        QCOMPARE(english(shown().name), "First Bite (copy)");
        QCOMPARE(saved("mine").maps.at(0).tiles, saved("campaign").maps.at(0).tiles);
        QVERIFY(saved("mine").maps.at(0).info.world == campaignWorld(1));
        undo();
        QCOMPARE(english(ui().remarks.back()), "“First Bite (copy)” is in the bin.");

        ui().shelf("Campaign");
        pressOnShelf(keyFor('C'));
        QCOMPARE(english(shown().title), "Campaign (copy)");
        QCOMPARE(shown().cards.headings.size(), 5U);
    }

    void aMapIsCopiedIntoAPackAndALevelOutOfOne()
    {
        addMap("Mine");
        showRooms();
        press(keyFor('C'));
        ui().row(msg::library::kYourMaps).choose();
        ui().shelf("Your maps");
        QCOMPARE(namesIn(shown().cards), "First, Mine");
        ui().card("Mine");
        press(keyFor('C'));
        ui().row(Text("Three rooms")).choose();
        QCOMPARE(english(shown().title), "Your maps");
        QCOMPARE(saved("three-rooms").maps.back().info.name, "Mine");
        undo();
        QCOMPARE(namesIn(shown().cards), "First, Second, Third");
    }

    void aMapThatIsPastedOnAPackJoinsIt()
    {
        showRooms();
        screens::takeInText(ui().navigator, laneLevel("Gift", 2));
        QVERIFY(english(ui().shown<screens::FormSheet>().intro).contains("“Three rooms”"));
        ui().start();
        QCOMPARE(english(shown().name), "4. Gift");
        QVERIFY(filesIn(ui().profile.maps().folder()).empty());
    }

    void whatIsDeletedOrReplacedIsRestoredFromOneBin()
    {
        addMap("Mine");
        showRooms();
        Pack later = saved("three-rooms");
        later.maps.pop_back();
        screens::takeInText(ui().navigator, writePack(nextRevision(saved("three-rooms"), later)));
        ui().start();
        QCOMPARE(namesIn(shown().cards), "First, Second");
        press(Key::Delete);
        ui().shelf("Your maps");
        press(Key::Delete);
        QVERIFY(ui().sayYes == nullptr);

        ui().shelf("Bin");
        QCOMPARE(namesIn(shown().cards), "Mine, First, Three rooms");
        ui().card("First");
        QVERIFY(joined(shown().facts).contains("Level 1 of “Three rooms”"));
        press(Key::Enter);
        QCOMPARE(english(shown().name), "1. First");
        for (int step = 0; step < 4; ++step) {
            undo();
        }
        QCOMPARE(namesIn(shown().cards), "First, Second, Third");
        QVERIFY(ui().profile.maps().find("mine"));
        QVERIFY(!shown().undo);

        ui().shelf("Bin");
        pressOnShelf(Key::Delete);
        QCOMPARE(shown().cards.size, 1);
        ui().sayYes();
        QCOMPARE(shown().cards.size, 0);
    }

    void aMakersLevelsGetTheirSolutionsAndStarsAndAFriendsStayAsTheyCame()
    {
        const std::string rest =
            '\n' + laneLevel("Stale", 4, "solution: 1.\n")
            + "\nsnakemap 1\nname: Bare\ngoal: 1\n\n#######\n#...>*#\n#.....#\n#######\n"
              "\nsnakemap 1\nname: Trap\ngoal: 3\n\n######\n#<...#\n##...#\n##...#\n######\n"
              "\nsnakemap 1\nname: Field\n\n#####\n#>..#\n#...#\n#####\n";
        const Pack friends = packFrom(threeRooms() + rest);
        ui().navigator.showPack(ui().profile.packs().add(friends).value());
        finishProving();
        QCOMPARE(saved("three-rooms"), friends);

        pressOnShelf(keyFor('C'));
        finishProving();
        const Pack mine = saved(shown().shelf.pack.c_str());
        QCOMPARE(std::ranges::count_if(mine.maps, [](const Map& map) { return isProved(map); }), 5);
        QCOMPARE(mine.maps.at(0), friends.maps.at(0));
        QVERIFY(mine.maps.at(4).info.stars);
        QCOMPARE(english(ui().card("Trap").caption), "Cannot be passed");
        QCOMPARE(english(ui().card("Field").caption), "No goal");
    }

    void onlyWhatIsAskedForIsReadAndOnlyAChangedFileIsReadAgain()
    {
        for (const char* name : {"A", "B", "C"}) {
            addMap(name);
        }
        showRooms();
        for (const auto& [file, bytes] : snapshotOf(ui().profile.folder())) {
            age(file);
        }
        ui().navigator.go(Place::Library);
        QVERIFY(!ui().navigator.isReadingMaps());
        QVERIFY(!ui().navigator.catalogue().listedMaps().entries()[kFieldMapIds.size() + 2].isRead);
        const auto first = shown().cards.cardAt(0).map;
        const auto level = ui().shelf("Three rooms").map;

        QVERIFY(ui().profile.maps().replace("b", withOnlyName(emptyField({6, 6}), "X")));
        QVERIFY(ui().profile.maps().remove("c"));
        ui().navigator.go(Place::Library);
        QCOMPARE(namesIn(shown().cards), "A, X");
        QCOMPARE(shown().cards.cardAt(0).map, first);
        QCOMPARE(ui().shelf("Three rooms").map, level);

        for (const char* name : {"P", "Q"}) { // Of one size, and within one tick of the clock.
            QVERIFY(ui().profile.packs().replace("three-rooms", {{.name = name}}));
            ui().navigator.reload();
            QCOMPARE(english(shown().title), name);
        }
    }

    void whatIsBrokenSaysWhyAndCanBeDeleted()
    {
        addMap("Whole");
        showRooms();
        overwrite(ui().profile.maps().folder() / "bad.snakemap", "####\n#>?#\n#..#\n####\n");
        overwrite(ui().profile.packs().folder() / "odd.snakepack", "snakepack 9\n");
        ui().navigator.go(Place::Library);
        QCOMPARE(namesIn(shown().cards), "bad, Whole");
        QVERIFY(joined(shown().facts).contains("line 2, column 3"));
        QVERIFY(!screens::pressButton(shown().cards.buttons, Key::Enter));
        press(Key::Delete);
        ui().shelf("odd");
        QVERIFY(english(shown().whenEmpty).contains("newer Snake"));
        pressOnShelf(Key::Delete);
        ui().shelf("Bin");
        QCOMPARE(namesIn(shown().cards), "odd.snakepack, bad.snakemap");
    }

    void aFolderThatCannotBeReadIsNamedWithTheCause()
    {
        overwrite(ui().profile.maps().folder(), "a file in the way");
        ui().navigator.go(Place::Library);
        QCOMPARE(shown().whenEmpty, listFiles(ui().profile.maps().folder()).error());
    }

    void anExportedMapImportsAgain()
    {
        addMap("Shared");
        ui().navigator.go(Place::Library);
        press(screens::kExportKey);
        ui().pickFile(ui().folder / "给你.snakemap");
        press(Key::Delete);
        QVERIFY(screens::pressButton(shown().buttons, screens::kImportKey));
        ui().pickFile(ui().folder / "给你.snakemap");
        ui().start();
        QCOMPARE(namesIn(shown().cards), "Shared");
    }
};

QTEST_APPLESS_MAIN(LibraryPageTest)
#include "library_page_test.moc"
