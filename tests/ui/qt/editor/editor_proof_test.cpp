#include "core/analysis/solution.h"
#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "tests/support/languages.h"
#include "tests/ui/qt/editor/editor_driver.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/editor/analysis/live_analysis.h"
#include "ui/qt/editor/analysis/verdict_bar.h"
#include "ui/qt/play/game_page.h"
#include "ui/qt/theme/appearance.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QTemporaryDir>
#include <QTest>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

namespace {

constexpr int kPatience = 120'000;

/// Going straight on eats a food with each of the first three moves.
const char* const kLane = "############/#...>***...#/#..........#/#..........#/############";
const char* const kDetour = "goal: 1\nseed: 7\ngear: 11\nsolution: D1.R1.U1.";
const char* const kRoom = "######/#.>..#/#....#/#....#/#....#/######";
const char* const kTall = "########/#.>.*..#/#......#/#......#/#......#/#......#/#......#/#......#/"
                          "#......#/########";
const char* const kTooManyOfOneColour =
    "########/#......#/#.#.>..#/#....#.#/#.#....#/#......#/########";
/// The second start faces a wall at the end of a lane.
const char* const kLopsidedArena =
    "##########/#....>...#/#........#/#........#/#....#####/#......>##/##########";

} // namespace

class EditorProofTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<EditorDriver> m_editor;

    [[nodiscard]] LiveAnalysis& analysis() const { return m_editor->window.analysis(); }
    [[nodiscard]] QString listed() const { return m_editor->problems().join(u'\n'); }
    [[nodiscard]] QString said() const { return wordsIn(m_editor->window); }
    [[nodiscard]] const MapInfo& info() const { return m_editor->map().info; }
    [[nodiscard]] GamePage& game() const { return *m_editor->window.findChild<GamePage*>(); }

    static void waitFor(const auto& isDone)
    {
        if (!QTest::qWaitFor(isDone, kPatience)) {
            throw std::runtime_error("waited in vain");
        }
    }

    void open(QString picture, const QString& header = {})
    {
        m_editor.emplace(toPath(m_folder.emplace().path()));
        analysis().setTimeLimit(Milliseconds(kPatience));
        QApplication::clipboard()->setText("snakemap 2\n" + header + "\n\n"
                                           + picture.replace(u'/', u'\n'));
        m_editor->keys("Ctrl+V");
        m_editor->verdict();
    }

    void playStraightOn(const QString& key = "F5")
    {
        m_editor->keys(key + " Right");
        waitFor([this] { return game().isAsking(); });
    }

    [[nodiscard]] QColor colourAt(Cell cell)
    {
        return m_editor->window.grab().toImage().pixelColor(m_editor->pointOf(cell));
    }

private slots:
    void init()
    {
        Appearance::instance().setThemeId("light");
        Translation::instance().setLanguage(Language::English);
    }

    void cleanup() { m_editor.reset(); }

    void aMapThatCanBeFilledShowsItsCycleOnRequest()
    {
        open(kRoom);
        QCOMPARE(m_editor->verdict(), "A snake can fill it");
        QCOMPARE_NE(colourAt({3, 3}), currentTheme().ui.accent);
        click(m_editor->window, Text("Details"));
        QCOMPARE(colourAt({3, 3}), currentTheme().ui.accent);
        QVERIFY(listed().contains("one cycle goes through all its 16"));

        m_editor->drag({{4, 4}});
        QCOMPARE_NE(colourAt({3, 3}), currentTheme().ui.accent);
        QCOMPARE_NE(m_editor->verdict(), "A snake can fill it");
    }

    void noNoticeOrResultMovesTheCanvas()
    {
        open(kTall, "goal: 1\nseed: 7\nsolution: 2.");
        m_editor->window.resize(800, 480);
        const auto place = [this] {
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            return QRect(m_editor->pointOf({0, 0}), m_editor->pointOf({7, 9}));
        };
        const QRect before = place();
        m_editor->drag({{3, 1}});
        QCOMPARE(place(), before);
        QCOMPARE(m_editor->verdict(), "Solved in 4 moves");
        m_editor->keys("F6");
        QCOMPARE(place(), before);
        QApplication::clipboard()->setText("?!");
        m_editor->keys("Ctrl+V");
        QVERIFY(said().contains("cannot be pasted"));
        QCOMPARE(place(), before);
        QTRY_COMPARE(flawsIn(m_editor->window), QStringList());
    }

    void aMapThatCannotBeFilledShadesTheCellsAtFaultOnRequest()
    {
        open(kTooManyOfOneColour);
        QCOMPARE(m_editor->verdict(), "No snake can fill it");
        QCOMPARE(listed(), "No problems found.");
        const QColor plain = colourAt({2, 1});
        const QColor other = colourAt({1, 1});
        m_editor->keys("F6");
        QVERIFY(listed().contains("3 cells more"));
        QVERIFY(listed().contains("The test shaded the 15 cells at fault."));
        QCOMPARE_NE(colourAt({2, 1}), plain);
        QCOMPARE(colourAt({1, 1}), other);
    }

    void starsThatAWallPutsOutOfReachAreSetAgainButTypedOnesStay()
    {
        open(kTall, "goal: 1\nseed: 7\nsolution: 2.\nstar-moves: 2 3");
        QCOMPARE(info().stars->threeStars, 2);
        m_editor->drag({{3, 1}});
        QCOMPARE(m_editor->verdict(), "Solved in 4 moves");
        QCOMPARE_GE(info().stars->threeStars, 4);

        open(kTall, "goal: 1\nseed: 7\nsolution: 2.\nstar-moves: 1 3");
        m_editor->drag({{5, 6}});
        QCOMPARE(m_editor->verdict(), "Solved in 2 moves");
        QCOMPARE(info().stars->threeStars, 1);
    }

    void aLevelThatBecomesAPuzzleLosesAGoalThatItCannotHave()
    {
        open(kTall, "goal: 10");
        m_editor->keys("U");
        m_editor->drag({{3, 4}});
        QVERIFY(isPuzzle(m_editor->map()));
        QVERIFY(!info().goal);
    }

    void aLevelIsSolvedRatedAndGivenItsStars()
    {
        open("########/#...>..#/#......#/#.##...#/#......#/########", "goal: 6\nseed: 3");
        const Tick moves = proofOf(m_editor->map()).value().outcome.ticks;
        QCOMPARE(m_editor->verdict(), QString("Solved in %1 moves").arg(moves));
        m_editor->keys("F6");
        QVERIFY(listed().contains("of 200 tries"));
        QVERIFY(m_editor->problems().last().startsWith("The slow player died"));

        QAbstractButton& setStars = buttonIn(m_editor->window, Text("Set stars"));
        setStars.click();
        QCOMPARE(info().stars, proveMap(m_editor->map(), {}).value().stars.value());
        QVERIFY(!setStars.isVisible());

        m_editor->pick("Watch the solution");
        QVERIFY(game().isVisible());
        m_editor->keys("End");
        waitFor([this] { return game().controller().session()->game().status() == Status::Won; });
        QCOMPARE(game().controller().session()->game().ticks(), moves);

        m_editor->keys("Esc Ctrl+Z");
        QVERIFY(!info().stars);
        QVERIFY(isProved(m_editor->map()));
    }

    void starsThatNoKnownSolutionEarnsAreNamed()
    {
        open(kTall, "goal: 1\nseed: 7\nstar-moves: 1 5");
        QVERIFY(listed().contains("too long for three stars"));
    }

    void aLevelGetsNoSeedUntilItsStarsAreSet()
    {
        open(kRoom, "goal: 2");
        m_editor->drag({{2, 1}}, Qt::RightButton);
        QVERIFY(m_editor->verdict().startsWith("Solved in"));
        QVERIFY(!info().seed);
        QCOMPARE(info().solution, "");
        click(m_editor->window, Text("Set stars"));
        QVERIFY(isProved(readMap(writeMap(m_editor->map()), "").result().value()));
        m_editor->keys("Ctrl+Z");
        QVERIFY(!info().seed);
        QCOMPARE(info().solution, "");
    }

    void aLevelThatCannotBePassedOrPlayedSaysSo()
    {
        open("########/#..*.###/#.....>#/########", "goal: 1\nseed: 1");
        QCOMPARE(m_editor->verdict(), "No solution");
        QCOMPARE(info().solution, "");

        open(kRoom, "goal: 1\nrivals: 2");
        QCOMPARE(m_editor->verdict(), "It cannot be played yet");
        QVERIFY(listed().contains("the rivals need 3 starts"));
    }

    void anArenaGivesEachSeatsWins()
    {
        open(kLopsidedArena);
        QCOMPARE(m_editor->verdict(), "An uneven arena");
        m_editor->keys("F6");
        QVERIFY(listed().contains("favours start 1"));
        QVERIFY(listed().contains("Wins from start 1: 200\nWins from start 2: 0"));
    }

    void aShorterSolutionTakesThePlaceOfTheStoredOne()
    {
        open(kLane, kDetour);
        QCOMPARE(m_editor->verdict(), "Solved in 1 move");
        QCOMPARE(info().solution, "1.");
    }

    void aPassWithF5ProvesALevelThatHadNoSeed()
    {
        open(kLane, "goal: 1\ngear: 11");
        playStraightOn();
        QVERIFY2(said().contains("and so is its seed"), qPrintable(said()));
        QCOMPARE(info().solution, "1.");
        m_editor->keys("Esc Ctrl+Z");
        m_editor->verdict();
        QCOMPARE(info().solution, "");
        QVERIFY(!info().seed);
    }

    void aLongerPassLeavesTheStoredSolution()
    {
        open("############/#...>..*...#/#...*......#/#..........#/############",
             "goal: 1\nseed: 7\ngear: 11\nsolution: D1.");
        playStraightOn();
        QCOMPARE(game().controller().session()->game().status(), Status::Won);
        QCOMPARE(info().solution, "D1.");
    }

    void aPassFromTheCursorProvesNothing()
    {
        open("############/#...>....*.#/#..........#/#..........#/############",
             "goal: 1\ngear: 11");
        m_editor->hover({2, 1});
        playStraightOn("Shift+F5");
        QCOMPARE(game().controller().session()->game().status(), Status::Won);
        QCOMPARE(info().solution, "");
        QVERIFY(wordsIn(m_editor->window).contains("own start proves it"));
        m_editor->keys("Esc");
        playStraightOn();
        QCOMPARE(info().solution, "5.");
    }

    void theSolutionFollowsEachEditAndItsUndoing()
    {
        open(kTall, "goal: 1\nseed: 7");
        QCOMPARE(info().solution, "2.");
        m_editor->drag({{3, 1}});
        m_editor->verdict();
        QCOMPARE(proofOf(m_editor->map()).value().outcome.ticks, 4);
        m_editor->keys("Ctrl+Z");
        QCOMPARE(info().solution, "2.");
        QVERIFY(!m_editor->window.document().editor().canUndo());
        m_editor->keys("Ctrl+Y");
        QCOMPARE(proofOf(m_editor->map()).value().outcome.ticks, 4);
    }

    void aSolutionThatTheSolverCannotFindComesBackWithTheRuleThatItNeeds()
    {
        open(kTall, "goal: 1\nseed: 7");
        analysis().setTimeLimit(Milliseconds(0));
        m_editor->keys("F3");
        m_editor->type("9");
        QCOMPARE(m_editor->verdict(), "No solution found yet");
        QCOMPARE(info().solution, "");
        m_editor->type("\b1");
        QCOMPARE(m_editor->verdict(), "Solved in 2 moves");
        QCOMPARE(info().solution, "2.");
        m_editor->keys("Return F7");
        QVERIFY(game().isVisible());
    }

    void aLongSearchGivesWayToTheNextEdit()
    {
        open(kRoom);
        analysis().setTimeLimit(Milliseconds(1));
        m_editor->window.document().edit(&editor::MapEditor::resize, Size{200, 200},
                                         editor::Anchor());
        m_editor->keys("F3");
        m_editor->type("30000");
        QCOMPARE(m_editor->verdict(), "No solution found yet");
        click(m_editor->window, Text("Search longer"));
        QVERIFY(said().contains("Solving…"));
        m_editor->drag({{50, 50}});
        QCOMPARE(m_editor->verdict(), "No solution found yet");
        click(m_editor->window, Text("Search longer")); // And the window goes while it runs.
    }

    void eachResultFitsTheLeastWindowInBothLanguages()
    {
        const QString six = "##############/#....>.......#/#....>.......#/#....>.......#/"
                            "#....>.......#/#....>.......#/#....>.......#/##############";
        for (const auto& [picture, header] :
             {std::pair<QString, QString>{kTooManyOfOneColour, ""},
              {six, ""},
              {"##############/#...>.......*#/#............#/##############",
               "goal: 1\ntime-limit: 1"}}) {
            open(picture, header);
            m_editor->window.resize(800, 480);
            m_editor->keys("F6");
            for (const Language language : {kChinese, Language::English}) {
                Translation::instance().setLanguage(language);
                QTRY_COMPARE(flawsIn(m_editor->window), QStringList());
            }
        }
    }
};

QTEST_MAIN(EditorProofTest)
#include "editor_proof_test.moc"
