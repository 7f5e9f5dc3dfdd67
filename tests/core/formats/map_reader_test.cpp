#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/formats/pack/pack_reader.h"
#include "core/platform/files.h"
#include "tests/support/drawn_game.h"
#include "tests/support/languages.h"
#include "tests/support/source_tree.h"

#include <QStringEncoder>
#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

const QString kHeader = "snakemap 1\nname: Side door\nauthor: 青竹\ngoal: 7\n\n";
const QString kGrid = "#########\n"
                      "#.B...*.#\n"
                      "#..>....#\n"
                      "#..v..<.#\n"
                      "#.....B.#\n"
                      "#########\n";
const QString kClean = kHeader + kGrid;

MapReading read(const QString& text)
{
    return readMap(text.toStdString(), "file");
}

QString with(QString text, const QString& before, const QString& after)
{
    return text.replace(before, after);
}

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
}

QString inFullWidth(QString text)
{
    for (QChar& character : text) {
        if (character > u' ' && character <= u'~') {
            character = QChar(character.unicode() + u'！' - u'!');
        }
    }
    return text;
}

/// "line:column message" for each, with 0 for no place.
QString summary(const std::vector<MapNote>& notes)
{
    QStringList lines;
    for (const MapNote& note : notes) {
        lines << QString("%1:%2 ").arg(note.line.value_or(0)).arg(note.column.value_or(0))
                     + QString::fromStdString(note.message.in(Language::English));
    }
    return lines.join('\n');
}

} // namespace

class MapReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aVersion1FileStillReadsAndWritesTheSame()
    {
        const std::string bytes = *readFile(sourcePath("tests/golden/v1.snakemap"), kMaxMapBytes);
        const MapReading reading = readMap(bytes);
        QCOMPARE(summary(reading.warnings), "");
        QVERIFY(reading.map->info
                == MapInfo({.name = "Back door",
                            .nameTranslations = {{"zh", "后门"}},
                            .author = "青竹",
                            .goal = 12,
                            .seed = Seed{UINT64_MAX},
                            .stars = StarMoves{90, 130},
                            .rivals = 1,
                            .otherFields = {{"Licence", "CC0"}}}));
        QVERIFY(reading.map->size() == Size({14, 7}));
        QVERIFY(startsOf(reading.map->tiles)
                == std::vector<Start>({{{3, 2}, Heading::Right}, {{11, 4}, Heading::Up}}));
        QCOMPARE(writeMap(*reading.map), bytes);
    }

    void untidyFormsGiveTheCleanMap_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QString& text) {
            QTest::newRow(name) << text.toUtf8();
        };
        row("clean", kClean);
        row("CRLF", with(kClean, "\n", "\r\n"));
        row("CR", with(kClean, "\n", "\r"));
        row("no final newline", kClean.chopped(1));
        row("empty lines", "\n\n" + with(kClean, "\n", "\n \n"));
        row("spaces and tabs after", with(kClean, "\n", " \t \n"));
        row("indent", "    " + with(kClean, "\n", "\n    "));
        row("tab indent", with(kClean, "\n", "\n\t"));
        row("spaces for floor", with(kClean, ".", " "));
        row("no-break spaces for floor", with(kClean, ".", "\u00A0"));
        row("ideographic spaces for floor", with(kClean, ".", "\u3000"));
        row("capital V", with(kClean, "v", "V"));
        row("no version", with(kClean, "snakemap 1\n", ""));
        row("letter case", "SnakeMap 1\nNAME: Side door\nAuthor: 青竹\ngOAL: 7\n" + kGrid);
        row("colons", "name:Side door\nauthor  :  青竹\ngoal\t:7\n" + kGrid);
        row("full width", inFullWidth("snakemap 1\nname:") + "Side door\nauthor：\u3000青竹\n"
                              + inFullWidth("goal:7\n" + kGrid));
        row("Chinese punctuation", with(with(with(kClean, ".", "。"), "<", "《"), ">", "》"));
        row("comments", "; ########\n" + kClean + "；名字: ..........\n");
        row("header below", kGrid + kHeader);
        row("fence", "```text\n" + kClean + "```\n");
        row("fence round the grid", kHeader + "```\n" + kGrid + "```\n");
        row("fence on the lines", "```" + kClean.chopped(1) + "```");
        row("quoted in a reply", "> " + with(kClean, "\n", "\n> "));
        row("quoted twice", ">> " + with(kClean, "\n", "\n>> "));
        row("quoted twice with a space", "> > " + with(kClean, "\n", "\n> > "));
        row("uneven indent", with(kClean, "#..>", "  #..>"));
        row("spaces as wide as the grid", with(kClean, "#..v", "         \n#..v"));
        row("first row without its indent", kHeader + with(with(kGrid, ".", " "), "\n", "\n  "));
        QTest::newRow("byte-order mark") << encoded(kClean, QStringConverter::Utf8);
        QTest::newRow("UTF-16 LE") << encoded(kClean, QStringConverter::Utf16LE);
        QTest::newRow("UTF-16 BE") << encoded(kClean, QStringConverter::Utf16BE);
    }

    void untidyFormsGiveTheCleanMap()
    {
        QFETCH(QByteArray, bytes);
        const MapReading reading = readMap(bytes.toStdString());
        QCOMPARE(summary(reading.errors) + summary(reading.warnings), "");
        QCOMPARE(QString::fromStdString(writeMap(*reading.map)), kClean);
    }

    void warningsNameTheirPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QString& text, const QString& warning) {
            QTest::newRow(name) << text << warning;
        };
        row("prose above", "My best map yet!\nTry it.\n" + kGrid, "1:1 This text is neither");
        row("prose below", kGrid + "\n  Have fun: it is hard\n", "8:3 This text is neither");
        row("Chinese lead-in", "试试这张地图：\n" + kGrid, "1:1 This text is neither");
        row("title as wide as the grid", "LABYRINTH\n\n" + kGrid, "1:1 This text is neither");
        row("underlined title", "Start\n━━━━━━━━━\n" + kGrid, "1:1 This text is neither");
        row("signature", kGrid + "\n*********\nSender\n*********\n", "8:1 This text is neither");
        row("banner", "* * *\n\n" + kGrid, "1:1 This text is neither");
        row("lost row of spaces", "#####\n#>  #\n\n#   #\n#####", "3:0 This empty line is ignored");
        row("link", kGrid + "https://example.org/maps", "7:1 This text is neither");
        row("short row", with(kClean, "#..>....#", "#..>.."), "8:0 This row has 6 cells, not 9");
        row("no start", "######\n#....#\n#....#\n######", "0:0 The map has no start");
        row("sealed floor", "#######\n#>.#..#\n#..#..#\n#######", "2:5 4 cells of floor");
        row("starts apart", "#######\n#>.#..#\n#..#.<#\n#######", "3:6 This start cannot reach");
        row("facing a wall", "  ####\n  #.>#\n  #..#\n  ####", "2:5 This start faces a wall");
        row("stranded food", "#####\n#>.*#\n#..##\n#####", "2:4 This opening food");
        row("dead ends", "######\n#>...#\n####.#\n######", "0:0 Most of the floor is dead ends");
        for (const char* goal : {"0", "-3", "2.5", "many", "99999999999999999999"}) {
            row(goal, with(kClean, "7", goal), "4:7 The goal is not");
        }
        row("seed", "seed: -1\n" + kGrid, "1:7 The seed is not");
        row("star moves", "star-moves: 10\n" + kGrid, "1:13 star-moves is not");
        row("six rivals", "rivals: 6\n" + kGrid, "1:9 rivals is not");
        row("rivals without starts", "rivals: 3\n" + kGrid, "0:0 The player and the rivals need 4");
        row("repeated key", "name: a\nName: b\n" + kGrid, "2:0 “name” is given more than once");
    }

    void warningsNameTheirPlace()
    {
        QFETCH(QString, text);
        QFETCH(QString, warning);
        const MapReading reading = read(text);
        QVERIFY2(reading.map, qPrintable(summary(reading.errors)));
        QCOMPARE(summary(reading.warnings).left(warning.size()), warning);
        QCOMPARE(reading.warnings.size(), 1U);
    }

    void refusalsNameTheirPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* name, const QString& text, const QString& error) {
            QTest::newRow(name) << text << error;
        };
        row("unknown", with(kClean, "*", "?"), "7:7 Unknown character “?”");
        row("dashes for floor", "#------#\n--------\n--######\n--------\n#------#",
            "1:2 Unknown character “-”");
        row("few walls among dashes", "----------\n--##------\n----------\n------#---\n----------",
            "1:1 Unknown character “-”");
        row("small x for wall", "Look!\nxxxxxx\nx    x\nx >  x\nxxxxxx",
            "2:1 Unknown character “x”");
        row("X for wall", "XXXXXX\nX    X\nX >  X\nXXXXXX", "1:3 Portal X is there 16 times");
        row("small letter", with(kClean, "*", "b"), "7:7 Unknown character “b”");
        row("tab", with(kClean, "*", "\t"), "7:7 Unknown character (a tab)");
        row("columns are characters", "\u3000" + with(inFullWidth(kGrid), "＊", "🍎").mid(10),
            "1:8 Unknown character “🍎” (U+1F34E)");
        row("escape", with(kClean, "*", "\x1B"), "7:7 Unknown character “\uFFFD” (U+001B)");
        row("comment in the grid", with(kClean, "#..v", "; note\n#..v"), "9:1 Unknown character");
        row("colon in a row", "A...:\n>....\n.....\n.....\n....A", "1:5 Unknown character “:”");
        row("lone portal", with(kClean, "*", "C"), "7:7 Portal C has no twin");
        row("third portal", with(kClean, "*", "B"), "10:7 Portal B is there 3 times");
        row("seventh start", with(kClean, "#.....B", "#^^^^.B"), "10:5 The map has 7 starts");
        row("empty", "", "0:0 There is no grid");
        row("header alone", kHeader, "0:0 There is no grid");
        row("prose alone", "HELLO\nthere, how are you?", "0:0 There is no grid");
        row("no floor", "####\n#AA#\n####\n####", "0:0 The map has no floor");
        row("too narrow", "...\n.>.\n...\n...", "1:0 The grid is 3×4");
        row("too low", "....\n.>..\n....", "1:0 The grid is 4×3");
        row("too wide", (QString(257, u'.') + '\n').repeated(4), "1:257 The grid is 257×4");
        row("too high", QString("....\n").repeated(257), "257:0 The grid is 4×257");
        row("too large", kClean + QString(kMaxMapBytes, u'\n'), "0:0 The file is larger");
        row("newer", "snakemap 4\n@@@@", "1:10 This map is in version 4 ");
        row("much newer", "SNAKEMAP 99999999999\n" + kGrid, "1:10 This map is in version 9");
        row("a little newer", "snakemap 1.1\n" + kGrid, "1:10 This map is in version 1.1");
    }

    void refusalsNameTheirPlace()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        const MapReading reading = read(text);
        QVERIFY(!reading.map);
        QCOMPARE(summary(reading.errors).left(error.size()), error);
    }

    void anErrorNamesItsFileInBothLanguages()
    {
        const Text error = read(with(kClean, "*", "?")).result("a.txt").error();
        QVERIFY(error.in(Language::English).starts_with("a.txt, line 7, column 7: Unknown"));
        QVERIFY(error.in(kChinese).starts_with("a.txt，第 7 行第 7 列："));
    }

    void theLargestMapIsRead()
    {
        QVERIFY(read((QString(256, u'.') + '\n').repeated(256)).map->size() == Size({256, 256}));
    }

    void aMapWithNoNameIsNamedAfterItsFile()
    {
        QCOMPARE(read(kGrid).map->info.name, "file");
        QCOMPARE(read("name:\n" + kGrid).map->info.name, "file");
    }

    void translationsAreWrittenWhereReleasesWroteThem()
    {
        const QString text = "snakemap 2\nname: Door\nname-zh: 门\ngoal: 7\nhint: Go\nhint-zh: 走\n"
                             "name-zh_TW: 門\nname-fr: Porte\nhint-fr: Va\nLicence: CC0\n\n"
                             + kGrid;
        const Map map = read(text).map.value();
        QCOMPARE(map.info.nameTranslations,
                 (Translations{{"fr", "Porte"}, {"zh", "门"}, {"zh_tw", "門"}}));
        QCOMPARE(map.info.hintTranslations, (Translations{{"zh", "走"}, {"fr", "Va"}}));
        QCOMPARE(QString::fromStdString(writeMap(map)), text);
    }

    void aFenceInANameIsNoSignOfACut()
    {
        QCOMPARE(summary(read(with(kClean, "Side door", "```")).warnings), "");
    }

    void headerValuesStayAsTyped()
    {
        const MapInfo info = read("name：《Ａ》。: #1\nx:##########\n作者：我\n" + kGrid).map->info;
        QCOMPARE(info.name, "《Ａ》。: #1");
        QVERIFY(info.otherFields
                == std::vector<HeaderField>({{"x", "##########"}, {"作者", "我"}}));
    }

    void aZeroByteInAValueIsReplaced()
    {
        const Map map = *read(with(kClean, "Side door", QString("a") + u'\0' + "b")).map;
        QCOMPARE(map.info.name, "a\uFFFDb");
        QVERIFY(readMap(writeMap(map)).map == map);
    }

    void gbkIsNeverPassedOnAsBrokenBytes()
    {
        const MapReading reading = readMap("name: \xC9\xDF one\n" + kGrid.toStdString());
        QVERIFY(summary(reading.warnings).startsWith("1:0 This line is not UTF-8"));
        QCOMPARE(reading.map->info.name, "\uFFFD\uFFFD one");
        QVERIFY(reading.map->tiles == read(kGrid).map->tiles);
    }

    void aGridInAnotherEncodingIsRefusedAsSuch()
    {
        const QByteArray fullWidthGbk = kClean.toUtf8().replace("#", "\xA3\xA3");
        const QByteArray unmarked = QStringEncoder(QStringConverter::Utf16LE)(kClean);
        for (const QByteArray& bytes :
             {fullWidthGbk, unmarked, encoded(kClean, QStringConverter::Utf32LE)}) {
            const Result<Map> map = readMap(bytes.toStdString()).result();
            QVERIFY(!map);
            QVERIFY(map.error().in(Language::English).contains("Save the file as UTF-8"));
            QVERIFY(readPack(bytes.toStdString())
                        .result()
                        .error()
                        .in(Language::English)
                        .contains("UTF-8"));
        }
    }

    void shortRowsArePaddedWithFloor()
    {
        QVERIFY(read("#####\n#>.\n#...#\n#####").map->tiles
                == drawnMap({"#####", "#>...", "#...#", "#####"}).tiles);
    }

    void spacesForFloorKeepTheirPlace()
    {
        const std::vector<Rows> grids{
            {"####....####", "#..........#", "............", "............", "#....>.....#",
             "............", "#..........#", "####....####"},
            {"############", "#..........#", "#..>.......#", ".....##.....", ".....##.....",
             "#..........#", "############"},
            {"......", "#.>.#.", ".#..##", "#...#.", "......"},
            {"######", ">....#", ">....#", ">....#", ">....#", "######"}};
        for (const Rows& grid : grids) {
            const Tiles tiles = drawnMap(grid).tiles;
            for (const QString indent : {"", "  ", "> "}) {
                const QString drawn = with(QString::fromStdString(writeFragment(tiles)), ".", " ");
                const MapReading reading = read(indent + with(drawn, "\n", "\n" + indent));
                QCOMPARE(writeFragment(reading.map.value().tiles), writeFragment(tiles));
            }
        }
        QVERIFY(read("######\n#>   #\n  ##\n######").map->tiles
                == drawnMap({"######", "#>...#", "..##..", "######"}).tiles);
        QVERIFY(read("start\n######\n#@   #\n      \n  #  #\n######\nend").map->tiles
                == drawnMap({"######", "#>...#", "#....#", "#.#..#", "######"}).tiles);
    }

    void whatAMailAddsIsNotPartOfTheGrid()
    {
        const Tiles tiles = read(kGrid).map->tiles;
        const QString quoted = "> " + with(kGrid.chopped(1), "\n", "\n> ");
        QVERIFY(read("Ann wrote:\n" + quoted + "\n\nNice one!").map.value().tiles == tiles);
        QVERIFY(read(kClean + "\n*********\nSender\n").map.value().tiles == tiles);
        QCOMPARE(read(kClean + "*********\n").map.value().size().height, 7);
    }

    void aMapThatWritingWouldCutDownIsKnown()
    {
        QVERIFY(isLosslessMap(with(kClean, "\n", " \r\n").toStdString()));
        for (const QString& text :
             {"; mine\n" + kClean, "Have fun!\n" + kClean, with(kClean, "7", "many"),
              "start\n" + kGrid + "end\n", QString("no map")}) {
            QVERIFY2(!isLosslessMap(text.toStdString()), qPrintable(text));
        }
    }

    void anAdjoiningRowOfPortalsBelongsToTheGrid()
    {
        const Tiles tiles = drawnMap({"ABCD", "....", ".>..", "DCBA", "vvv."}).tiles;
        QVERIFY(read("ABCD\n....\n.>..\nDCBA\nvvv.").map->tiles == tiles);
        QVERIFY(read("ABCD\n\n....\n\n.>..\n\nDCBA\n\nvvv.").map->tiles == tiles);
    }

    void aFragmentMayBeAnyPieceOfAGrid()
    {
        QVERIFY(*readFragment("A") == drawnMap({"A"}).tiles);
        QVERIFY(*readFragment("```\r\n  #v\r\n  .A\r\n```") == drawnMap({"#v", ".A"}).tiles);
        QVERIFY(*readFragment(kClean.toStdString()) == read(kClean).map->tiles);
        QVERIFY(!readFragment("see you at six"));
    }
};

QTEST_APPLESS_MAIN(MapReaderTest)
#include "map_reader_test.moc"
