#include "core/analysis/solution.h"
#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/formats/recording/recording_format.h"
#include "core/library/pack_import.h"
#include "core/platform/files.h"
#include "core/text/unicode.h"
#include "tests/support/campaign.h"
#include "tests/support/drive_game.h"
#include "tests/support/languages.h"
#include "tests/support/sample_packs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/source_tree.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

using Relation = PackImport::Relation;

const std::string kEveryKey =
    "rivals: 1\ngear: 7\nlength: 2\nfoods: 3\ntime-limit: 90\ntwists: walls poison\n"
    "rival-strength: hard\nplayer-start: 2\nhint: Go on\nhint-zh: 直走\nsolution: 3.D4.\n";

Map mapOf(const std::string& text)
{
    return readMap(text).map.value();
}

Pack packOf(const std::string& text)
{
    return readPack(text).result().value();
}

std::string replaced(const std::string& text, const char* before, const char* after)
{
    return QString::fromStdString(text)
        .replace(QString::fromUtf8(before), QString::fromUtf8(after))
        .toStdString();
}

std::string firstWarningOf(const MapReading& reading)
{
    return reading.warnings.empty() ? "" : reading.warnings.front().located().in(Language::English);
}

std::unique_ptr<ActiveGame> passed(Profile& profile, const std::string& pack, int level)
{
    auto game =
        ActiveGame::start(profile, {.mode = Mode::Campaign, .level = level, .pack = pack}).value();
    advance(*game, 5);
    return game;
}

/// Returns the id that it has.
std::string imported(const PackLibrary& packs, const Pack& pack)
{
    PackImport import = PackImport::of(packs, pack, "x").value();
    return import.apply(import.defaultAction()).value();
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelsKeysBecomeItsRules()
    {
        const std::string text = laneLevel("All", 3, kEveryKey);
        QCOMPARE(firstWarningOf(readMap(text)), "");
        QCOMPARE(writeMap(mapOf(text)), text);
        const GameSetup setup =
            setupOn(mapOf(text), {.mode = Mode::Campaign, .gear = Gear(2)}).value();
        QCOMPARE(setup.rules, (Rules{.gear = Gear(7),
                                     .length = 2,
                                     .foods = 3,
                                     .snakes = 2,
                                     .goal = 3,
                                     .timeLimit = Milliseconds(90'000),
                                     .twists = {Twist::Walls, Twist::Poison}}));
        QCOMPARE(setup.controllers[1], ControllerKind::HardBot);
        QCOMPARE(Game(setup).snake().head(), (Cell{10, 3}));

        const GameSetup classic = setupOn(mapOf(text), {}).value();
        QCOMPARE(classic.rules, Rules());
        QCOMPARE(Game(classic).snake().head(), (Cell{10, 3}));
    }

    void eachNewKeyNeedsVersion2AndDoesNothingInVersion1()
    {
        for (const std::string_view line : linesOf(kEveryKey) | std::views::drop(1)) {
            const std::string text = laneLevel("One", 3, std::string(line) + '\n');
            QCOMPARE(writeMap(mapOf(text)), text);
            QCOMPARE(mapOf(replaced(text, "snakemap 2\n", "")), mapOf(text));

            const std::string old = replaced(text, "snakemap 2", "snakemap 1");
            QVERIFY(firstWarningOf(readMap(old)).contains("does nothing"));
            QVERIFY(isLosslessMap(old));
            Map map = mapOf(old);
            QCOMPARE(writeMap(map), old);
            map.info.otherFields.clear();
            QCOMPARE(map, mapOf(laneLevel("One", 3)));
        }
    }

    void aKeyThatDidNothingStaysSoWhenItsMapMovesToVersion2()
    {
        Map map = mapOf(replaced(laneLevel("One", 3, "Gear: 7\n"), "snakemap 2", "snakemap 1"));
        map.info.hint = "Go on";
        const MapInfo saved = mapOf(writeMap(map)).info;
        QVERIFY(!saved.gear);
        QCOMPARE(saved.otherFields, (std::vector<HeaderField>{{"old-Gear", "7"}}));
    }

    void aValueThatMakesNoSenseIsLeftOut()
    {
        for (const std::string line :
             {"gear: 12", "length: 0", "foods: many", "time-limit: 86401", "twists: walls fog",
              "rival-strength: person", "player-start: 3"}) {
            const MapReading reading = readMap(laneLevel("One", 3, line + '\n'));
            QVERIFY2(firstWarningOf(reading).contains("ignored"), line.c_str());
            QCOMPARE(writeMap(*reading.map), laneLevel("One", 3));
        }
    }

    void aSolutionIsCheckedByPlayingIt()
    {
        const Recording proof = proofOf(mapOf(laneLevel("One", 3, "solution: 9.\n"))).value();
        QCOMPARE(proof.outcome.ticks, 3);
        QCOMPARE(readRecording(writeRecording(proof)).value(), proof);
        QVERIFY(writeRecording(proof).starts_with("snakegame 1"));

        for (const std::string keys : {"solution: 2.\n", "solution: U9.\n", "solution: north\n"}) {
            MapReading reading = readMap(laneLevel("One", 3, keys));
            QVERIFY(!checkSolution(reading));
            QVERIFY(firstWarningOf(reading).starts_with("line 6: The solution does not pass"));
            QCOMPARE(writeMap(*reading.map), laneLevel("One", 3));
        }
        QVERIFY(!isProved(mapOf(replaced(laneLevel("One", 3, "solution: 9.\n"), "seed: 7\n", ""))));
    }

    void anEndlessSolutionIsCutShort()
    {
        // The rival is walled in, so that it is the limit that is tested and not its search.
        Map level{.info = {.goal = 9,
                           .seed = Seed{1},
                           .rivals = 1,
                           .rivalStrength = ControllerKind::HardBot,
                           .solution = "2000000000."},
                  .tiles = Tiles({256, 256})};
        for (const Cell cell : level.tiles.cells()) {
            level.tiles[cell] = cell.y == 0 ? Tile::floor() : Tile::wall();
        }
        level.tiles[{9, 0}] = Tile::start(Heading::Right);
        level.tiles[{9, 9}] = Tile::start(Heading::Right);
        level.info.goal = 200;
        QVERIFY(errorOf(proofOf(level)).contains("more moves than the limit of 381"));
    }

    void theSolutionsOfAPackShareTheirLimit()
    {
        const std::string endless =
            laneLevel("Endless", 9, "twists: peaceful\nsolution: 1000000.\n");
        PackReading reading = readPack(endless + endless + endless + endless
                                       + laneLevel("Honest", 3, "solution: 9.\n"));
        QCOMPARE(checkSolutions(reading), 1);
        QVERIFY(firstWarningOf(reading.maps[2]).contains("stops at move 1000000"));
        QVERIFY(firstWarningOf(reading.maps[3]).contains("more moves than the limit of 66"));
    }

    void aCleanPackIsWrittenAsItWasRead()
    {
        const PackReading reading = readPack(threeRooms());
        QCOMPARE(joined(reading.allWarnings()), "");
        QCOMPARE(writePack(reading.result().value()), threeRooms());
        QVERIFY(looksLikePack(threeRooms()) && !looksLikePack("snakemap\n" + laneLevel("One", 1)));
        QVERIFY(errorOf(readMap(threeRooms()).result()).contains("a pack"));
    }

    void everyUntidyFormGivesTheSamePack()
    {
        const std::string clean = threeRooms();
        const std::u16string wide = toUtf16("\uFEFF" + clean);
        for (const std::string& text :
             {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
              replaced(clean, "\n", " \n\n  "), "> " + replaced(clean, "\n", "\n> "),
              ">> " + replaced(clean, "\n", "\n>> "),
              "Try this\n```text\n" + clean + "```\nHave fun", "```" + clean + "```",
              replaced(clean, "snake", "SNAKE"), replaced(clean, "snake", "ｓｎａｋｅ"),
              replaced(replaced(clean, "#", "＃"), ": ", "："),
              replaced(clean, "snake", "\uFEFFsnake"), replaced(clean, "\n\n", "\n"),
              std::string(reinterpret_cast<const char*>(wide.data()), 2 * wide.size())}) {
            const Result<Pack> pack = readPack(text).result();
            QVERIFY2(looksLikePack(text) && pack == packOf(clean), (errorOf(pack) + text).c_str());
        }
    }

    void mapsOneAfterAnotherAreAPack()
    {
        const Pack pack = packOf(replaced(laneLevel("A", 1), "snakemap 1\n", "") + laneLevel("B", 2)
                                 + laneLevel("C", 3));
        QCOMPARE(pack, (Pack{{},
                             {mapOf(laneLevel("A", 1)), mapOf(laneLevel("B", 2)),
                              mapOf(laneLevel("C", 3))}}));
    }

    void aRefusalNamesItsCauseAndItsPlace()
    {
        const auto refusal = [](const std::string& text) {
            return errorOf(readPack(text).result("f"));
        };
        QVERIFY(refusal(threeRooms() + "#....?.....#\n")
                    .starts_with("f, line 45, column 6: map 3: Unknown character"));
        QVERIFY(refusal(threeRooms() + "snakemap 4\n").contains("map 4: This map is in version 4"));
        QVERIFY(refusal(threeRooms() + threeRooms()).starts_with("f, line 45: A second pack"));
        QVERIFY(
            refusal(replaced(threeRooms(), "snakepack 1", "snakepack 2")).contains("newer Snake"));
        QVERIFY(refusal("snakepack 1\n").contains("no maps"));
        QVERIFY(refusal("snakepack 1\n" + replaced(laneLevel("A", 1), "snakemap 1", ""))
                    .contains("this one has none"));
        QVERIFY(refusal(std::string(kMaxPackBytes + 1, '\n')).contains("16 MiB"));
        QVERIFY(refusal(threeRooms() + std::string(kMaxMapBytes, '#'))
                    .contains("map 3: The file is larger"));
    }

    void fiveHundredMapsOpenWithoutBeingReadAndOneMoreIsRefused()
    {
        std::string text = "snakepack 1\n";
        for (int number = 0; number < kMaxPackMaps; ++number) {
            text += laneLevel("L", 1);
        }
        QVERIFY(!outlinePack(text + laneLevel("L", 1)));
        const ScratchFolder folder;
        const PackLibrary packs(folder.path());
        QVERIFY(makeFolder(packs.folder()) && writeFile(packs.folder() / "long.snakepack", text));
        LevelList pack = packs.open("long").value();
        QVERIFY(pack.map(kMaxPackMaps));
        QVERIFY(!pack.entries().front().isRead);
    }

    void importingAddsOnceAndANewerCopyKeepsTheStarsOfUnchangedLevels()
    {
        const ScratchFolder folder;
        Profile profile(folder.path());
        const PackLibrary& packs = profile.packs();
        Pack pack = packOf(threeRooms());
        const std::string id = imported(packs, pack);
        QCOMPARE(id, "three-rooms");
        QCOMPARE(PackImport::of(packs, pack, "x")->relation(), Relation::Same);
        QCOMPARE(PackImport::of(packs, {{}, pack.maps}, "x")->relation(), Relation::Same);
        for (const int level : {1, 2, 3}) {
            passed(profile, id, level);
        }
        QCOMPARE(starsInPack(profile, id), 9);

        pack.maps[0].info.name = "Renamed";
        pack.maps[1].info.foods = 2;
        std::ranges::reverse(pack.maps);
        pack = nextRevision(packOf(threeRooms()), pack);
        QCOMPARE(imported(packs, pack), id);
        QCOMPARE(packs.find(id).value(), pack);
        QCOMPARE(starsInPack(profile, id), 6);
        QCOMPARE(profile.progress().levels().of(pack.maps[0]), (LevelRecord{3, 3}));

        pack.info = {.name = pack.info.name, .author = "Someone else"};
        QCOMPARE(imported(packs, pack), "three-rooms-2");
        QVERIFY(packs.remove(id) && !packs.open(id) && !packs.remove("campaign"));
        QCOMPARE(packs.bin().list().size(), 2U);
        QCOMPARE(starsInPack(profile, "three-rooms-2"), 6);
        pack.info.name = "Campaign";
        QCOMPARE(packs.add(pack).value(), "campaign-2");
    }

    void levelsLeadOnAndAreNamedAfterTheirPack()
    {
        const ScratchFolder folder;
        Profile profile(folder.path());
        Pack pack = packOf(threeRooms());
        pack.info.nameTranslations = {{"zh", "三间房"}};
        pack.maps[2].info.goal.reset();
        pack.maps.push_back(pack.maps[0]);
        const std::string id = profile.packs().add(pack).value();
        profile.rememberChoice({.mode = Mode::Dash});

        auto game = passed(profile, id, 1)->next(Request::NextLevel).value();
        advance(*game, 1);
        QVERIFY(game->proof() && game->leave());
        const KeptGame kept = profile.keptGames().at(0);
        QCOMPARE(kept.title.in(Language::English), "Three rooms · Level 2 · Second");
        QVERIFY(kept.title.in(kChinese).starts_with("三间房"));

        game = ActiveGame::load(profile, kept).value();
        advance(*game, 1);
        QVERIFY(game->placing());
        game = game->next(Request::NextLevel).value();
        QCOMPARE(game->recording().setup.mode, Mode::Dash);
        game = game->next(Request::NextLevel).value();
        QCOMPARE(levelOf(game->recording().setup)->number, 4);
        QCOMPARE(game->recording().setup.rules.gear, Gear());
    }

    void anyPackMayHaveChapters()
    {
        const ScratchFolder folder;
        const PackLibrary packs(folder.path());
        const Pack pack = packOf(replaced(
            threeRooms(),
            "author:", "chapter-3: Last | The end.\nchapter-2: Wall\nchapter-4: None\nauthor:"));
        std::string chapters;
        for (const auto& [levels, name, note] : packs.open(packs.add(pack).value())->chapters()) {
            chapters += std::to_string(levels.min) + '-' + std::to_string(levels.max) + ' '
                        + name.in(kChinese) + '/' + note.in(Language::English) + ';';
        }
        QCOMPARE(chapters, "1-1 /;2-2 Wall/;3-3 Last/The end.;");
    }

    void theLooseLevelsAreAPack()
    {
        const ScratchFolder folder;
        Profile profile(folder.path());
        QVERIFY(profile.packs().list().back().id != kLoosePackId);
        QVERIFY(profile.maps().add(mapOf(laneLevel("A", 1)))
                && profile.maps().add(emptyField({5, 5}))
                && profile.maps().add(mapOf(laneLevel("B", 2))));
        QCOMPARE(profile.packs().list().back().pack->size(), 2);
        advance(*ActiveGame::start(profile, {.mode = Mode::Campaign, .map = "b"}).value(), 2);
        QCOMPARE(starsInPack(profile, "mine"), 3);
        QCOMPARE(passed(profile, "mine", 1)
                     ->next(Request::NextLevel)
                     .value()
                     ->recording()
                     .setup.map.info.name,
                 "B");
    }

    void starsEarnedWithTheReleaseAreKeptInAnyPack()
    {
        const ScratchFolder folder;
        std::filesystem::copy(sourcePath("tests/golden/v1-data-folder"), folder / "data",
                              std::filesystem::copy_options::recursive);
        const Profile profile(folder / "data");
        QCOMPARE(starsInPack(profile, "campaign"), 3);
        const LevelRecord record = profile.progress().levels().of(*campaignLevel(1));
        QVERIFY(record.stars == 3 && record.moves > 0);
        QCOMPARE(
            starsInPack(profile,
                        profile.packs().add({{.name = "Best of"}, {*campaignLevel(1)}}).value()),
            3);
    }

    void everyLevelOfEveryBuiltInPackIsProved()
    {
        const ScratchFolder folder;
        for (PackLibrary::Entry& entry : PackLibrary(folder.path()).list()) {
            const Pack pack = entry.pack.value().whole().value();
            QVERIFY2(std::ranges::all_of(pack.maps, isProved), entry.id.c_str());
        }
    }

    void aLevelsKeyNeverChanges()
    {
        QCOMPARE(std::to_underlying(levelKeyOf(mapOf(laneLevel("All", 3, kEveryKey)))),
                 9329850235936170093U);
    }
};

QTEST_APPLESS_MAIN(PackTest)
#include "pack_test.moc"
