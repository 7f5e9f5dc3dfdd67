#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "tests/console/simulated_player.h"
#include "ui/console/board/look.h"

#include <QRect>
#include <QRegularExpression>
#include <QTest>

using namespace snake;
using namespace snake::console;
using namespace snake::test;
using namespace std::chrono_literals;

namespace {

/// The row and column of each cell of wall on the screen.
QList<QPoint> wallsOn(const Canvas& canvas)
{
    QList<QPoint> walls;
    for (const Cell cell : canvas.glyphs().cells()) {
        if (canvas.glyphs()[cell].style.ink == Colour::Yellow) {
            walls << QPoint(cell.x, cell.y);
        }
    }
    return walls;
}

/// Whether anything but the board's own glyphs stands between its corners.
bool isBoardCovered(const Canvas& canvas)
{
    const QList<QPoint> walls = wallsOn(canvas);
    const QRect board(walls.front(), walls.back());
    return std::ranges::any_of(canvas.glyphs().cells(), [&](Cell cell) {
        const char32_t character = canvas.glyphs()[cell].character;
        return board.contains(cell.x, cell.y) && character >= U'a' && character <= U'z';
    });
}

QString wordsIn(const Canvas& canvas, Style style)
{
    QString words;
    for (const Cell cell : canvas.glyphs().cells()) {
        if (const Glyph glyph = canvas.glyphs()[cell]; glyph.style == style) {
            words += QString::fromUcs4(&glyph.character, 1);
        }
    }
    return words;
}

Style styleOf(Piece piece)
{
    Canvas canvas({{2, 1}, Charset::unicode(), true}, Language::English);
    drawPiece(canvas, {0, 0}, piece, Look::Shapes);
    return canvas.glyphs()[{0, 0}].style;
}

} // namespace

/// What the console says round the board, and where.
class ConsoleCardsTest : public QObject {
    Q_OBJECT

private slots:
    void aSprintShowsItsLeadWithoutColourAndRestartsInMidRun()
    {
        SimulatedPlayer player;
        player.setDisplay({{80, 24}, Charset::unicode(), false});
        // With every cell full of food, each move of 0.14 s eats one.
        player.launch({"--goal", "5", "--size", "12x8", "--foods", "99"});
        player.press(Key::Right);
        QVERIFY(player.sees(Text("Finished in 0:00.70")));
        player.press(keyFor('R'));
        player.press(Key::Right);
        player.pass(150ms);
        player.press(keyFor('R'));
        QVERIFY(player.screen().contains(QRegularExpression("Time +0:00.00")));
        QVERIFY(player.screen().contains(QRegularExpression("Attempt +3")));
        QVERIFY(player.screen().contains(QRegularExpression(" 5 +0:00.70")));
        player.press(Key::Right);
        QVERIFY(player.sees(Text("Equal to your best")));
        QVERIFY(player.screen().contains(QRegularExpression(" 5 +0.00 +0:00.70")));

        player.press(keyFor('B'));
        player.press(keyFor('B'));
        QVERIFY(player.sees(Text("12×8 · Sprint to 5 · 99 foods · 3 attempts")));
        player.press(keyFor('P'));
        QVERIFY(player.screen().contains(QRegularExpression("Attempt +4")));
    }

    void theBoardIsClearAndStaysStill_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QSize>("terminal");
        QTest::addColumn<bool>("resultFits");
        QTest::newRow("room under") << "17x15" << QSize(100, 34) << true;
        QTest::newRow("room beside") << "27x22" << QSize(80, 24) << true;
        QTest::newRow("half blocks") << "30x28" << QSize(80, 24) << true;
        QTest::newRow("a row under") << "36x20" << QSize(80, 24) << false;
        QTest::newRow("only the strip") << "36x21" << QSize(80, 24) << false;
    }

    void theBoardIsClearAndStaysStill()
    {
        QFETCH(const QString, field);
        QFETCH(const QSize, terminal);
        QFETCH(const bool, resultFits);
        SimulatedPlayer player;
        player.setDisplay({{terminal.width(), terminal.height()}, Charset::unicode(), true});
        player.launch({"--size", field.toStdString(), "--seed", "1"});
        QVERIFY(player.sees(msg::kReady));
        QVERIFY(!isBoardCovered(player.canvas()));
        const QList<QPoint> walls = wallsOn(player.canvas());

        player.press(Key::Down);
        player.press(Key::Space);
        QVERIFY(player.sees(msg::kPaused));
        QVERIFY(player.screen().contains("█▄▀ █▄█ █ █ ▀▄  █▄  █ █")); // Through PAUSED.
        QCOMPARE(wallsOn(player.canvas()), walls);

        player.press(Key::Down);
        QVERIFY(!isBoardCovered(player.canvas()));
        player.pass(1min);
        QVERIFY(player.sees(msg::kPlayAgain));
        QCOMPARE(!isBoardCovered(player.canvas()), resultFits);
        QCOMPARE(wallsOn(player.canvas()).front(), walls.front());
        QCOMPARE(wallsOn(player.canvas()).back(), walls.back());
    }

    void aHeadlineWithNoBigLettersIsAPlainBand()
    {
        SimulatedPlayer player;
        player.language = languageWithCode("zh").value();
        player.launch({"--size", "17x15"});
        player.press(Key::Down);
        player.press(Key::Space);
        QVERIFY(wordsIn(player.canvas(), style::kSelected).contains("暂"));
    }

    void theMultipliersFuseBurnsDown()
    {
        SimulatedPlayer player;
        player.setDisplay({{100, 24}, Charset::unicode(), true});
        const auto map = player.profile().folder() / "lane.snakemap";
        const std::string row = std::string(30, '.') + '\n';
        QVERIFY(writeFile(map, "snakemap 1\n\n" + row + row + "....>*" + row.substr(6) + row));
        player.launch({"--mode", "arcade", "--map", utf8Of(map), "--seed", "1"});
        player.press(Key::Right);
        player.pass(600ms);
        QVERIFY(player.screen().contains("====x2"));
        player.pass(1300ms);
        QVERIFY(!player.screen().contains("====x2"));
        QVERIFY(player.screen().contains("==x2"));
    }

    void aLanguageHasItsCodeOnlyWhereItsNameCannotBeShown()
    {
        for (const bool showsText : {true, false}) {
            SimulatedPlayer player;
            player.setDisplay({{80, 24}, showsText ? Charset::unicode() : Charset(), true});
            player.launch();
            QVERIFY(player.chooses(msg::kSettings));
            QCOMPARE(player.screen().contains(QRegularExpression("English . en")), !showsText);
        }
    }

    void aCountdownLeavesTheBoardClear()
    {
        SimulatedPlayer player;
        player.launch({"--mode", "versus"});
        const QList<QPoint> walls = wallsOn(player.canvas());
        player.press(Key::Enter);
        QVERIFY(player.sees(Text("Starting in")));
        QVERIFY(!isBoardCovered(player.canvas()));
        QCOMPARE(wallsOn(player.canvas()), walls);
    }

    void halfBlocksSayHowToSeeTheShapes()
    {
        const Text advice("A taller window shows the shapes.");
        SimulatedPlayer player;
        player.launch({"--mode", "classic"});
        QVERIFY(player.sees(advice));
        player.setDisplay({{50, 24}, Charset::unicode(), true});
        QVERIFY(player.sees(Text("A larger window shows the shapes.")));
        player.setDisplay({{80, 34}, Charset::unicode(), true});
        QVERIFY(player.sees(Text("★")));
        QVERIFY(player.seesNo(advice));
    }

    void aFeatStandsOutAndACrashDoesNot()
    {
        SimulatedPlayer player;
        player.launch({"--size", "4x4", "--seed", "1", "--autopilot"});
        player.pass(3min);
        QVERIFY(player.sees(Text("★ ★ ★ ★ ★")));
        QVERIFY(wordsIn(player.canvas(), style::kFeat).contains("filled"));

        player.launch({"--size", "10x9", "--seed", "1"});
        player.press(Key::Down);
        QVERIFY(player.sees(msg::kPlayAgain));
        QCOMPARE(wordsIn(player.canvas(), style::kFeat), "");
    }

    void nothingIsBlackOnADarkColour()
    {
        QVERIFY((styleOf(itemPiece(Item::Kind::Food)) == Style{Colour::White, Colour::BrightRed}));
        QVERIFY(
            (styleOf({Piece::Kind::Head, 3, true}) == Style{Colour::White, Colour::BrightBlue}));
        for (std::uint8_t snake = 0; snake < kMaxSnakes; ++snake) {
            QVERIFY(styleOf({Piece::Kind::Head, snake, true}).paper > Colour::Grey);
        }
        SimulatedPlayer player;
        player.launch({"--mode", "classic"});
        player.press(Key::Escape);
        QVERIFY(wordsIn(player.canvas(), {Colour::Black, Colour::BrightGreen}).contains("Play"));
    }
};

QTEST_APPLESS_MAIN(ConsoleCardsTest)
#include "console_cards_test.moc"
