#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/profile/results.h"
#include "core/screens/pages/intake.h"
#include "core/screens/pages/pages.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/common.h"
#include "tests/core/screens/scripted_front_end.h"
#include "tests/support/languages.h"
#include "tests/support/sample_packs.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using screens::Place;

namespace {

/// Someone who has the pack of three rooms.
struct Player {
    explicit Player(const std::string& pack = threeRooms())
    {
        ui.navigator.start();
        screens::takeInText(ui.navigator, pack);
        ui.start();
    }

    void pass(int level)
    {
        ui.navigator.play({.mode = Mode::Campaign, .level = level, .pack = "three-rooms"});
        ui.play();
    }

    std::string results(const std::string& name)
    {
        screens::copyResults(ui.navigator, "three-rooms");
        ui.type(name);
        return english(ui.clipboard);
    }

    [[nodiscard]] std::vector<std::string> friendsOnLevel(int number) const
    {
        std::vector<std::string> names;
        for (const StoredGame& game :
             friendsOn(ui.profile.packs().open("three-rooms")->map(number).value(), ui.profile,
                       ui.profile.progress().levels())) {
            names.push_back(game.player);
        }
        return names;
    }

    ScriptedFrontEnd ui;
};

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewNameDoesNotMakeThePlayerTheirOwnRival()
    {
        Player player;
        for (const char* name : {"Alex", "Alexandra"}) {
            player.ui.profile.changeSettings(
                [&](Settings& settings) { settings.playerName = name; });
            player.pass(1);
        }
        QVERIFY(player.friendsOnLevel(1).empty());
    }

    void aRaceOffersTheSolutionAndTheAutopilotsPassIsNoResult()
    {
        Player player;
        const auto offers = [&](const char* label) {
            return std::ranges::any_of(player.ui.game().result().buttons, [&](const auto& button) {
                return english(button.label) == label;
            });
        };
        player.pass(2);
        player.ui.navigator.race(player.ui.profile.scores().allGames().at(0).file);
        player.ui.play();
        QVERIFY(offers("Watch the solution") && offers("Copy result"));
        player.ui.navigator.play(
            {.mode = Mode::Campaign, .autopilot = true, .pack = "three-rooms"});
        player.ui.play();
        QCOMPARE(player.ui.game().session().phase(), Phase::Over);
        QVERIFY(!offers("Copy result"));
    }

    void theHighScoresNameALevelAsTheLibraryDoes()
    {
        Player player;
        player.pass(1);
        LibraryEditor& library = player.ui.navigator.library();
        const Map first = player.ui.profile.packs().find("three-rooms").value().maps.front();
        const auto moved =
            library.move({.pack = "three-rooms", .level = std::make_shared<Map>(first)}, 2);
        QVERIFY(library.rename(moved.value(), "Last", Language::English));
        QVERIFY(library.rename({.pack = "three-rooms"}, "Rooms", Language::English));
        player.ui.navigator.go(Place::HighScores);
        const Caption& caption = player.ui.shown<screens::Scoreboard>().caption;
        QCOMPARE(english(caption.name) + '|' + english(caption.detail), "3. Last|Rooms");
    }

    void aPuzzleWithNoSeedHasRanks()
    {
        Player maker(
            "snakepack 1\nname: Three rooms\n\nsnakemap 3\nname: Out\nlength: 2\nfoods: 0\n\n"
            "#######\n#.>..@#\n#.....#\n#######\n");
        maker.pass(1);
        maker.ui.navigator.go(Place::HighScores);
        QVERIFY(maker.ui.shown<screens::Scoreboard>().rows.at(0).hasRank());
    }

    void aCopySaysWhatItIsAndHowLong()
    {
        ScriptedFrontEnd ui;
        const Map map = readMap(laneLevel("Gift", 1, "solution: 1.\n")).map.value();
        screens::copyForChat(screens::outletOf(ui), map);
        const QString copied = QString::fromStdString(english(ui.clipboard));
        QVERIFY(copied.startsWith("Map · Gift. Paste this into Snake:\nSnkZ1M"));
        QVERIFY(readMap(english(ui.clipboard)).map == map);
        QVERIFY(joined(ui.remarks).contains(std::to_string(copied.size()) + " characters"));

        screens::copyAsText(screens::outletOf(ui), map);
        QCOMPARE(english(ui.clipboard), "```\n" + writeMarkedMap(map) + "```\n");
    }

    void aPackThatIsTooLongIsOfferedAsAFile()
    {
        ScriptedFrontEnd ui;
        const Pack pack = ui.profile.packs().find("twists").value();
        screens::copyForChat(screens::outletOf(ui), pack);
        QVERIFY(readPack(english(ui.clipboard)).result() == forSharing(pack));
        ui.sayYes();
        ui.pickFile(ui.folder / "sent.snakepack");
        QCOMPARE(contentOf(ui.folder / "sent.snakepack"), writePack(forSharing(pack)));
    }

    void aFriendsResultsAreShownAndThenEnteredBesideTheMakersOwn()
    {
        Player maker;
        Player ann;
        maker.pass(1);
        ann.pass(1);
        ann.pass(2);
        screens::takeInText(maker.ui.navigator, ann.results("Ann"));
        QCOMPARE(joined(maker.ui.shown<screens::FormSheet>().facts),
                 "Level 1 · First: 3 of 3 stars in 1 move\n"
                 "Level 2 · Second: 3 of 3 stars in 2 moves\n");
        QVERIFY(maker.friendsOnLevel(1).empty());
        maker.ui.start();
        QCOMPARE(maker.friendsOnLevel(1), std::vector<std::string>{"Ann"});
        QCOMPARE(maker.friendsOnLevel(2), std::vector<std::string>{"Ann"});
        QVERIFY(ann.friendsOnLevel(1).empty());

        Player bob;
        bob.pass(1);
        screens::takeInText(maker.ui.navigator, bob.results("Bob"));
        maker.ui.start();
        const auto shown = [&] { return maker.ui.library().description(); };
        shown().cards.select(0);
        QVERIFY(english(shown().cards.cardAt(0).caption).starts_with("1 · "));
        QCOMPARE(english(shown().cards.cardAt(1).caption), "Ann 2");
        QVERIFY(joined(shown().facts).contains("Ann ★★★ 1 move"));
        QVERIFY(joined(shown().facts).contains("Bob ★★★ 1 move"));
        const std::vector<screens::Button> buttons = shown().cards.buttons;
        const auto race = std::ranges::find(buttons, "Race Bob", [](const screens::Button& button) {
            return english(button.label);
        });
        QVERIFY(race != buttons.end());
        race->press();
        QCOMPARE(maker.ui.game().session().targets().ghost->player, "Bob");
    }

    void resultsInAFileAreOpenedOrImportedAndAChangedLevelIsNamed()
    {
        Player ann;
        ann.pass(1);
        ann.pass(2);
        Player maker(QByteArray(threeRooms().c_str()).replace("gear: 7", "gear: 8").toStdString());
        const std::filesystem::path file = maker.ui.folder / "ann.snakegame";
        overwrite(file, ann.results("Ann"));
        for (const auto take : {&screens::Navigator::open, &screens::Navigator::importGame}) {
            (maker.ui.navigator.*take)(file);
            QCOMPARE(english(maker.ui.shown<screens::FormSheet>().facts.at(0)),
                     "Level 2 · Second: left out, since the level has changed");
            maker.ui.start();
        }
        QCOMPARE(maker.ui.profile.scores().allGames().size(), 1U);
    }

    void aGameIsCopiedAtItsEndOrFromItsRowAndThenWatchedOrRaced()
    {
        Player ann;
        ann.pass(2);
        ann.ui.press(keyFor('C'));
        const std::string copied = english(std::exchange(ann.ui.clipboard, {}));
        QVERIFY(copied.starts_with("Player · Three rooms · Level 2 · Second · 2 moves. Paste"));
        ann.ui.navigator.go(Place::HighScores);
        const screens::Scoreboard board = ann.ui.shown<screens::Scoreboard>();
        std::ranges::find(board.rowButtons, screens::kShareKey,
                          &screens::Scoreboard::RowButton::key)
            ->press(board.rows.at(0).game);
        QCOMPARE(english(ann.ui.clipboard), copied);

        ScriptedFrontEnd ui;
        ui.navigator.start();
        screens::takeInText(ui.navigator, copied);
        ui.start();
        QCOMPARE(ui.place(), Place::Replay);
        ui.navigator.back();
        screens::pressButton(ui.shown<screens::FormSheet>().buttons, screens::kRaceKey);
        QVERIFY(ui.game().session().ghost() != nullptr);
    }

    void aPastedLevelDoesNotGiveItsSolutionAway()
    {
        ScriptedFrontEnd ui;
        ui.navigator.start();
        screens::takeInText(ui.navigator, laneLevel("Gift", 1, "solution: 1.\n"));
        QVERIFY(joined(ui.shown<screens::FormSheet>().facts).contains("Proved"));
        QVERIFY(
            !screens::pressButton(ui.shown<screens::FormSheet>().buttons, screens::kSolutionKey));
    }
};

QTEST_APPLESS_MAIN(SharingTest)
#include "sharing_test.moc"
