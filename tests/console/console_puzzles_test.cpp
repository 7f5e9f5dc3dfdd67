#include "core/text/messages/session.h"
#include "tests/console/simulated_player.h"
#include "tests/support/drawn_level.h"
#include "tests/support/scratch_folder.h"
#include "ui/console/board/look.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace snake;
using namespace snake::console;
using namespace snake::test;

namespace {

void launchPuzzle(SimulatedPlayer& player)
{
    const std::filesystem::path file = player.profile().folder() / "sampler.snakemap";
    overwrite(file, samplePuzzleText());
    player.launch({"--mode", "campaign", "--map", file.string()});
}

int movesShown(SimulatedPlayer& player)
{
    return QRegularExpression("Moves +(\\d+)").match(player.screen()).captured(1).toInt();
}

} // namespace

class ConsolePuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoThingsLookAlikeWithoutColour()
    {
        using enum Piece::Kind;
        std::vector<Piece> pieces{{Wall}, {Head}, {Body},     {Ghost},
                                  {Box},  {Exit}, {OpenExit}, itemPiece(snake::Item::Kind::Food)};
        for (std::uint8_t index = 0; index < 4; ++index) {
            pieces.push_back({Arrow, index});
        }
        for (std::uint8_t mark = 1; mark <= 3; ++mark) {
            for (const Piece::Kind kind : {Door, OpenDoor, DoorKey, Plate, Box, Body, Head}) {
                pieces.push_back({.kind = kind, .mark = mark});
            }
        }
        for (const Look look : kLooks) {
            std::set<std::u32string> forms;
            for (const Piece piece : pieces) {
                Canvas canvas({{2, 1}, Charset::unicode(), false}, Language::English);
                drawPiece(canvas, {}, piece, look);
                forms.insert(
                    {canvas.glyphs()[{0, 0}].character, canvas.glyphs()[{1, 0}].character});
            }
            QCOMPARE(forms.size(), pieces.size());
        }
    }

    void aDoorOpensAsItsPlateGoesDownAndShutsOnUndo()
    {
        SimulatedPlayer player;
        launchPuzzle(player);
        QVERIFY(player.sees(Text("● ◎   []_1")));
        QVERIFY(player.sees(Text("#1")));
        player.type("dd");
        QVERIFY(player.sees(Text("[1")));
        QVERIFY(player.sees(Text(":1")));
        player.type("z");
        QVERIFY(player.sees(Text("#1")));
        player.pass(std::chrono::seconds(1));
        QVERIFY(player.isIdle());
    }

    void aSecondPressIsNotKeptWaiting()
    {
        SimulatedPlayer player;
        launchPuzzle(player);
        player.type("d");
        player.send({Event::Kind::Key, Keystroke::typing(U'd')});
        QCOMPARE(movesShown(player), 2);
    }

    void aBlockedMoveShowsAndIsNotCounted()
    {
        SimulatedPlayer player;
        launchPuzzle(player);
        player.type("d");
        const auto before = player.canvas().glyphs();
        player.type("w");
        QVERIFY(player.canvas().glyphs() != before);
        QCOMPARE(movesShown(player), 1);
    }

    void aBurstOfKeysLosesNone()
    {
        SimulatedPlayer player;
        launchPuzzle(player);
        player.sendAtOnce("sszz" + std::string(kSamplePuzzleRoute));
        QVERIFY(player.sees(msg::kStarsInMoves(3, 8)));
    }

    void aHintAndTheResultFitInEveryLanguage()
    {
        for (const Language language : kLanguages) {
            SimulatedPlayer player;
            player.language = language;
            launchPuzzle(player);
            player.type("h");
            const auto shows = [&](const Text& text) {
                player.pass(std::chrono::milliseconds(20));
                return player.screen().contains(QString::fromStdString(text.in(language)));
            };
            QTRY_VERIFY(shows(message("Hint: go right")));
            QVERIFY2(!player.screen().contains(u'…'), qPrintable(player.screen()));
            player.sendAtOnce(kSamplePuzzleRoute);
            QVERIFY(player.sees(msg::kLevelPassed));
            QVERIFY2(!player.screen().contains(u'…'), qPrintable(player.screen()));
        }
    }
};

QTEST_GUILESS_MAIN(ConsolePuzzlesTest)
#include "console_puzzles_test.moc"
