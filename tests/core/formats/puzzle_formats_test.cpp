#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/formats/pack/pack_reader.h"
#include "core/formats/recording/recording_format.h"
#include "core/model/map_check.h"
#include "core/model/recorder.h"
#include "core/session/level.h"
#include "tests/support/drawn_level.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

const Rows kRoom{"######", "#>.*.#", "#.>..#", "######"};

/// Its first and last rows have no symbol that an older map could have.
const Rows kEveryPiece{"abcxyz", "#>.*.#", "#....#", "123o@o", "urdloo"};

QString notesOf(const std::vector<MapNote>& notes)
{
    QString all;
    for (const MapNote& note : notes) {
        all += QString::fromStdString(note.message.in(Language::English)) + u'\n';
    }
    return all;
}

std::string with(const std::string& text, const char* before, const char* after)
{
    return QString::fromStdString(text).replace(before, after).toStdString();
}

} // namespace

class PuzzleFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aMapIsWrittenInTheLowestVersionThatHoldsIt_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<int>("version");
        QTest::newRow("nothing new") << "pace: gears\nrivals-race: no" << 1;
        QTest::newRow("foods") << "foods: 1" << 2;
        QTest::newRow("no foods") << "foods: 0" << 3;
        QTest::newRow("steps") << "pace: Steps" << 3;
        QTest::newRow("a race") << "rivals: 1\nrivals-race: yes" << 3;
        QTest::newRow("a world") << "world: sea" << 3;
    }

    void aMapIsWrittenInTheLowestVersionThatHoldsIt()
    {
        QFETCH(QString, header);
        QFETCH(int, version);
        const Map map = drawnLevel("goal: 1\n" + header.toStdString(), kRoom);
        const std::string text = writeMap(map);
        QCOMPARE(text.substr(0, 10), "snakemap " + std::to_string(version));
        QVERIFY(readMap(text, "").map == map);

        const Recording game = Recorder(levelSetup(map)).recording();
        QCOMPARE(writeRecording(game).substr(0, 11), "snakegame " + std::to_string(version));
        QVERIFY(readRecording(writeRecording(game)).value() == game);
    }

    void everyPieceComesBackFromAMapAPackAndAFragment()
    {
        const Map map = drawnLevel("name: All", kEveryPiece);
        QVERIFY(map.tiles == drawnMap(kEveryPiece).tiles);
        QCOMPARE(writeMap(map), levelText("name: All", kEveryPiece));
        const Pack pack{.maps = {drawnLevel("name: Plain", kRoom), map, map}};
        QVERIFY(readPack(writePack(pack)).result().value() == pack);
        QVERIFY(readFragment(writeFragment(map.tiles)).value() == map.tiles);
    }

    void nothingNewCountsInAnOlderFile_data()
    {
        QTest::addColumn<QString>("signature");
        QTest::newRow("1") << "snakemap 1";
        QTest::newRow("2") << "snakemap 2";
        QTest::newRow("none") << "";
    }

    void nothingNewCountsInAnOlderFile()
    {
        QFETCH(QString, signature);
        const auto read = [&](std::string_view header, const Rows& rows) {
            return readMap(with(levelText(header, rows), "snakemap 3", qPrintable(signature)), "");
        };
        const MapReading boxed = read("", {"######", "#>o*.#", "#....#", "######"});
        QVERIFY(notesOf(boxed.errors).contains("need the line “snakemap 3”"));

        const MapReading worded = read("pace: steps\nfoods: 0\nworld: sea\ncuddly", kRoom);
        QVERIFY(!isPuzzle(worded.map.value()));
        QVERIFY(!worded.map->info.world);
        QCOMPARE(worded.map->size().height, 4);
    }

    void aKeyThatWasIdleStaysSoWhenAPieceIsDrawn()
    {
        Map map = readMap(with(levelText("pace: steps", kRoom), "map 3", "map 2"), "").map.value();
        map.tiles[{4, 2}] = Tile::box();
        QCOMPARE(readMap(writeMap(map), "").map.value().info.pace, Pace::Gears);
    }

    void theChecksNameWhatIsWrong_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("words");
        QTest::addColumn<bool>("isFatal");
        const auto row = [](const char* header, const char* cells, const char* words, bool fatal) {
            QTest::newRow(words) << header << cells << words << fatal;
        };
        row("rivals: 1", "#>o*.#", "may not have rivals", true);
        row("twists: dark walls", "#.o*.#", "no twist but the dark", true);
        row("foods: 2", "#.o*.#", "only the food that is placed", true);
        row("pace: steps", "#....#", "needs food or an exit", true);
        row("", "#.2*.#", "No key or plate goes with this door", false);
        row("", "#.z*.#", "No door goes with", false);
        row("", "#..@.#", "its exit never opens", false);
        row("goal: 1", "@#...#", "exit cannot be reached", false);
        row("goal: 2", "#.o*.#", "so it is 1", false);
        row("pace: steps\ntime-limit: 9", "#..*.#", "time limit is ignored", false);
        row("pace: dash", "#....#", "pace is not", false);
        row("world: moon", "#....#", "world is not", false);
        row("rivals-race: 1", "#....#", "rivals-race is not", false);
    }

    void theChecksNameWhatIsWrong()
    {
        QFETCH(QString, header);
        QFETCH(QString, row);
        QFETCH(QString, words);
        QFETCH(bool, isFatal);
        const MapReading reading = readMap(
            levelText(header.toStdString(), {"######", "#>...#", row.toStdString(), "######"}), "");
        QCOMPARE(reading.map.has_value(), !isFatal);
        QVERIFY(notesOf(isFatal ? reading.errors : reading.warnings).contains(words));
    }

    void deadEndsAreNoFaultInAPuzzle()
    {
        const Map map = drawnLevel("pace: steps\ntwists: dark", {"####", "#>##", "#*##", "####"});
        QVERIFY(checkMap(map).problems.empty());
    }

    void aPuzzleIsRecordedWithItsHints()
    {
        Recorder recorder(
            levelSetup(drawnLevel("pace: steps", {"#####", ">o..#", "#.@.#", "#####"})));
        recorder.step(Heading::Right);
        recorder.noteHint();
        const std::string text = writeRecording(recorder.recording());
        QVERIFY(readRecording(text).value() == recorder.recording());
        QVERIFY(!readRecording(with(text, "hints: 1\n", "")));
        QVERIFY(!readRecordingUnplayed(with(text, "foods: 0\nsnakes: 1\ndrivers: person\ngoal: 0",
                                            "foods: 1\nsnakes: 1\ndrivers: person\ngoal: 1")));
    }

    void aLevelPicksItsWorldAndKeepsItsStars()
    {
        const Map plain = drawnLevel("goal: 1", kRoom);
        const Map dressed = drawnLevel("goal: 1\nworld: town", kRoom);
        QCOMPARE(worldOf(levelSetup(plain)), std::nullopt);
        QCOMPARE(worldOf(levelSetup(dressed)), World::Town);
        QCOMPARE(levelKeyOf(dressed), levelKeyOf(plain));
    }
};

QTEST_APPLESS_MAIN(PuzzleFormatsTest)
#include "puzzle_formats_test.moc"
