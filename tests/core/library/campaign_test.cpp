#include "core/ai/bot_controllers.h"
#include "core/ai/solver/difficulty.h"
#include "core/analysis/solution.h"
#include "core/library/pack_library.h"
#include "core/library/prepare_game.h"
#include "core/model/map_check.h"
#include "core/platform/files.h"
#include "core/text/unicode.h"
#include "tests/support/campaign.h"
#include "tests/support/languages.h"
#include "tests/support/source_tree.h"

#include <QTest>

#include <algorithm>
#include <set>

using namespace snake;
using namespace snake::test;

namespace {

Pack twistsPack()
{
    return PackLibrary({}).find("twists").value();
}

/// `U` `D` `L` `R` press a key, and `12.` is twelve ticks.
void playAgainstRivals(Game& game, std::string_view script)
{
    BotControllers rivals(game.setup());
    int ticks = 0;
    for (const char symbol : script) {
        if (const std::size_t key = std::string_view("URDL").find(symbol);
            key != std::string::npos) {
            game.press(inputFor(kHeadings.at(key)));
        } else if (symbol != '.') {
            ticks = 10 * ticks + (symbol - '0');
        } else {
            for (; ticks > 0; --ticks) {
                rivals.steer(game);
                game.tick();
            }
        }
    }
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

    static void addLevelRows()
    {
        QTest::addColumn<int>("number");
        for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
            QTest::addRow("level %d", number) << number;
        }
    }

private slots:
    void eachLevelIsCleanAndFitsATerminal_data() { addLevelRows(); }

    void eachLevelIsCleanAndFitsATerminal()
    {
        QFETCH(int, number);
        const Map level = campaignPack().map(number).value();
        QCOMPARE(starsEarned(level.info, proofOf(level).value().outcome), 3);
        QVERIFY(campaignPack().level(number).read().warnings.empty());
        QVERIFY(fitsATerminal(level));
        QVERIFY(level.info.goal && level.info.seed && level.info.stars);
        QVERIFY(level.info.stars->threeStars < level.info.stars->twoStars);
    }

    void eachLevelCanBePassedWithThreeStars_data() { addLevelRows(); }

    // After a change to a level or to the easy bot, see docs/dev/bots.md to find solutions again.
    void eachLevelCanBePassedWithThreeStars()
    {
        QFETCH(int, number);
        const std::string solutions =
            decodeText(*readFile(sourcePath("tests/golden/campaign-solutions.txt"), kMaxMapBytes))
                .utf8;
        Game game(setupOn(*campaignLevel(number), {.mode = Mode::Campaign}).value());
        playAgainstRivals(game, linesOf(solutions).at(static_cast<std::size_t>(number - 1)));
        QCOMPARE(starsEarned(game.setup().map.info, outcomeOf(game)), 3);
    }

    void eachLevelHasItsOwnTwoNames()
    {
        std::set<std::string> names{""};
        for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
            const MapInfo info = campaignLevel(number)->info;
            QVERIFY(names.insert(info.name).second
                    && names.insert(info.nameTranslations.in("zh")).second);
        }
    }

    void theCampaignIsACleanPackWhoseWorldsAreTranslated()
    {
        LevelList campaign = campaignPack();
        const std::string file =
            readFile(sourcePath("resources/packs/campaign.snakepack"), kMaxPackBytes).value();
        QCOMPARE(writePack(campaign.whole().value()), file);
        QVERIFY(readPack(file).allWarnings().empty());
        QCOMPARE(campaign.size(), kCampaignLevels.max);
        QCOMPARE(campaign.chapters().size(), 5U);
        for (const Chapter& world : campaign.chapters()) {
            QVERIFY(world.name.in(kChinese) != world.name.in(Language::English));
            QVERIFY(world.note.in(kChinese) != world.note.in(Language::English));
        }
    }

    void noIdeaComesBeforeItsWorld()
    {
        const std::vector<Chapter> worlds = campaignPack().chapters();
        QCOMPARE(worlds.back().levels.max, kCampaignLevels.max);
        for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
            const Map level = *campaignLevel(number);
            const auto bringsIn = [&](const Chapter& world, bool isUsed) {
                return number > world.levels.max || isUsed == world.levels.contains(number);
            };
            QVERIFY2(bringsIn(worlds[1], !hasBorder(level.tiles))
                         && bringsIn(worlds[2], checkMap(level.tiles).portalPairs > 0)
                         && bringsIn(worlds[4], level.info.rivals > 0),
                     level.info.name.c_str());
        }
    }

    void thereAreNoOtherLevels()
    {
        QVERIFY(!campaignLevel(kCampaignLevels.min - 1));
        QVERIFY(!campaignLevel(kCampaignLevels.max + 1));
    }

    void theTwistsPackIsACleanFileWithAPairForEachTwist()
    {
        const Pack pack = twistsPack();
        QCOMPARE(writePack(pack),
                 *readFile(sourcePath("resources/packs/twists.snakepack"), kMaxPackBytes));
        QCOMPARE(pack.maps.size(), 2 * enumCount<Twist>());
        for (const Twist twist : kEnumerators<Twist>) {
            const auto pair = std::ranges::search_n(pack.maps, 2, Twists{twist}, {},
                                                    [](const Map& map) { return map.info.twists; });
            QVERIFY2(!pair.empty(), std::string(kTwistIds[twist]).c_str());
        }
    }

    void eachTwistLevelHasItsWordsFitsATerminalAndGivesThreeStars()
    {
        for (const Map& level : twistsPack().maps) {
            const MapInfo& info = level.info;
            const char* name = info.name.c_str();
            QVERIFY2(!info.nameTranslations.in("zh").empty() && !info.hint.empty()
                         && !info.hintTranslations.in("zh").empty(),
                     name);
            QVERIFY2(fitsATerminal(level), name);
            QVERIFY2(info.stars && starsEarned(info, proofOf(level).value().outcome) == 3, name);
        }
    }

    void eachPairOfTwistLevelsGetsHarderAndIsHarderThanTheLast()
    {
        int lastLesson = kSlowTries + 1;
        int lastTrial = kSlowTries + 1;
        const auto passesOf = [](const Map& level) {
            return static_cast<int>(
                difficultyOf(setupOn(level, {.mode = Mode::Campaign}).value()).passes.size());
        };
        const std::vector<Map> levels = twistsPack().maps;
        for (std::size_t first = 0; first < levels.size(); first += 2) {
            const int lesson = passesOf(levels[first]);
            const int trial = passesOf(levels.at(first + 1));
            QVERIFY2(trial < lesson && lesson < lastLesson && trial < lastTrial,
                     levels[first].info.name.c_str());
            lastLesson = lesson;
            lastTrial = trial;
        }
    }
};

QTEST_APPLESS_MAIN(CampaignTest)
#include "campaign_test.moc"
