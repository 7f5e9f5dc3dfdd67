#include "core/input/keymap.h"
#include "core/model/game.h"
#include "tests/support/campaign.h"
#include "tests/support/languages.h"
#include "ui/console/board/game_layout.h"
#include "ui/console/board/scene.h"
#include "ui/console/terminal/held_keys.h"
#include "ui/console/terminal/key_decoder.h"
#include "ui/console/widgets/text_field.h"

#include <QTest>

using namespace snake;
using namespace snake::test;
using namespace snake::console;
using namespace std::chrono_literals;

namespace {

Display displayOf(Size size)
{
    return {size, Charset::unicode(), true};
}

/// With `_` for the right half of a wide character.
QString rowOf(const Canvas& canvas)
{
    std::u32string row;
    for (int x = 0; x < canvas.area().width; ++x) {
        const Glyph glyph = canvas.glyphs()[{x, 0}];
        row += glyph.isRightHalf() ? U'_' : glyph.character;
    }
    return QString::fromStdU32String(row);
}

/// Presses one key at each of `times`, and gives `F` for each fresh press and `r` for each repeat.
std::string kindsAt(std::initializer_list<int> times)
{
    HeldKeys keys;
    std::string kinds;
    for (int ms = 0; ms < 5000; ++ms) {
        const Clock::time_point now = Clock::time_point() + 1h + std::chrono::milliseconds(ms);
        if (std::ranges::count(times, ms) > 0) {
            keys.add(Keystroke::typing(U'p'), now);
        }
        while (const auto stroke = keys.take(now)) {
            kinds += stroke->isFresh() ? 'F' : 'r';
        }
    }
    return kinds;
}

} // namespace

class ConsolePartsTest : public QObject {
    Q_OBJECT

private slots:
    void noControlCharacterReachesACanvas()
    {
        Canvas canvas(displayOf({10, 1}), Language::English);
        canvas.write(canvas.area(), Text("a\x1B[2J\n\xC2\x9B\xFF"), {});
        QCOMPARE(rowOf(canvas).left(7), "a?[2J??");
    }

    void overwritingHalfAWideCharacterBlanksTheRest()
    {
        Canvas canvas(displayOf({6, 1}), kChinese);
        canvas.write(canvas.area(), Text("贪吃蛇"), {});
        QCOMPARE(rowOf(canvas), "贪_吃_蛇_");
        canvas.put({1, 0}, U'龙', {});
        QCOMPARE(rowOf(canvas), " 龙_ 蛇_");
    }

    void longTextIsCutOrWrapped()
    {
        Canvas canvas(displayOf({6, 1}), Language::English);
        canvas.write(canvas.area(), Text("贪吃蛇游戏"), {});
        QCOMPARE(rowOf(canvas), "贪_吃_… ");
        QVERIFY(
            (canvas.wrap(Text("one two three"), 7) == std::vector{Text("one two"), Text("three")}));
        QVERIFY((canvas.wrap(Text("吃到，变长"), 4)
                 == std::vector{Text("吃"), Text("到，"), Text("变长")}));
    }

    void aCellIsTwoColumnsHoweverWideItsGlyph_data()
    {
        const auto count = static_cast<int>(glyphsOf(GlyphGroup::Shapes).size());
        QTest::addColumn<int>("measured");
        QTest::addColumn<QString>("row");
        QTest::newRow("narrow") << count << "□ ● ★ ";
        QTest::newRow("wide") << 2 * count << "□_●_★_";
        QTest::newRow("mixed") << count + 1 << "##o * ";
        QTest::newRow("no answer") << 0 << "##o * ";
    }

    void aCellIsTwoColumnsHoweverWideItsGlyph()
    {
        QFETCH(int, measured);
        Display display = displayOf({6, 1});
        display.charset.measure(GlyphGroup::Shapes, measured);
        Canvas canvas(display, Language::English);
        drawPiece(canvas, {0, 0}, {Piece::Kind::Wall}, Look::Shapes);
        drawPiece(canvas, {2, 0}, {Piece::Kind::Body}, Look::Shapes);
        drawPiece(canvas, {4, 0}, {Piece::Kind::Item}, Look::Shapes);
        QTEST(rowOf(canvas), "row");
    }

    void everyItemAndAnAddedWallAreShown()
    {
        const GameSetup setup{.map = emptyField({20, 6}), .seed = Seed{1}};
        Position position = Game(setup).position();
        position.addWall({1, 1});
        int width = 2;
        for (const Item::Kind kind : kEnumerators<Item::Kind>) {
            position.addItem({kind, {width++, 1}});
        }
        const Scene scene = sceneOf(Game(setup, position), {0, 1, width, 1});
        Canvas canvas(displayOf({2 * width, 1}), Language::English);
        for (const Cell cell : scene.cells()) {
            drawPiece(canvas, {2 * cell.x, 0}, scene[cell], Look::Ascii);
        }
        QCOMPARE(rowOf(canvas).left(12), "####* $$zz><");
    }

    void snakesDifferByPatternAndNumberInEveryLook()
    {
        for (const Look look : kLooks) {
            QSet<QString> bodies;
            for (std::uint8_t id = 0; id < kMaxSnakes; ++id) {
                Canvas canvas(displayOf({4, 1}), Language::English);
                drawPiece(canvas, {0, 0}, {Piece::Kind::Body, id, true}, look);
                drawPiece(canvas, {2, 0}, {Piece::Kind::Head, id, true}, look);
                bodies << rowOf(canvas).left(2);
                QCOMPARE(rowOf(canvas).mid(2, 1), QString::number(id + 1));
            }
            QCOMPARE(bodies.size(), kMaxSnakes);
        }
    }

    void halfBlocksNeedColourTrustAndOneSnake()
    {
        GameSetup setup{.map = emptyField({28, 26})};
        Display display = displayOf({80, 24});
        QCOMPARE(layoutFor(displayOf({120, 30}), setup).scale, Scale::Cells);
        QCOMPARE(layoutFor(display, setup).scale, Scale::HalfBlocks);
        QCOMPARE(layoutFor({display.size, display.charset, false}, setup).scale, Scale::Cells);
        display.charset.measure(GlyphGroup::Lines,
                                2 * static_cast<int>(glyphsOf(GlyphGroup::Lines).size()));
        QCOMPARE(layoutFor(display, setup).scale, Scale::Cells);
        setup.rules.snakes = 2;
        QCOMPARE(layoutFor(displayOf({80, 24}), setup).scale, Scale::Cells);
    }

    void everyLevelFits80By24InCellsBesideItsPanel()
    {
        for (int level = kCampaignLevels.min; level <= kCampaignLevels.max; ++level) {
            const GameSetup setup{.map = campaignLevel(level).value()};
            const GameLayout layout = layoutFor(displayOf({80, 24}), setup);
            QVERIFY(layout.scale == Scale::Cells && layout.cells == setup.map.size());
            QVERIFY(layout.panel.height > 1);
        }
    }

    void anyMapFitsAnyTerminal()
    {
        for (const Size floor :
             {Size{4, 4}, Size{28, 26}, Size{254, 4}, Size{4, 254}, Size{254, 254}}) {
            const GameSetup setup{.map = emptyField(floor)};
            for (const Cell extra : CellRange({90, 30})) {
                const Rect screen{0, 0, kSmallestTerminal.width + extra.x,
                                  kSmallestTerminal.height + extra.y};
                const auto [scale, cells, isFramed, board, stage, panel] =
                    layoutFor(displayOf(screen.size()), setup);
                QVERIFY(screen.contains(board.corner())
                        && screen.contains({board.right() - 1, board.bottom() - 1}));
                QVERIFY(screen.contains({panel.right() - 1, panel.bottom() - 1}));
                QVERIFY(panel.x >= board.right() || panel.bottom() <= board.y);
                QVERIFY(board.inset(isFramed ? 1 : 0, isFramed ? 1 : 0).size()
                        == screenSizeOf(cells, scale));
            }
        }
    }

    void aHeldKeyActsOnce()
    {
        QCOMPARE(kindsAt({0, 500, 533, 566, 600}), "Frrrr");
        QCOMPARE(kindsAt({0, 500, 533, 2000}), "FrrF");
        QCOMPARE(kindsAt({0, 150, 300}), "FFF");
    }

    void windowsKeysCarryTheirLetterAndTheirPlace_data()
    {
        QTest::addColumn<int>("virtualKey");
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("key");
        QTest::newRow("US") << int{'W'} << 0x11 << "w" << "W";
        QTest::newRow("French Z, where W is") << int{'Z'} << 0x11 << "z" << "Z";
        QTest::newRow("French W, where Z is") << int{'W'} << 0x2C << "w" << "W";
        QTest::newRow("French A, where Q is") << int{'A'} << 0x10 << "a" << "A";
        QTest::newRow("Russian") << int{'A'} << 0x1E << "ф" << "A";
        QTest::newRow("German Y") << int{'Y'} << 0x2C << "y" << "Y";
        QTest::newRow("input method") << 0xE5 << 0x20 << "" << "D";
        QTest::newRow("Esc with no character") << 0x1B << 0x01 << "" << "Esc";
        QTest::newRow("arrow") << 0x25 << 0x4B << "" << "Left";
    }

    void windowsKeysCarryTheirLetterAndTheirPlace()
    {
        QFETCH(int, virtualKey);
        QFETCH(int, scanCode);
        QFETCH(QString, typed);
        const auto strokes =
            KeyDecoder().decode({.virtualKey = static_cast<std::uint16_t>(virtualKey),
                                 .scanCode = static_cast<std::uint16_t>(scanCode),
                                 .unit = typed.isEmpty() ? u'\0' : typed[0].unicode()});
        QCOMPARE(strokes.size(), 1U);
        QTEST(QString::fromStdString(idOf(strokes[0].key.value())), "key");
        QCOMPARE(strokes[0].place,
                 KeyboardLayout::placeOfScanCode(static_cast<unsigned>(scanCode)));
    }

    void windowsRepeatCountsAreOnePressAndItsRepeats()
    {
        KeyDecoder decoder;
        const auto strokes = decoder.decode({.repeatCount = 3, .virtualKey = 0x70});
        QCOMPARE(strokes.size(), 3U);
        QVERIFY(strokes[0].isFresh() && !strokes[1].isFresh() && !strokes[2].isFresh());
        QVERIFY(!decoder.decode({.virtualKey = 0x70}).at(0).isFresh());
        QVERIFY(decoder.decode({.isDown = false, .virtualKey = 0x70}).empty());
        QVERIFY(decoder.decode({.virtualKey = 0x70}).at(0).isFresh());
        QVERIFY(decoder.decode({.unit = u'\xD840'}).empty());
        QVERIFY(decoder.decode({.unit = u'\xDC0B'}).at(0).character == U'\U0002000B');
    }

    void typingReplacesASuggestionButEditingKeepsIt()
    {
        TextField replaced("Ann", 2);
        for (const char32_t character : std::u32string(U"小\x1B明白")) {
            replaced.press(Keystroke::typing(character));
        }
        QCOMPARE(replaced.text(), "小明");

        TextField edited("Ann", 9);
        edited.press({Key::Left});
        edited.press({Key::Backspace});
        edited.press(Keystroke::typing(U'ä'));
        QCOMPARE(edited.text(), "Aän");
    }
};

QTEST_APPLESS_MAIN(ConsolePartsTest)
#include "console_parts_test.moc"
