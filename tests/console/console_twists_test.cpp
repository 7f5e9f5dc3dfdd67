#include "core/model/twists/dark.h"
#include "core/text/messages/common.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"
#include "tests/console/simulated_player.h"
#include "tests/support/languages.h"
#include "tests/support/twisted_game.h"
#include "ui/console/board/game_layout.h"
#include "ui/console/board/look.h"

#include <QTest>

using namespace snake;
using namespace snake::console;
using namespace snake::test;

namespace {

const Rows kLane{"################", "#..............#", "#.......>......#",
                 "#..............#", "#*.............#", "################"};

QString glyphsOf(const Canvas& canvas, int y)
{
    std::u32string row;
    for (int x = 0; x < canvas.area().width; ++x) {
        row += canvas.glyphs()[{x, y}].character;
    }
    return QString::fromStdU32String(row);
}

/// The board in ASCII, with no colour.
QStringList boardOf(const PlaySession& session)
{
    const Size map = session.game().setup().map.size();
    Canvas canvas({{2 * map.width, map.height}, Charset(), false}, Language::English);
    drawScene(
        canvas, {},
        sceneOf(session.game(), {0, 0, map.width, map.height}, session.ghost(), session.plan()),
        Scale::Cells, Look::Ascii);
    QStringList rows;
    for (int y = 0; y < map.height; ++y) {
        rows << glyphsOf(canvas, y);
    }
    return rows;
}

QString cellIn(const PlaySession& session, Cell cell)
{
    return boardOf(session).at(cell.y).mid(qsizetype{2} * cell.x, 2);
}

Rows laneWithFoodAhead()
{
    Rows rows = kLane;
    rows[4][1] = '.';
    rows[2][9] = '*';
    return rows;
}

bool opensChooser(SimulatedPlayer& player)
{
    player.launch();
    return player.chooses(msg::kNewGame);
}

} // namespace

class ConsoleTwistsTest : public QObject {
    Q_OBJECT

private slots:
    void aPausedSprintShowsNothingOfTheBoard()
    {
        SimulatedPlayer player;
        player.launch({"--mode", "sprint"});
        const auto showsFood = [&] { return player.screen().contains(u'★'); };
        player.press(Key::Right);
        player.pass(std::chrono::milliseconds(300));
        QVERIFY(showsFood());
        player.send({Event::Kind::FocusLost});
        QVERIFY(!showsFood());
        player.send({Event::Kind::FocusGained});
        QVERIFY(!showsFood());
        player.press(Key::Enter);
        QVERIFY(player.sees(Text("Starting in 3")));
        QVERIFY(showsFood());
    }

    void eachThingHasCharactersOfItsOwnInEveryLook()
    {
        using Kind = Piece::Kind;
        std::vector<Piece> twisted{{Kind::LitFloor},    {Kind::Outline},
                                   {Kind::Warp},        {Kind::NewWall},
                                   {Kind::Gap},         {Kind::GentleHead},
                                   {Kind::RestingHead}, itemPiece(Item::Kind::Poison)};
        for (int mark = 1; mark <= kItemMarks; ++mark) {
            for (const Item::Kind kind :
                 {Item::Kind::Key, Item::Kind::LockedFood, Item::Kind::WarpFood}) {
                twisted.push_back(itemPiece(kind, mark));
            }
        }
        for (const Display& display :
             {Display{{2, 1}, Charset::unicode(), true}, Display{{2, 1}, Charset::unicode(), false},
              Display{{2, 1}, Charset(), false}}) {
            for (const Look look : kLooks) {
                const auto shown = [&](Piece piece) {
                    Canvas canvas(display, Language::English);
                    drawPiece(canvas, {}, piece, look);
                    return glyphsOf(canvas, 0);
                };
                QSet<QString> seen;
                for (const Piece::Kind kind : {Kind::Floor, Kind::Plan, Kind::Ghost, Kind::Wall,
                                               Kind::Item, Kind::Body, Kind::Head, Kind::Crash}) {
                    seen << shown({kind});
                }
                for (const Item::Kind bonus : kBonusKinds) {
                    seen << shown(itemPiece(bonus));
                }
                for (const Piece piece : twisted) {
                    QVERIFY2(!seen.contains(shown(piece)), qPrintable(shown(piece)));
                    QVERIFY(piece.mark == 0 || shown(piece).endsWith(QString::number(piece.mark)));
                    seen << shown(piece);
                }
            }
        }
    }

    void aBodyShowsItsGapsAndItsPeace()
    {
        const PlaySession session(twistedSetup(kLane, {Twist::Gaps, Twist::Peaceful}));
        QCOMPARE(boardOf(session).at(2), "##      o ~ o ~ ^^            ##");
    }

    void aWarpAWallAndAFlipShowAsTheyHappen()
    {
        PlaySession session(
            twistedSetup(laneWithFoodAhead(), {Twist::Warp, Twist::Walls, Twist::Flip}));
        QCOMPARE(boardOf(session).join("").count("@1"), 2);
        playKeys(session, "R.");
        const Cell wall = session.game().position().addedWalls().front();
        QCOMPARE(cellIn(session, {9, 2}), "()");
        QCOMPARE(cellIn(session, wall), "/\\");
        QCOMPARE(cellIn(session, {4, 2}), "OO");
        playKeys(session, "..");
        QCOMPARE(cellIn(session, wall), "##");
        QCOMPARE(cellIn(session, {4, 2}), "O ");
    }

    void theDarkHidesAllButTheLightAndLiftsAtTheEnd()
    {
        const GameSetup setup = twistedSetup(kLane, {Twist::Dark}, Mode::Practice);
        PlaySession session(setup);
        session.setGhost(PlaySession(setup).recording());
        session.perform({Action::Hint});
        playKeys(session, "R....");
        QVERIFY(!session.plan().empty());
        const std::vector<Light> lights = lightsOf(session.game().position());
        for (const Cell cell : setup.map.tiles.cells()) {
            QCOMPARE(cellIn(session, cell) == (setup.map.size().isOnEdge(cell) ? ".." : "  "),
                     !isLit(lights, cell));
        }
        playKeys(session, "....");
        QVERIFY(session.game().isOver());
        QCOMPARE(boardOf(session).at(0), QString(32, '#'));
    }

    void whatNeedsShapesIsNeverInHalfBlocks()
    {
        for (const Twist twist : kEnumerators<Twist>) {
            const GameSetup setup{.map = emptyField({28, 26}), .rules = {.twists = {twist}}};
            const bool needsShapes =
                Twists{Twist::Warp, Twist::Poison, Twist::Keys, Twist::Gaps}.has(twist);
            QCOMPARE(layoutFor({{80, 24}, Charset::unicode(), true}, setup).scale,
                     needsShapes ? Scale::Cells : Scale::HalfBlocks);
        }
    }

    void eachTwistHasItsSentence()
    {
        for (const Language language : {Language::English, kChinese}) {
            SimulatedPlayer player;
            player.language = language;
            QVERIFY(opensChooser(player));
            for (const Twist twist : kEnumerators<Twist>) {
                QVERIFY(player.selects(nameOf(twist)));
                QVERIFY(player.sees(descriptionOf(twist)));
            }
        }
    }

    void whatIsChosenIsPlayedAndNamed()
    {
        SimulatedPlayer player;
        QVERIFY(opensChooser(player));
        QVERIFY(player.chooses(nameOf(Twist::Walls)));
        QVERIFY(player.sees(Text("[x]")));
        QVERIFY(player.chooses(nameOf(Twist::Keys)));
        QVERIFY(player.sees(Text("k1")) && player.sees(Text("L1")));
        QVERIFY(player.chooses(msg::kStart));
        player.press(Key::Enter);
        QVERIFY(player.seesNo(msg::kTwists) && player.sees(Text("Walls + Keys")));
    }
};

QTEST_GUILESS_MAIN(ConsoleTwistsTest)
#include "console_twists_test.moc"
