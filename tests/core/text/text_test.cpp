#include "core/library/map_library.h"
#include "core/text/catalogue.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"
#include "core/text/unicode.h"
#include "tests/support/campaign.h"
#include "tests/support/languages.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void aPluralFollowsItsNumber()
    {
        QCOMPARE(msg::kNumberOfFoods(0).in(Language::English), "0 foods");
        QCOMPARE(msg::kNumberOfFoods(1).in(Language::English), "1 food");
        QCOMPARE(msg::kNumberOfFoods(2).in(Language::English), "2 foods");
        QCOMPARE(msg::kNumberOfFoods(2).in(kChinese), "2 个食物");
        constexpr Message kAte = plural("%1 ate %2 fig in %3", "%1 ate %2 figs in %3");
        QCOMPARE(kAte("7", 1, 5).in(Language::English), "7 ate 1 fig in 5");
        QCOMPARE(kAte.countedBy(3)(1, 1, 5).in(Language::English), "1 ate 1 figs in 5");
    }

    void aContextTellsTwoSensesApart()
    {
        QCOMPARE(msg::kPlay.in(kChinese), "开始游戏");
        QCOMPARE(message("a replay", "Play").in(kChinese), "播放");
        QCOMPARE(message("a replay", "Play").in(Language::English), "Play");
    }

    void whatIsNotTranslatedIsEnglish()
    {
        QCOMPARE(message("Untranslated %1")(msg::kSnake).in(kChinese), "Untranslated 贪吃蛇");
        QCOMPARE(plural("%1 fig", "%1 figs")(2).in(kChinese), "2 figs");
        QCOMPARE(message("\uFFFD").in(kChinese), "\uFFFD"); // After every entry.
    }

    void aTextOwnsItsWordsAndComparesByThem()
    {
        const Text text =
            msg::kPair(std::string("a name too long for a short string, %2"), msg::kSnake);
        const std::string& english = text.in(Language::English);
        const std::string_view chinese = text.in(kChinese);
        QCOMPARE(&text.in(Language::English), &english);
        QCOMPARE(english, "a name too long for a short string, %2 · Snake");
        QVERIFY(chinese.ends_with("%2 · 贪吃蛇"));

        QVERIFY(msg::kNumberOfFoods(2) == msg::kNumberOfFoods(2));
        QVERIFY(msg::kNumberOfFoods(2) != msg::kNumberOfFoods(3));
        QVERIFY(Text("Snake") != msg::kSnake);
        QVERIFY(Text("") == Text() && Text().empty());
    }

    void everyLanguageHasACodeANameAndALocale()
    {
        QCOMPARE(codeOf(kChinese), "zh");
        QCOMPARE(nativeNameOf(kChinese), "中文");
        QCOMPARE(nativeNameOf(Language::English), "English");
        for (const Language language : kLanguages) {
            const std::string code(codeOf(language));
            QVERIFY(languageWithCode(code) == language);
            QVERIFY(preferredLanguage(code + ".UTF-8", ':') == language);
        }
        QCOMPARE(preferredLanguage("zh-SG", ':'), kChinese);
        QCOMPARE(preferredLanguage("zha_CN", ':'), Language::English);
    }

    void theFirstPreferenceThatIsSpokenCounts()
    {
        using namespace std::string_view_literals;
        QCOMPARE(preferredLanguage("xx:zh_CN.UTF-8:en", ':'), kChinese);
        QCOMPARE(preferredLanguage("en_GB:zh", ':'), Language::English);
        QCOMPARE(preferredLanguage("xx:C:zh", ':'), Language::English);
        QCOMPARE(preferredLanguage("xx:yy", ':'), Language::English);
        QCOMPARE(preferredLanguage("", ':'), Language::English);
        QCOMPARE(preferredLanguage("xx-XX\0zh-CN\0en-US\0\0"sv, '\0'), kChinese);
    }

    void chineseGoesByItsScript()
    {
        const Language traditional = languageWithCode("zh_TW").value_or(kChinese);
        for (const char* locale :
             {"zh-Hant", "zh-Hant-CN", "zh-TW", "zh_HK.UTF-8", "zh-MO", "zh_TW@radical"}) {
            QVERIFY2(preferredLanguage(locale, ':') == traditional, locale);
        }
        for (const char* locale : {"zh", "zh-Hans", "zh-Hans-TW", "zh-Hans-HK", "zh_SG"}) {
            QVERIFY2(preferredLanguage(locale, ':') == kChinese, locale);
        }
    }

    void theCatalogueNamesBuiltInMapsAsTheirFilesDo()
    {
        const auto agrees = [](const MapInfo& info) {
            return catalogueOf(kChinese).find("map name", info.name)
                   == info.nameTranslations.in("zh");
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
        QCOMPARE(nameOf(MapInfo{.name = "Classic"}).in(kChinese), "Classic");
        for (const Language language : kLanguages.subspan(1)) {
            const MapInfo info{.name = "Mine",
                               .nameTranslations = {{asciiLowered(codeOf(language)), "Own"}}};
            QCOMPARE(nameOf(info).in(language), "Own");
            QCOMPARE(nameOf(info).in(Language::English), "Mine");
        }
        const Text both = nameOf(MapInfo{.name = "Mine", .nameTranslations = {{"zh", "我的"}}});
        QCOMPARE(both.in(languageWithCode("zh_TW").value()), "我的");
        QCOMPARE(both.in(languageWithCode("ja").value()), "Mine");
    }
};

QTEST_APPLESS_MAIN(TextTest)
#include "text_test.moc"
