#include "core/profile/profile.h"
#include "core/profile/settings/settings.h"
#include "tests/support/languages.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/source_tree.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

/// What tests/golden/v1.settings.json holds: nothing is at its default.
Settings unusualSettings()
{
    Settings settings{.playerName = "小蛇 \"Ann\"",
                      .language = kChinese,
                      .choice = {.mode = Mode::Versus,
                                 .map = "C:\\maps\\two rooms.snakemap",
                                 .field = Size{20, 12},
                                 .wrap = true,
                                 .foods = 3,
                                 .length = 9,
                                 .gear = Gear(8),
                                 .level = 12,
                                 .players = 2,
                                 .bots = 4,
                                 .botStrength = ControllerKind::HardBot},
                      .welcomeSeen = true,
                      .theme = "paper",
                      .volume = 35,
                      .muted = true,
                      .reduceMotion = true,
                      .windowSize = Size{1024, 768},
                      .windowMaximized = true,
                      .recentMaps = {"maze", "a, b}"},
                      .consoleLook = "ascii"};
    settings.keymap.bind("pause", {Key::F5, keyFor(',')});
    settings.keymap.bind("hint", {});
    return settings;
}

/// Single quotes stand for double ones, since moc stumbles over those in raw strings.
std::string json(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

QJsonObject jsonIn(const ScratchFolder& folder)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(contentOf(folder / "settings.json")))
        .object();
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingOutlivesTheProgram()
    {
        const ScratchFolder folder;
        Profile(folder / "new").setSettings(unusualSettings());
        Profile profile(folder / "new");
        QCOMPARE(profile.settings(), unusualSettings());
        QCOMPARE(joined(profile.takeNotices()), "");
        profile.setSettings({});
        QCOMPARE(Profile(folder / "new").settings(), Settings());
    }

    void versionOneStillOpens()
    {
        const SettingsReading reading =
            readSettings(contentOf(sourcePath("tests/golden/v1.settings.json")));
        QCOMPARE(reading.settings, unusualSettings());
        QVERIFY(!reading.isDamaged && reading.badKeys.empty());
    }

    void lookingWritesNothing()
    {
        const ScratchFolder folder;
        Profile profile(folder / "new");
        profile.setSettings(profile.settings());
        QVERIFY(profile.keptGames().empty() && profile.scores().tables().empty());
        QVERIFY(std::filesystem::is_empty(folder.path()));
    }

    void onlyChangedKeysAreWrittenAndUnknownOnesStay()
    {
        const ScratchFolder folder;
        overwrite(folder / "settings.json",
                  json("{'later': {'a': 1}, 'game.mode': 'a later mode'}"));
        Profile(folder.path()).changeSettings([](Settings& settings) { settings.muted = true; });
        QCOMPARE(jsonIn(folder), (QJsonObject{{"later", QJsonObject{{"a", 1}}},
                                              {"game.mode", "a later mode"},
                                              {"sound.muted", true},
                                              {"version", 1}}));
    }

    void whatWasTypedStaysThroughASave_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("saved");
        QTest::newRow("a value changes in its place")
            << "// Mine\n{\n\t'theme' : 'a//b', /* } */\n\n\t'sound.volume':  9 , // soft\n"
               "\t'version': 1\n}\n// end"
            << "// Mine\n{\n\t'theme' : 'a//b', /* } */\n\n\t'sound.volume':  5 , // soft\n"
               "\t'version': 1\n}\n// end";
        QTest::newRow("a new key goes last, laid out like the others")
            << "{\r\n    'version': 1 // 小蛇\r\n}\r\n"
            << "{\r\n    'version': 1, // 小蛇\r\n    'sound.volume': 5\r\n}\r\n";
        QTest::newRow("as Notepad saves it") << "{\r\n  'version': 1\r\n}"
                                             << "{\r\n  'version': 1,\r\n  'sound.volume': 5\r\n}";
        QTest::newRow("one line") << "{'version': 1, 'x': {'sound.volume': [1, '\\'}']}}"
                                  << "{'version': 1, 'x': {'sound.volume': [1, '\\'}']}, "
                                     "'sound.volume': 5}";
        QTest::newRow("only a comment")
            << "{ // none\n}" << "{ // none\n  'version': 1,\n  'sound.volume': 5\n}";
        QTest::newRow("a key goes with its line")
            << "{\n 'language': 'zh',\n 'version': 1,\n 'sound.volume': 1\n}"
            << "{\n 'version': 1,\n 'sound.volume': 5\n}";
        QTest::newRow("the last key goes, and its comment stays")
            << "{\n 'version': 1, 'sound.volume': 1, // a\n 'language': 'zh' // b\n}"
            << "{\n 'version': 1, 'sound.volume': 5 // a\n // b\n}";
        QTest::newRow("keys that were typed twice")
            << "{'language': 'en', 'sound.volume': 1, 'language': 'zh', 'sound.volume': 2, "
               "'version': 1}"
            << "{'sound.volume': 1, 'sound.volume': 5, 'version': 1}";
    }

    void whatWasTypedStaysThroughASave()
    {
        QFETCH(QString, typed);
        QFETCH(QString, saved);
        const ScratchFolder folder;
        const std::string mark = typed.contains('\r') ? "\xEF\xBB\xBF" : "";
        overwrite(folder / "settings.json", mark + json(typed.toStdString()));
        Profile profile(folder.path());
        profile.changeSettings([](Settings& settings) {
            settings.volume = 5;
            settings.language.reset();
        });
        QCOMPARE(contentOf(folder / "settings.json"), mark + json(saved.toStdString()));
        QCOMPARE(joined(profile.takeNotices()), "");
    }

    void twoProgramsKeepEachOthersChanges()
    {
        const ScratchFolder folder;
        Profile desktop(folder.path());
        Profile console(folder.path());
        console.changeSettings([](Settings& settings) { settings.playerName = "Ann"; });
        desktop.changeSettings([](Settings& settings) { settings.volume = 5; });
        desktop.reloadSettings();
        QCOMPARE(desktop.settings(), (Settings{.playerName = "Ann", .volume = 5}));
    }

    void oneBadValueLosesOnlyItself_data()
    {
        QTest::addColumn<QByteArray>("member");
        for (const char* member :
             {"'sound.volume': 101", "'sound.volume': 2.5", "'sound.volume': 'loud'",
              "'sound.volume': 1e99", "'sound.volume': 18446744073709551615",
              "'sound.volume': loud", "'sound.volume': 5 0", "'sound.volume':", "'theme': 'open",
              "'theme': “paper”", "'game.map': 'C:\\maps'", "'game.mode': 'tetris'",
              "'game.size': [0, 0]", "'game.size': [20, 12", "'game.bot_strength': 'person'",
              "'keys.up': ['Escape']", "'keys.up': ['A', 'B', 'C']", "'language': 7"}) {
            QTest::newRow(member) << QByteArray(member);
        }
    }

    void oneBadValueLosesOnlyItself()
    {
        QFETCH(QByteArray, member);
        for (const std::string gap : {"\r\n", " "}) {
            const ScratchFolder folder;
            const QByteArrayList parts{"\xEF\xBB\xBF{", "'player': 'Ann',",
                                       member + ",",    "'window.size': [800,",
                                       "600]",          "}"};
            overwrite(folder / "settings.json", json(parts.join(gap.c_str()).toStdString()));
            Profile profile(folder.path());
            QCOMPARE(profile.settings(),
                     (Settings{.playerName = "Ann", .windowSize = Size{800, 600}}));
            QVERIFY(joined(profile.takeNotices()).contains("settings.json"));
        }
    }

    void commentsStayCommentsInABrokenFile()
    {
        const ScratchFolder folder;
        overwrite(folder / "settings.json",
                  json("{\n  'game.foods': 3,\n  // 'game.foods': 99,\n  // 'language': 'zh',\n"
                       "  'player': 'Player',\n}\n"));
        Profile profile(folder.path());
        const Settings expected{.playerName = "Player", .choice = {.foods = 3}};
        QCOMPARE(profile.settings(), expected);
        QVERIFY(joined(profile.takeNotices()).contains("line 6 is not valid JSON"));
        QCOMPARE(Profile(folder.path()).settings(), expected);

        const SettingsReading reading = readSettings(
            json("// mine\n{'theme': oops, /* a,\n'language': 'zh', */ // b, 'sound.muted': true,\n"
                 "'later': {'a': oops, 'sound.volume': 1, 'b': 2},\n"
                 "'game.foods': 3\n'player': 'Player'}"));
        QCOMPARE(reading.settings, expected);
        QCOMPARE(reading.faultLine, 2);
    }

    void aFileThatIsNotUnicodeIsNamedAndLeftAlone()
    {
        // In the second, the last byte of a GBK character is a backslash, which breaks the JSON
        // too.
        for (const std::string name : {"\xD0\xA1\xC9\xDF", "\xD5\x5C"}) {
            const ScratchFolder folder;
            overwrite(folder / "settings.json",
                      json("{\n'player': '" + name + "',\n'sound.volume': 5\n}"));
            const auto before = snapshotOf(folder.path());
            Profile profile(folder.path());
            QCOMPARE(profile.settings(), Settings{.volume = 5});
            QVERIFY(joined(profile.takeNotices()).contains("line 2, is not UTF-8"));
            profile.changeSettings([](Settings& settings) { settings.muted = true; });
            QVERIFY(joined(profile.takeNotices()).contains("were not saved"));
            QVERIFY(snapshotOf(folder.path()) == before);
        }
    }

    void aPathThatIsNotUtf8ComesBackAsItWas()
    {
        const Settings settings{.choice = {.map = "caf\xE9"}, .recentMaps = {"maze", "/\xFF/蛇"}};
        QCOMPARE(readSettings(updateSettings("{}", {}, settings)).settings, settings);
    }

    void settingsTooLargeToReadAreNotWritten()
    {
        const ScratchFolder folder;
        Profile profile(folder.path());
        profile.setSettings({.recentMaps = {std::string(kMaxSettingsBytes, 'x')}});
        QVERIFY(joined(profile.takeNotices()).contains("too large"));
        QVERIFY(!std::filesystem::exists(folder / "settings.json"));
    }

    void easySlipsAreUnderstood()
    {
        const SettingsReading reading = readSettings(json(
            "{ // mine\n"
            "'language': 'ZH', 'keys.up': 'f5', 'game.foods': null, 'player': ' A\\nB ',"
            "'game.gear': 3.0, 'sound.volume': '20', 'sound.muted': 'true', 'theme': ' Dark' }"));
        Settings expected{.playerName = "A B",
                          .language = kChinese,
                          .choice = {.gear = Gear(3)},
                          .theme = "dark",
                          .volume = 20,
                          .muted = true};
        expected.keymap.bind("up", {Key::F5});
        QCOMPARE(reading.settings, expected);
        QVERIFY(!reading.isDamaged && reading.badKeys.empty());
    }

    void aCutFileNeverGivesAWrongValue()
    {
        const std::string text = updateSettings("{}", {}, unusualSettings());
        for (std::size_t size = 0; size + 2 < text.size(); ++size) {
            const std::string cut = text.substr(0, size);
            const SettingsReading reading = readSettings(cut);
            QVERIFY(reading.isDamaged);
            QCOMPARE(reading.settings.volume, cut.contains("35,") ? 35 : Settings().volume);
            QCOMPARE(reading.settings.choice.level, cut.contains(": 12,") ? 12 : 1);
        }
    }

    void aFileMadeToBeDeepOrHugeDoesNoHarm()
    {
        const std::string deep = json("{'player': 'Ann', 'x': ") + std::string(100'000, '[')
                                 + std::string(100'000, ']') + "}";
        const std::string huge(kMaxSettingsBytes + 1, ' ');
        for (const std::string& text : {deep, huge}) {
            const ScratchFolder folder;
            overwrite(folder / "settings.json", text);
            Profile(folder.path()).changeSettings([](Settings& settings) {
                settings.muted = true;
            });
            QVERIFY(Profile(folder.path()).settings().muted);
            QVERIFY(contentOf(folder / "damaged/settings.json") == text);
        }
    }

    void everyLanguageIsRemembered()
    {
        const ScratchFolder folder;
        for (const Language language : kLanguages) {
            Profile(folder.path()).setSettings({.language = language});
            QCOMPARE(Profile(folder.path()).language(), language);
        }
    }

    void theLanguageOptionGoesBeforeTheSetting()
    {
        const ScratchFolder folder;
        Profile profile(folder.path());
        profile.setSettings({.language = kChinese});
        QCOMPARE(profile.language(), kChinese);
        QCOMPARE(profile.language(Language::English), Language::English);
    }

    void aChoiceIsRememberedLessWhatIsForOneGameOnly()
    {
        const ScratchFolder folder;
        Profile profile(folder.path());
        profile.rememberChoice({.mode = Mode::Dash, .foods = 2, .seed = Seed{5}});
        profile.rememberChoice({.autopilot = true});
        profile.rememberChoice({.ghost = "friend.snakegame"});
        QCOMPARE(profile.settings().choice, (GameChoice{.mode = Mode::Dash, .foods = 2}));
    }

    void restoringDefaultsKeepsWhatIsNotAPreference()
    {
        Settings settings = unusualSettings();
        settings.noteRecentMap("a, b}");
        settings.restoreDefaults();
        QCOMPARE(settings, (Settings{.playerName = "小蛇 \"Ann\"",
                                     .choice = unusualSettings().choice,
                                     .welcomeSeen = true,
                                     .windowSize = Size{1024, 768},
                                     .windowMaximized = true,
                                     .recentMaps = {"a, b}", "maze"}}));
    }
};

QTEST_APPLESS_MAIN(SettingsTest)
#include "settings_test.moc"
