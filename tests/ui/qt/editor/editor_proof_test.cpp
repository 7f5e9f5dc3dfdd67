#include "core/analysis/solution.h"
#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "tests/support/languages.h"
#include "tests/ui/qt/editor/editor_driver.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/editor/analysis/analysis_panel.h"
#include "ui/qt/editor/analysis/solution_tracker.h"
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
namespace words = msg::editor;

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

    [[nodiscard]] AnalysisPanel& analysis() const
    {
        return *m_editor->window.findChild<AnalysisPanel*>();
    }
    [[nodiscard]] QString said() const { return wordsIn(m_editor->window); }
    [[nodiscard]] const MapInfo& info() const { return m_editor->map().info; }
    [[nodiscard]] GamePage& game() const { return *m_editor->window.findChild<GamePage*>(); }

    static void waitFor(const auto& isDone)
    {
        if (!QTest::qWaitFor(isDone, kPatience)) {
            throw std::runtime_error("waited in vain");
        }
    }

    void waitForCheck()
    {
        waitFor([this] {
            return !m_editor->window.document().findChild<SolutionTracker*>()->isChecking();
        });
    }

    void open(QString picture, const QString& header = {})
    {
        m_editor.emplace(toPath(m_folder.emplace().path()));
        analysis().setTimeLimit(Milliseconds(kPatience));
        QApplication::clipboard()->setText("snakemap 2\n" + header + "\n\n"
                                           + picture.replace(u'/', u'\n'));
        m_editor->keys("Ctrl+V");
        waitForCheck();
    }

    void test()
    {
        m_editor->keys("F6");
        waitFor([this] { return !analysis().isRunning(); });
        waitForCheck();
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
        click(m_editor->window, words::kTestMap);
        waitFor([this] { return !analysis().isRunning(); });
        QVERIFY2(said().contains("can be filled: one cycle goes through all its 16"),
                 qPrintable(said()));
        QCoreApplication::processEvents();
        QVERIFY(colourAt({3, 3}) != currentTheme().ui.accent);
        click(m_editor->window, Text("Show the cycle"));
        QCOMPARE(colourAt({3, 3}), currentTheme().ui.accent);

        m_editor->drag({{4, 4}});
        QVERIFY(colourAt({3, 3}) != currentTheme().ui.accent);
        QVERIFY(!said().contains("filled") && said().contains("changed since the test"));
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
        waitForCheck();
        QVERIFY(said().contains("no longer passes"));
        QCOMPARE(place(), before);
        test();
        QCOMPARE(place(), before);
        QApplication::clipboard()->setText("?!");
        m_editor->keys("Ctrl+V");
        QVERIFY(said().contains("cannot be pasted"));
        QCOMPARE(place(), before);
        QTRY_COMPARE(flawsIn(m_editor->window), QStringList());
    }

    void aMapThatCannotBeFilledShadesTheCellsAtFault()
    {
        open(kTooManyOfOneColour);
        const QColor plain = colourAt({2, 1});
        const QColor other = colourAt({1, 1});
        test();
        QVERIFY2(said().contains("cannot be filled") && said().contains("3 cells more"),
                 qPrintable(said()));
        QCOMPARE(m_editor->problems(), QStringList{"The test shaded the 15 cells at fault."});
        QCoreApplication::processEvents();
        QVERIFY(colourAt({2, 1}) != plain);
        QCOMPARE(colourAt({1, 1}), other);
    }

    void aLevelIsSolvedRatedAndGivenItsStars()
    {
        open("########/#...>..#/#......#/#.##...#/#......#/########", "goal: 6\nseed: 3");
        QVERIFY(said().contains("Not proved yet"));
        test();
        const Tick moves = proofOf(m_editor->map()).value().outcome.ticks;
        QVERIFY2(said().contains(QString("can be passed in %1 moves").arg(moves))
                     && said().contains(QString("Proved in %1 moves").arg(moves))
                     && said().contains("of 200 tries"),
                 qPrintable(said()));
        QVERIFY(m_editor->problems().last().startsWith("The slow player died"));

        const StarMoves stars = proveMap(m_editor->map(), {}).value().stars.value();
        const Text setStars(QString("Set stars at %1 and %2")
                                .arg(stars.threeStars)
                                .arg(stars.twoStars)
                                .toStdString());
        click(m_editor->window, setStars);
        QCOMPARE(info().stars, stars);
        QVERIFY(!buttonIn(m_editor->window, setStars).isEnabled());

        click(m_editor->window, Text("Watch the solution"));
        QVERIFY(game().isVisible());
        m_editor->keys("End");
        waitFor([this] { return game().controller().session()->game().status() == Status::Won; });
        QCOMPARE(game().controller().session()->game().ticks(), moves);

        m_editor->keys("Esc Ctrl+Z");
        QVERIFY(!info().stars && !info().solution.empty());
        m_editor->keys("Ctrl+Z");
        waitForCheck();
        QVERIFY(info().solution.empty() && said().contains("Not proved yet"));
    }

    void aLevelWithNoSeedOrStartKeepsTheSeedThatProvedIt()
    {
        open(kRoom, "goal: 2");
        m_editor->drag({{2, 1}}, Qt::RightButton);
        test();
        QVERIFY(info().seed && !info().solution.empty());
        QVERIFY2(said().contains("and so is its seed") && said().contains("can be passed"),
                 qPrintable(said()));
        QVERIFY(isProved(readMap(writeMap(m_editor->map()), "").result().value()));
        m_editor->keys("Ctrl+Z");
        QVERIFY(!info().seed && info().solution.empty());
    }

    void aLevelThatCannotBePassedOrPlayedSaysSo()
    {
        open("########/#..*.###/#.....>#/########", "goal: 1\nseed: 1");
        test();
        QVERIFY(said().contains("cannot be passed") && info().solution.empty());

        open(kRoom, "goal: 1\nrivals: 2");
        test();
        QVERIFY2(wordsIn(analysis().card()).contains("3 snakes need as many starts"),
                 qPrintable(said()));
    }

    void anArenaGivesEachSeatsWins()
    {
        open(kLopsidedArena);
        test();
        QVERIFY2(said().contains("favours start 1") && said().contains("Start 1: 200\nStart 2: 0"),
                 qPrintable(said()));
    }

    void passingWithF5StoresTheShorterSolution()
    {
        open(kLane, kDetour);
        QVERIFY(said().contains("Proved in 3 moves"));
        playStraightOn();
        QVERIFY2(said().contains("A solution of 1 move is now stored"), qPrintable(said()));
        QCOMPARE(info().solution, "1.");
        m_editor->keys("Esc Ctrl+Z");
        QCOMPARE(info().solution, "D1.R1.U1.");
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
             "goal: 1\nseed: 7\ngear: 11");
        m_editor->hover({2, 1});
        playStraightOn("Shift+F5");
        QCOMPARE(game().controller().session()->game().status(), Status::Won);
        QCOMPARE(info().solution, "");
        QVERIFY(wordsIn(m_editor->window).contains("own start proves it"));
        m_editor->keys("Esc");
        playStraightOn();
        QCOMPARE(info().solution, "5.");
    }

    void anEditDropsTheSolutionOnlyIfItBreaksIt()
    {
        open(kLane, kDetour);
        m_editor->drag({{9, 3}});
        waitForCheck();
        QCOMPARE(info().solution, "D1.R1.U1.");
        QVERIFY(!said().contains("dropped"));

        m_editor->drag({{5, 2}});
        waitForCheck();
        QCOMPARE(info().solution, "");
        QVERIFY(said().contains("it was dropped") && said().contains("Not proved yet"));

        m_editor->keys("Ctrl+Z");
        QCOMPARE(info().solution, "D1.R1.U1.");
        QCOMPARE(m_editor->map().tiles[(Cell{5, 2})], Tile::floor());
        waitForCheck();
        QVERIFY(!said().contains("dropped") && said().contains("Proved in 3 moves"));
        m_editor->keys("Ctrl+Y");
        QCOMPARE(info().solution, "");
    }

    void aSolutionComesBackWithTheRuleThatItNeeds()
    {
        open(kLane, kDetour);
        m_editor->keys("F3");
        m_editor->type("2");
        waitForCheck();
        QCOMPARE(info().solution, "");
        m_editor->type("\b");
        waitForCheck();
        m_editor->type("1");
        waitForCheck();
        QCOMPARE(info().solution, "D1.R1.U1.");
        m_editor->keys("Return F7");
        QVERIFY(game().isVisible());
    }

    void aLongTestIsCancelledOrDroppedByAnEdit()
    {
        open(kRoom, "goal: 30000\nseed: 1");
        m_editor->window.document().edit(&editor::MapEditor::resize, Size{200, 200},
                                         editor::Anchor());
        m_editor->keys("F6");
        QVERIFY(controlIn(m_editor->window, words::kTrialProgress).isVisible());
        click(m_editor->window, msg::kCancel);
        waitFor([this] { return said().contains("Cancelled"); });

        analysis().setTimeLimit(Milliseconds(1));
        test();
        QVERIFY(said().contains("though there may be one"));
        click(m_editor->window, Text("Search longer"));
        QVERIFY(analysis().isRunning());
        m_editor->drag({{50, 50}});
        QVERIFY(!analysis().isRunning());
        analysis().setTimeLimit(Milliseconds(kPatience));
        m_editor->keys("F6"); // And the window goes while it runs.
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
            test();
            for (const Language language : {kChinese, Language::English}) {
                Translation::instance().setLanguage(language);
                QTRY_COMPARE(flawsIn(m_editor->window), QStringList());
            }
        }
    }
};

QTEST_MAIN(EditorProofTest)
#include "editor_proof_test.moc"
