#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/formats/recording/recording_format.h"
#include "core/screens/hud/banners.h"
#include "core/screens/hud/panel.h"
#include "core/screens/pages/intake.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/replay_page.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "core/text/names.h"
#include "tests/core/screens/scripted_front_end.h"
#include "tests/support/languages.h"
#include "tests/support/sample_games.h"
#include "tests/support/sample_packs.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using screens::Place;

namespace {

namespace words = msg::packs;

void paste(ScriptedFrontEnd& ui, const std::string& text)
{
    ui.clipboard = Text(text);
    ui.navigator.go(Place::Library);
    screens::pressButton(ui.library().description().buttons, keyFor('V'));
}

void readEveryLevel(ScriptedFrontEnd& ui)
{
    while (ui.navigator.isReadingMaps()) {
        ui.navigator.readMoreMaps();
    }
}

/// On the page of its levels.
void addThreeRooms(ScriptedFrontEnd& ui)
{
    ui.navigator.start();
    paste(ui, threeRooms());
    ui.start();
}

} // namespace

class PackPagesTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedPackIsShownBeforeItIsKept()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        paste(ui, "Try this!\n```\n" + threeRooms() + "```");
        QCOMPARE(english(ui.shown<screens::FormSheet>().title), "Three rooms");
        const std::string facts = joined(ui.shown<screens::FormSheet>().facts);
        QVERIFY(facts.contains("3 levels · by 青竹") && facts.contains("Proved: 2 of 3"));
        QVERIFY(facts.contains("“Third” is not") && !facts.contains("line"));
        QVERIFY(!ui.profile.packs().open("three-rooms"));
        ui.start();
        QCOMPARE(ui.place(), Place::Library);

        const auto before = snapshotOf(ui.profile.packs().folder());
        paste(ui, threeRooms());
        QCOMPARE(ui.shown<screens::FormSheet>().startLabel, Text(words::kShow));
        ui.start();
        QCOMPARE(snapshotOf(ui.profile.packs().folder()), before);
    }

    void levelsArePlayedInOrderAndTheirStarsShowEverywhere()
    {
        ScriptedFrontEnd ui;
        addThreeRooms(ui);
        ui.playCard("First");
        const std::vector<Text> facts = bannerOf(ui.game().session())->facts;
        QCOMPARE(joined(facts), joined({Text("Go on")}));
        QCOMPARE(facts.front().in(kChinese), "直走");
        ui.play();
        ui.press(Key::Enter);
        ui.play();
        ui.navigator.back();
        QCOMPARE(ui.library().description().tally, msg::kStarCount(6, 9));
        QCOMPARE(english(ui.library().description().name), "3. Third");
        QCOMPARE(ui.card("Second").stars, 3);
        QCOMPARE(english(ui.card("Second").caption), "2");

        ui.playCard("Second");
        QCOMPARE(english(panelOf(ui.game().session()).at(1).label), "Best moves (3★)");
        ui.play();
        QVERIFY(joined(bannerOf(ui.game().session())->facts)
                    .contains("Your best: 3 of 3 stars in 2 moves"));

        ui.navigator.go(Place::Library);
        ui.shelf("Three rooms");
        readEveryLevel(ui);
        QCOMPARE(ui.shelf("Campaign").caption, msg::kStarCount(0, 120));
        QCOMPARE(ui.shelf("Three rooms").caption, msg::kStarCount(6, 9));
        QCOMPARE(english(ui.library().description().name), "3. Third");

        ui.navigator.go(Place::HighScores);
        const auto& board = ui.shown<screens::Scoreboard>();
        QCOMPARE(english(board.caption.name), "2. Second");
        QCOMPARE(english(board.caption.detail), "Three rooms");
        QCOMPARE(english(board.rows.at(0).textIn(columnsOf(Mode::Campaign)[3])), "2");

        QVERIFY(ui.profile.maps().add(readMap(laneLevel("Copy", 1)).map.value()));
        ui.navigator.go(Place::Library);
        readEveryLevel(ui);
        QCOMPARE(ui.card("Copy").stars, 3);
    }

    void aFriendsSolutionIsWatchedAndRacedOnlyAfterATry()
    {
        ScriptedFrontEnd ui;
        addThreeRooms(ui);
        ui.playCard("Second");
        QCOMPARE(ui.game().result().notes, std::vector{words::kProved(2)});
        QVERIFY(ui.game().result().buttons.empty());
        ui.play();
        ui.press(screens::kSolutionKey);
        auto& replay = dynamic_cast<screens::ReplayPage&>(ui.navigator.top());
        QCOMPARE(replay.session().recording().outcome.status, Status::Won);
        screens::pressButton(replay.buttons(), screens::kRaceKey);
        QVERIFY(ui.game().session().ghost() != nullptr);
        ui.play();
        ui.press(Key::Enter);
        QCOMPARE(ui.game().session().game().setup().map.info.name, "Third");
        QVERIFY(ui.game().result().notes.empty());
    }

    void aBuiltInLevelsSolutionIsOfferedOnlyAfterATry()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start(GameChoice{.mode = Mode::Campaign});
        QVERIFY(ui.game().result().buttons.empty());
        ui.play();
        ui.press(screens::kSolutionKey);
        QCOMPARE(ui.place(), Place::Replay);
    }

    void aNewerCopyIsOfferedAsAnUpdate()
    {
        for (const bool keepsBoth : {false, true}) {
            ScriptedFrontEnd ui;
            addThreeRooms(ui);
            const std::filesystem::path file = ui.folder / "newer.snakepack";
            overwrite(file, writePack(nextRevision(
                                ui.profile.packs().find("three-rooms").value(),
                                readPack(threeRooms() + laneLevel("Fourth", 4)).result().value())));
            ui.navigator.open(file);
            QCOMPARE(ui.shown<screens::FormSheet>().startLabel, Text(words::kUpdate));
            QVERIFY(joined(ui.shown<screens::FormSheet>().facts).contains("adds “Fourth”"));
            std::function(keepsBoth ? ui.shown<screens::FormSheet>().buttons.at(0).press
                                    : ui.shown<screens::FormSheet>().start)();
            QCOMPARE(ui.card("Fourth").stars, 0);
            QCOMPARE(ui.profile.packs().open("three-rooms")->size(), keepsBoth ? 3 : 4);
        }
    }

    void theLastLevelEndsWithTheStarsOfThePack()
    {
        ScriptedFrontEnd ui;
        addThreeRooms(ui);
        ui.playCard("Second");
        ui.play();
        QCOMPARE(bannerOf(ui.game().session())->feat, Feat::Stars);
        ui.press(Key::Enter);
        ui.play();
        const Banner finale = bannerOf(ui.game().session()).value();
        QCOMPARE(finale.feat, Feat::Finale);
        QCOMPARE(english(finale.title), "The end of “Three rooms”!");
        QVERIFY(joined(finale.facts).contains(english(msg::kStarCount(6, 9))));
    }

    void sharingAsksOnlyIfALevelIsUnproved()
    {
        ScriptedFrontEnd ui;
        addThreeRooms(ui);
        ui.clipboard = {};
        screens::pressButton(ui.library().description().shelves.buttons, keyFor('T'));
        QVERIFY(ui.clipboard.empty());
        ui.sayYes();
        QCOMPARE(english(ui.clipboard),
                 "```\n" + writePack(identified(readPack(threeRooms()).result().value()))
                     + "```\n");
    }

    void aPastedMapReplacesNothingAndIsAddedOnce()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        for (const int goal : {1, 1, 2}) {
            paste(ui, laneLevel("Gift", goal, "solution: 1.\n"));
            QCOMPARE(joined(ui.shown<screens::FormSheet>().facts).contains("Not proved"),
                     goal == 2);
            ui.start();
            QCOMPARE(ui.place(), Place::Library);
        }
        const Pack loose = ui.profile.packs().find(kLoosePackId).value();
        QCOMPARE(loose.maps.size(), 2U);
        QCOMPARE(writeMap(*ui.profile.maps().find("gift")), laneLevel("Gift", 1, "solution: 1.\n"));
        QCOMPARE(writeMap(*ui.profile.maps().find(ui.navigator.libraryPosition().map)),
                 laneLevel("Gift 2", 2));
    }

    void aPastedRecordingIsWatchedOrEntered()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        paste(ui, writeRecording(feastGame(3)));
        ui.start();
        QCOMPARE(ui.place(), Place::Replay);
        ui.navigator.back();
        screens::pressButton(ui.shown<screens::FormSheet>().buttons, screens::kImportKey);
        QCOMPARE(ui.shown<screens::Scoreboard>().rows.size(), 1U);
    }

    void anythingElseIsRefusedWithItsReason()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        for (const auto& [text, reason] :
             {std::pair<std::string, std::string>{"See you at eight", "no map, pack or recording"},
              {threeRooms() + "#...?......#", "map 3"},
              {"snakegame 1\n", "cut short"}}) {
            paste(ui, text);
            QCOMPARE(ui.place(), Place::Library);
            QVERIFY(english(ui.warnings.back()).contains(reason));
        }
    }

    void aLongPackShowsAtOnceAndCountsItsStarsLater()
    {
        ScriptedFrontEnd ui;
        const Pack pack{{.name = "Long"}, std::vector(81, readMap(laneLevel("L", 1)).map.value())};
        ui.navigator.start();
        ui.navigator.showPack(ui.profile.packs().add(pack).value());
        QVERIFY(!ui.navigator.catalogue().pack("long")->entries()[40].isRead);
        readEveryLevel(ui);
        const screens::Library& library = ui.library().description();
        QCOMPARE(library.tally, msg::kStarCount(0, 243));
        std::function(library.cards.select)(79);
        screens::pressButton(library.cards.buttons, Key::Enter);
        QCOMPARE(levelOf(ui.game().session().game().setup())->number, 80);
    }
};

QTEST_APPLESS_MAIN(PackPagesTest)
#include "pack_pages_test.moc"
