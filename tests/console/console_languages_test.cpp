#include "core/library/pack_library.h"
#include "core/screens/pages/pages.h"
#include "core/text/messages/common.h"
#include "core/text/messages/library.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"
#include "tests/console/simulated_player.h"
#include "tests/support/sample_packs.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

/// A player at 80×24 who notes each line in which the canvas had to cut a text short.
class Proofreader {
public:
    explicit Proofreader(Language language)
    {
        m_player.language = language;
        std::ignore = m_player.profile().packs().add(readPack(threeRooms()).result().value());
    }

    [[nodiscard]] QString cuts() const { return m_cuts.join(u'\n'); }

    /// Goes through `doors` from the home screen, and reads each row of the screen behind them.
    [[nodiscard]] bool reads(const std::vector<Text>& doors, const std::vector<Key>& keys = {})
    {
        m_player.launch();
        if (!std::ranges::all_of(doors,
                                 [this](const Text& door) { return m_player.chooses(door); })) {
            return false;
        }
        for (const Key key : keys) {
            m_player.press(key);
        }
        for (int row = 0; row < 16; ++row) {
            look();
            m_player.press(Key::Down);
        }
        return true;
    }

    /// Reads the screen before the first move, in a pause and at the end.
    void plays(const std::vector<std::string>& options)
    {
        m_player.launch(options);
        for (const Key key : {Key::Right, keyFor('P'), keyFor('P')}) {
            look();
            m_player.press(key);
        }
        m_player.pass(std::chrono::seconds(20));
        look();
        m_player.press(keyFor('V'));
        look();
    }

private:
    void look()
    {
        QString screen = m_player.screen();
        for (const Text& label :
             std::vector<Text>{msg::kExport, msg::kImport, msg::library::kRename,
                               message("Copy to…"), message("Author…")}) {
            screen.remove(QString::fromStdString(label.in(m_player.language))); // They end in one.
        }
        m_cuts << screen.split(u'\n').filter("…");
        m_cuts.removeDuplicates();
    }

    SimulatedPlayer m_player;
    QStringList m_cuts;
};

} // namespace

class ConsoleLanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void noTextIsCutOff_data()
    {
        QTest::addColumn<Language>("language");
        for (const Language language : kLanguages) {
            QTest::newRow(std::string(codeOf(language)).c_str()) << language;
        }
    }

    void noTextIsCutOff()
    {
        QFETCH(const Language, language);
        Proofreader reader(language);
        QVERIFY(reader.reads({}));
        reader.plays({"--mode", "practice", "--wrap"});
        reader.plays({"--wrap", "--size", "4x4", "--foods", "3"});
        // A row with a longer title than these is shortened, and whole under the list.
        QVERIFY(reader.reads({msg::kContinue}));
        for (const char* mode :
             {"classic", "dash", "timed", "arcade", "practice", "versus", "sprint"}) {
            reader.plays({"--mode", mode, "--seed", "1"});
        }
        reader.plays({"--mode", "daily", "--date", "2026-12-25"});
        reader.plays({"--level", "38"});
        reader.plays({"--pack", "three-rooms"});
        reader.plays({"--pack", "twists", "--level", "2"});

        for (const Text& door : std::vector<Text>{msg::library::kLibrary, msg::kHighScores,
                                                  msg::kSettings, msg::kHowToPlay}) {
            QVERIFY(reader.reads({door}));
        }
        for (const Way way : {Way::Levels, Way::Daily, Way::Sprint, Way::Versus}) {
            QVERIFY(reader.reads({screens::nameOfWay(way)}));
        }
        QVERIFY(reader.reads({msg::kNewGame}));
        QVERIFY(reader.reads({msg::kNewGame}, {keyFor('M')}));
        QVERIFY(reader.reads({nameOf(Mode::Sprint)}, {keyFor('B')}));
        QVERIFY(reader.reads({msg::library::kLibrary}, {Key::Down, Key::Right}));
        QVERIFY(reader.reads({msg::library::kLibrary}, {keyFor('V')}));
        QVERIFY(reader.reads({msg::kHighScores}, {keyFor('T')}));
        QVERIFY(reader.reads({msg::kSettings, msg::kKeys}));
        QVERIFY2(reader.cuts().isEmpty(), qUtf8Printable(u'\n' + reader.cuts()));
    }
};

QTEST_GUILESS_MAIN(ConsoleLanguagesTest)
#include "console_languages_test.moc"
