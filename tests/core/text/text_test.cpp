#include "core/storage/campaign.h"
#include "core/storage/map_library.h"
#include "core/text/catalogue.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"

#include <QTest>

using namespace snake;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void aPluralFollowsItsNumber()
    {
        QCOMPARE(msg::kNumberOfFoods(0).in(Language::English), "0 foods");
        QCOMPARE(msg::kNumberOfFoods(1).in(Language::English), "1 food");
        QCOMPARE(msg::kNumberOfFoods(2).in(Language::English), "2 foods");
        QCOMPARE(msg::kNumberOfFoods(2).in(Language::Chinese), "2 个食物");
        constexpr Message kAte = plural("%1 ate %2 fig in %3", "%1 ate %2 figs in %3");
        QCOMPARE(kAte("7", 1, 5).in(Language::English), "7 ate 1 fig in 5");
        QCOMPARE(kAte.countedBy(3)(1, 1, 5).in(Language::English), "1 ate 1 figs in 5");
    }

    void aContextTellsTwoSensesApart()
    {
        QCOMPARE(msg::kPlay.in(Language::Chinese), "开始游戏");
        QCOMPARE(message("a replay", "Play").in(Language::Chinese), "播放");
        QCOMPARE(message("a replay", "Play").in(Language::English), "Play");
    }

    void whatIsNotTranslatedIsEnglish()
    {
        QCOMPARE(message("Untranslated %1")(msg::kSnake).in(Language::Chinese),
                 "Untranslated 贪吃蛇");
        QCOMPARE(plural("%1 fig", "%1 figs")(2).in(Language::Chinese), "2 figs");
        QCOMPARE(message("\uFFFD").in(Language::Chinese), "\uFFFD"); // After every entry.
    }

    void aTextOwnsItsWordsAndComparesByThem()
    {
        const Text text =
            msg::kPair(std::string("a name too long for a short string, %2"), msg::kSnake);
        const std::string& english = text.in(Language::English);
        const std::string_view chinese = text.in(Language::Chinese);
        QCOMPARE(&text.in(Language::English), &english);
        QCOMPARE(english, "a name too long for a short string, %2 · Snake");
        QVERIFY(chinese.ends_with("%2 · 贪吃蛇"));

        QVERIFY(msg::kNumberOfFoods(2) == msg::kNumberOfFoods(2));
        QVERIFY(msg::kNumberOfFoods(2) != msg::kNumberOfFoods(3));
        QVERIFY(Text("Snake") != msg::kSnake);
        QVERIFY(Text("") == Text() && Text().empty());
        QCOMPARE(Text("a", "").in(Language::Chinese), "a");
        QCOMPARE(Text("a", "甲").in(Language::Chinese), "甲");
    }

    void everyLanguageHasACodeANameAndALocale()
    {
        QCOMPARE(codeOf(Language::Chinese), "zh");
        QCOMPARE(nativeNameOf(Language::Chinese), "中文");
        QCOMPARE(nativeNameOf(Language::English), "English");
        for (const Language language : kLanguages) {
            const std::string code(codeOf(language));
            QVERIFY(languageWithCode(code) == language);
            QVERIFY(preferredLanguage(code + ".UTF-8", ':') == language);
        }
        QCOMPARE(preferredLanguage("zh-SG", ':'), Language::Chinese);
        QCOMPARE(preferredLanguage("zha_CN", ':'), Language::English);
    }

    void theFirstPreferenceThatIsSpokenCounts()
    {
        using namespace std::string_view_literals;
        QCOMPARE(preferredLanguage("xx:zh_CN.UTF-8:en", ':'), Language::Chinese);
        QCOMPARE(preferredLanguage("en_GB:zh", ':'), Language::English);
        QCOMPARE(preferredLanguage("xx:C:zh", ':'), Language::English);
        QCOMPARE(preferredLanguage("xx:yy", ':'), Language::English);
        QCOMPARE(preferredLanguage("", ':'), Language::English);
        QCOMPARE(preferredLanguage("xx-XX\0zh-CN\0en-US\0\0"sv, '\0'), Language::Chinese);
    }

    void chineseGoesByItsScript()
    {
        const Language traditional = languageWithCode("zh_TW").value_or(Language::Chinese);
        for (const char* locale :
             {"zh-Hant", "zh-Hant-CN", "zh-TW", "zh_HK.UTF-8", "zh-MO", "zh_TW@radical"}) {
            QVERIFY2(preferredLanguage(locale, ':') == traditional, locale);
        }
        for (const char* locale : {"zh", "zh-Hans", "zh-Hans-TW", "zh-Hans-HK", "zh_SG"}) {
            QVERIFY2(preferredLanguage(locale, ':') == Language::Chinese, locale);
        }
    }

    void theCatalogueNamesBuiltInMapsAsTheirFilesDo()
    {
        const auto agrees = [](const MapInfo& info) {
            return catalogueOf(Language::Chinese).find("map name", info.name) == info.chineseName;
        };
        for (const std::string_view id : builtInMapIds()) {
            QVERIFY(agrees(builtInMap(id).value().info));
        }
        for (int level = 1; level <= kCampaignLevels.max; ++level) {
            QVERIFY(agrees(campaignLevel(level).value().info));
        }
    }

    void aPlayersMapIsNamedByItsOwnLines()
    {
        QCOMPARE(nameOf(MapInfo{.name = "Classic"}).in(Language::Chinese), "Classic");
        for (const Language language : kLanguages.subspan(1)) {
            const MapInfo info{.name = "Mine",
                               .otherFields = {{"Name-" + std::string(codeOf(language)), "Own"}}};
            QCOMPARE(nameOf(info).in(language), "Own");
            QCOMPARE(nameOf(info).in(Language::English), "Mine");
        }
        const Text both = nameOf(MapInfo{.name = "Mine", .chineseName = "我的"});
        QCOMPARE(both.in(languageWithCode("zh_TW").value()), "我的");
        QCOMPARE(both.in(languageWithCode("ja").value()), "Mine");
    }
};

QTEST_APPLESS_MAIN(TextTest)
#include "text_test.moc"
