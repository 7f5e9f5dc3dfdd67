#include "core/editor/generators.h"
#include "core/editor/puzzle_start.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/names.h"
#include "tests/ui/qt/editor/editor_driver.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/appearance.h"

#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

using namespace snake;
using namespace snake::qt;
using namespace snake::test;

namespace {

const char* const kOpen = ">...../....../....../......";

} // namespace

/// Drawing the pieces of a puzzle, and what becomes of a map that gets one.
class EditorPiecesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<EditorDriver> m_editor;

    [[nodiscard]] bool offers(const QString& field) const
    {
        return wordsIn(m_editor->window).split(u'\n').contains(field);
    }

private slots:
    void init()
    {
        Appearance::instance().setThemeId("light");
        Translation::instance().setLanguage(Language::English);
        m_editor.emplace(toPath(m_folder.emplace().path()));
    }

    void cleanup() { m_editor.reset(); }

    void eachPictureOfThePalettePlacesItsPiece()
    {
        m_editor->paste(kOpen);
        for (int place = 6;
             const char* name :
             {"Key 1", "Key 2", "Key 3", "Plate 1", "Plate 2", "Plate 3", "Door 1", "Door 2",
              "Door 3", "Box", "Exit", "Arrow up", "Arrow right", "Arrow down", "Arrow left"}) {
            m_editor->pick(name);
            QVERIFY(controlIn(m_editor->window, Text(name)).property("checked").toBool());
            m_editor->drag({{place % 6, place / 6}});
            ++place;
        }
        QCOMPARE(m_editor->picture(), ">...../abcxyz/123o@u/rdl...");
        m_editor->keys("B");
        QVERIFY(!controlIn(m_editor->window, Text("Arrow left")).property("checked").toBool());
    }

    void aKeyPressedAgainTakesTheNextColourOrHeading()
    {
        m_editor->paste(kOpen);
        m_editor->keys("PgUp Down Home K K Return Right D Return Right W W Return Right I I Return "
                       "Right U Return Right Q Return");
        QCOMPARE(m_editor->picture(), ">...../b2zro@/....../......");
    }

    void arrowsFollowADrag()
    {
        m_editor->paste(kOpen);
        m_editor->pick("Arrow up");
        m_editor->drag({{1, 1}, {3, 1}, {3, 3}, {2, 3}});
        QCOMPARE(m_editor->picture(), ">...../.rrd../...d../..ll..");
    }

    void theOnlyExitIsMovedUnlessCtrlIsHeld()
    {
        m_editor->paste("######/#>...@/#....#/######");
        m_editor->pick("Exit");
        m_editor->drag({{4, 2}});
        QCOMPARE(m_editor->picture(), "######/#>...#/#...@#/######");
        m_editor->drag({{1, 2}}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(m_editor->picture(), "######/#>...#/#@..@#/######");
    }

    void piecesFollowEveryTransform_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("after");
        QTest::newRow("flip across") << "X" << "..ul/..1a/..../...<";
        QTest::newRow("flip down") << "Y" << ">.../..../a1../rd..";
        QTest::newRow("rotate") << "Z" << "v.ad/..1r/..../....";
        QTest::newRow("mirror what is drawn") << "Shift+H" << "ruul/a11a/..../>..<";
        QTest::newRow("mirror drawing") << "H I I PgUp Home Down Down Return"
                                        << "ru../a1../r..l/>...";
    }

    void piecesFollowEveryTransform()
    {
        QFETCH(QString, keys);
        QFETCH(QString, after);
        m_editor->paste("ru../a1../..../>...");
        m_editor->keys(keys);
        QCOMPARE(m_editor->picture(), after);
    }

    void piecesAreCopiedAndPasted()
    {
        m_editor->paste("ru../a1../..../>...");
        m_editor->keys("R");
        m_editor->drag({{0, 0}, {1, 1}});
        m_editor->keys("Ctrl+C Right Down Ctrl+V");
        QCOMPARE(m_editor->picture(), "ru../a1../..ru/>.a1");
    }

    void takingAPieceOnANewMapStartsASmallPuzzle()
    {
        m_editor->keys("F2");
        m_editor->type("First");
        m_editor->pick("Box");
        QCOMPARE(m_editor->map().size(), editor::kNewPuzzleSize);
        QCOMPARE(m_editor->map().info.pace, Pace::Steps);
        QCOMPARE(m_editor->map().info.name, "First");
        QCOMPARE(m_editor->problems(), QStringList{"No problems found."});
        m_editor->keys("Ctrl+Z");
        QCOMPARE(m_editor->map().tiles, editor::emptyTiles());
        QVERIFY(!isPuzzle(m_editor->map()));
    }

    void aNewMapCanBeAPuzzle()
    {
        m_editor->keys("Ctrl+N");
        fillIn(m_editor->window, msg::editor::kStartFrom, "Puzzle");
        answer(m_editor->window, msg::editor::kCreate);
        QCOMPARE(m_editor->map(), editor::newPuzzle());
    }

    void aNewPuzzleTakesNoForm()
    {
        m_editor->keys("Ctrl+Shift+N");
        QCOMPARE(m_editor->map(), editor::newPuzzle());
        QCOMPARE(m_editor->verdict(), "Solved in 7 moves");
        QVERIFY(!m_editor->window.isWindowModified());
    }

    void aFirstPieceMakesAPuzzleInSteps_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QByteArray>("piece");
        QTest::addColumn<bool>("isInSteps");
        QTest::newRow("a box") << "" << QByteArray("Box") << true;
        QTest::newRow("a box in a level") << "goal: 1" << QByteArray("Box") << true;
        QTest::newRow("an exit") << "" << QByteArray("Exit") << true;
        QTest::newRow("an exit in a level") << "goal: 1" << QByteArray("Exit") << false;
        QTest::newRow("a puzzle in real time") << "foods: 0" << QByteArray("Box") << false;
    }

    void aFirstPieceMakesAPuzzleInSteps()
    {
        QFETCH(QString, header);
        QFETCH(QByteArray, piece);
        QFETCH(bool, isInSteps);
        m_editor->paste(">..*../....../....../......", header);
        m_editor->verdict();
        const Map before = m_editor->map();
        m_editor->pick(piece.constData());
        m_editor->drag({{2, 2}});
        QCOMPARE(m_editor->map().size(), before.size());
        QCOMPARE(m_editor->map().info.pace == Pace::Steps, isInSteps);
        m_editor->keys("Ctrl+Z");
        QCOMPARE(m_editor->map(), before);
    }

    void checksNameADoorThatNothingOpens()
    {
        m_editor->paste(">..*../....../....../......");
        m_editor->pick("Door 2");
        m_editor->drag({{2, 0}});
        QCOMPARE(m_editor->problems(),
                 QStringList{translated(descriptionOf({MapProblem::Kind::IdleDoor}))});
        m_editor->pick("Key 2");
        m_editor->drag({{1, 0}});
        QCOMPARE(m_editor->problems(), QStringList{"No problems found."});
    }

    void whatAPuzzleCannotHaveIsNamedAndThenStepsAside()
    {
        m_editor->paste(">.*.../....../.....</......", "goal: 1\nrivals: 1\ntwists: walls");
        m_editor->keys("F3");
        QVERIFY(offers("Seed"));
        m_editor->pick("Arrow right");
        m_editor->drag({{1, 0}});
        QCOMPARE(m_editor->problems(),
                 (QStringList{translated(descriptionOf({MapProblem::Kind::PuzzleWithRivals})),
                              translated(descriptionOf({MapProblem::Kind::PuzzleWithTwists}))}));

        QAbstractButton& walls = buttonIn(m_editor->window, nameOf(Twist::Walls));
        walls.click();
        QVERIFY(!walls.isVisible());
        controlIn(m_editor->window, Text("Rivals")).setFocus(Qt::TabFocusReason);
        m_editor->keys("Del");
        QCOMPARE(m_editor->problems(), QStringList{"No problems found."});
        for (const char* field : {"Seed", "Rivals", "Moves, 3 stars", "Seconds allowed"}) {
            QVERIFY2(!offers(field), field);
        }
        QVERIFY(offers(translated(msg::kLength)));
    }

    void thePaletteFitsASmallWindowInEveryLanguage()
    {
        m_editor->window.resize(900, 480);
        m_editor->pick("Box");
        for (const Language language : kLanguages) {
            Translation::instance().setLanguage(language);
            QTRY_COMPARE(flawsIn(m_editor->window), QStringList());
            QCOMPARE(m_editor->window.size(), QSize(900, 480));
            for (const QToolButton* button : m_editor->window.findChildren<QToolButton*>()) {
                if (button->isCheckable() && !button->objectName().startsWith("qt_")) {
                    QCOMPARE(button->visibleRegion(), QRegion(button->rect()));
                }
            }
        }
    }
};

QTEST_MAIN(EditorPiecesTest)
#include "editor_pieces_test.moc"
