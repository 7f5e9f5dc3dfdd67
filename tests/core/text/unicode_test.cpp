#include "core/text/unicode.h"

#include <QStringEncoder>
#include <QTest>

using namespace snake;
using namespace std::string_literals;

class UnicodeTest : public QObject {
    Q_OBJECT

private slots:
    void utf8AndMarkedUtf16AreRead()
    {
        using enum QStringConverter::Encoding;
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE}) {
            for (const auto mark :
                 {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                if (encoding != Utf8 && mark != QStringConverter::Flag::WriteBom) {
                    continue;
                }
                for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                    const QString saved = QString("name: 小蛇 🐍\n\né\n").replace("\n", lineEnd);
                    const QByteArray bytes = QStringEncoder(encoding, mark).encode(saved);
                    const DecodedText text = decodeText(bytes.toStdString());
                    QCOMPARE(text.utf8, "name: 小蛇 🐍\n\né\n");
                    QVERIFY(!text.hadBadBytes);
                }
            }
        }
    }

    void badBytesAreReplacedAndSpareTheirNeighbours()
    {
        // A stray byte, a cut character, an overlong form, a surrogate, and one past U+10FFFF.
        for (const std::string bad :
             {"\xFF", "\xE5\xB0", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
            const DecodedText text = decodeText("<" + bad + ">");
            QCOMPARE(text.utf8, "<\uFFFD>");
            QVERIFY(text.hadBadBytes);
        }
        QCOMPARE(decodeText("\xFF\xFEx\0y"s).utf8, "x\uFFFD");
        QCOMPARE(toUtf8(std::u16string{u'a', 0xD800, u'b'}), "a\uFFFDb");
    }

    void everyCharacterConvertsAsInQt()
    {
        std::u32string all;
        for (char32_t character = 1; character <= 0x10FFFF;
             character += character < 0x900 ? 1 : 61) {
            all += QChar::isSurrogate(character) ? U'?' : character;
        }
        const QString peer = QString::fromStdU32String(all);
        QVERIFY(toUtf8(all) == peer.toStdString());
        QVERIFY(toUtf8(peer.toStdU16String()) == peer.toStdString());
        QVERIFY(toUtf16(peer.toStdString()) == peer.toStdU16String());
        QVERIFY(toUtf32(peer.toStdString()) == all);
    }

    void aSafeLineCannotCommandATerminal()
    {
        QCOMPARE(safeLine("a\x1B[2Jb"), "a\uFFFD[2Jb");
        QCOMPARE(safeLine(toUtf8(std::u32string{0x9B, 0x202E, 0x7F, 0})),
                 "\uFFFD\uFFFD\uFFFD\uFFFD");
        QCOMPARE(safeLine("one\ntwo\tthree"), "one two three");
        QCOMPARE(safeLine("<b>小蛇</b>"), "<b>小蛇</b>");
    }

    void aLongLineIsCutBetweenCharacters()
    {
        QCOMPARE(safeLine("贪吃蛇", 3), "贪吃蛇");
        QCOMPARE(safeLine("贪吃蛇游戏", 3), "贪吃…");
    }

    void linesAreSplitAndTrimmed()
    {
        QCOMPARE(linesOf("a\n\nb\n"), (std::vector<std::string_view>{"a", "", "b"}));
        QCOMPARE(trimmed(" \ta b\r\n"), "a b");
        QCOMPARE(trimmed("  "), "");
    }
};

QTEST_APPLESS_MAIN(UnicodeTest)
#include "unicode_test.moc"
