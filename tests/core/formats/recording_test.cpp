#include "core/formats/map_reader.h"
#include "core/formats/recording/recording_format.h"
#include "core/library/recording_file.h"
#include "core/model/recorder.h"
#include "tests/support/drawn_game.h"
#include "tests/support/sample_games.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/source_tree.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

#include <functional>

using namespace snake;
using namespace snake::test;

namespace {

GameSetup arenaSetup(Mode mode)
{
    return drawnSetup({"##....######....##", "#...>........<...#", "..A..............B",
                       "....>...*....<....", "B..............A..", "#...>........<...#",
                       "##....######....##"},
                      mode, Seed{18'446'744'073'709'551'615U});
}

std::string edited(const Recording& game, const char* from, const char* to)
{
    return QByteArray::fromStdString(writeRecording(game)).replace(from, to).toStdString();
}

/// With a true checksum, as someone who has read the format could write it.
std::string refusalOf(const std::function<void(Recording&)>& change)
{
    Recording game = feastGame(3);
    change(game);
    return errorOf(readRecording(writeRecording(game)));
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void everyModeComesBackAsItWas()
    {
        for (const ModePreset& preset : kModes) {
            for (const Tick ticks : {0, 7, 3000}) {
                const Recording game = chasedGame(arenaSetup(preset.mode), ticks);
                QCOMPARE(readRecording(writeRecording(game)), Result<Recording>(game));
            }
        }
    }

    void everyFieldComesBackAsItWas()
    {
        using enum ControllerKind;
        GameSetup setup = arenaSetup(Mode::Versus);
        setup.rules = {Pace::Steady, Gear(11), 2, 9, 6, 500, Milliseconds(12'345), 2};
        setup.controllers = {Person, Person, Autopilot, EasyBot, NormalBot, HardBot};
        setup.seedOrigin = SeedOrigin::Chosen;
        setup.challenge = "2026-12-25";
        setup.map.info = {"[end]", {{"zh", "六条蛇"}}, "Ann", 12,
                          Seed{7}, StarMoves{10, 20},  5,     {{"note", "a: b"}}};
        Recording game = chasedGame(setup, 2000);
        game.player = "小蛇";
        QVERIFY(std::ranges::count(game.presses, SnakeId{5}, &Press::snake) > 0);
        QCOMPARE(readRecording(writeRecording(game)), Result<Recording>(game));
    }

    void gearsAndPressesAfterTheLastTickComeBack()
    {
        Recorder recorder(feastSetup());
        recorder.press(Input::Faster);
        recorder.tick();
        recorder.press(Input::Slower);
        recorder.press(Input::Down);
        recorder.press(Input::Left);
        recorder.abandon();
        const std::string text = writeRecording(recorder.recording());
        QVERIFY(text.ends_with("[inputs]\n0+1-0D0L\n[end]\n"));
        QCOMPARE(readRecording(text), Result<Recording>(recorder.recording()));
    }

    void aNameStaysOnItsLine()
    {
        for (const char* name : {"a\nscore: 999", "\r[map]\r", " both ends ", "\x1B[31m",
                                 R"(\u000a\\)", "\u00A0a\u00A0b\u3000", "\u200Bx\uFEFF", "```x```",
                                 "snakegame 1", "; x", "<b>x</b>", "=1+1", ""}) {
            const Recording game = feastGame(3, name);
            const std::string text = writeRecording(game);
            QVERIFY(!text.contains('\x1B') && !text.contains("\nscore: 999"));
            QCOMPARE(readRecording(text), Result<Recording>(game));
        }
    }

    void tenMinutesTakeAFewKilobytes()
    {
        Recorder recorder({.map = emptyField({28, 26})});
        while (recorder.game().elapsed() < std::chrono::minutes(10)) {
            if (recorder.game().ticks() % 4 == 3) { // More than a turn a second.
                recorder.press(inputFor(clockwise(recorder.game().snake().heading())));
            }
            recorder.tick();
            QVERIFY(!recorder.game().isOver());
        }
        QCOMPARE_LT(writeRecording(recorder.recording()).size(), 3000U);
    }

    void itIsReadHoweverItWasSavedOrSent()
    {
        const Recording game = chasedGame(arenaSetup(Mode::Classic), 400);
        const std::string text = writeRecording(game);
        const QByteArray utf16 =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)
                .encode(QString::fromStdString(text));
        for (const std::string& saved :
             {"\xEF\xBB\xBF" + text, utf16.toStdString(), edited(game, "\n", "\r\n"),
              edited(game, "\n", "\r"), edited(game, "\n", " \t\n\n"), edited(game, "\n", "\n    "),
              text.substr(0, text.size() - 1),
              edited(game, "score: ", "; a comment\nmood: good\nScore :"), edited(game, "U", "U\n"),
              "Beat this!\n```\n" + text + "```\n", "```" + text.substr(0, text.size() - 1) + "```",
              "[18:02] Ann: " + text,
              "Try my snakegame 1\nAnn: ```" + text.substr(0, text.size() - 1) + "``` Good luck!",
              "> " + edited(game, "\n", "\n> "), edited(game, ": ", ":\u00A0 "),
              edited(game, " ", "\u00A0"), edited(game, "\n", "\n\u00A0 \u00A0 "), text + "\x1A"}) {
            QVERIFY(looksLikeRecording(saved));
            QCOMPARE(errorOf(readRecording(saved)), "");
            QCOMPARE(*readRecording(saved), game);
        }
    }

    void anEditedFileIsRefusedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << cause;
        };
        row("score: 30", "score: 300", "it claims a score of 300, but playing it gives 30");
        row("status: dead", "status: won", "does not give the result");
        row("elapsed-ms: 800", "elapsed-ms: 1", "does not give the result");
        row("ticks: 4", "ticks: 5", "does not give the result");
        row("mode: classic", "mode: timed", "changed since");
        row("seed-origin: random", "seed-origin: chosen", "changed since");
        row("......#", ".....##", "changed since");
        row("\n3U", "\n2U", "changed since");
        row("\n3U", "\n3X", "inputs are damaged at “3X”");
        row("\n3U", "\n99999999999999999999U", "inputs are damaged");
        row("......#", ".....?#", "map is damaged");
        row("foods: 1", "foods: 100", "line 10: “foods” cannot be “100”");
        row("foods: 1", "foods 1", "line 10 is not of the form");
        row("foods: 1", "fods: 1", "the line “foods” is missing");
        row("foods: 1", "foods: 1\nfoods: 1", "a second time");
        row("snakegame 1", "snakegame 4", "a later version");
        row("Ann", "\xD0\xA1\xC9\xDF", "line 2 is not UTF-8");
        row("snakegame 1", "a shopping list", "not a recording");
        row("[end]\n", "[end]\nsnakegame 1\n", "a second game");
    }

    void anEditedFileIsRefusedWithTheCause()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const std::string error = errorOf(readRecording(edited(feastGame(3), from, to)));
        QVERIFY2(error.contains(cause.toStdString()), error.c_str());
    }

    void aSetupThatCannotBePlayedIsRefused()
    {
        const auto tileBecomes = [](Cell cell, Tile tile) {
            return refusalOf([=](Recording& game) { game.setup.map.tiles[cell] = tile; });
        };
        QVERIFY(tileBecomes({1, 1}, Tile::floor()).contains("cannot be played"));
        QVERIFY(tileBecomes({1, 2}, Tile::portal('A')).contains("cannot be played"));
        QVERIFY(refusalOf([](Recording& game) {
                    game.setup.rules.snakes = 2;
                }).contains("cannot be played"));
        QVERIFY(refusalOf([](Recording& game) {
                    game.setup.map = drawnMap({"#>.#"});
                }).contains("map"));
        QVERIFY(refusalOf([](Recording& game) {
                    game.setup.rules.length = 0;
                }).contains("start-length"));
        QVERIFY(refusalOf([](Recording& game) {
                    game.presses[0].snake = SnakeId{1};
                }).contains("inputs"));
        QVERIFY(refusalOf([](Recording& game) { game.presses[0].tick = 99; }).contains("inputs"));
    }

    void pastALimitItIsRefusedUnplayed()
    {
        // This snake goes round an open row for ever, so playing the game would never return.
        Recording endless =
            Recorder(drawnSetup({".>......", "########", "#*.....#", "########"})).recording();
        endless.outcome.ticks = std::numeric_limits<Tick>::max();
        QVERIFY(
            errorOf(readRecording(writeRecording(endless))).contains("limit of 20000000 ticks"));

        const std::string padded =
            writeRecording(feastGame(3)) + std::string(kMaxRecordingBytes, '\n');
        QVERIFY(errorOf(readRecording(padded)).contains("limit of 8 MiB"));
    }

    void aMatchOfEndlessDrawsIsRefused()
    {
        Recorder recorder(drawnSetup({"#######", "#.>.<.#", "#.....#", "#######"}, Mode::Versus));
        while (recorder.game().round() <= kMaxRecordingRounds) {
            recorder.tick();
        }
        QVERIFY(
            errorOf(readRecording(writeRecording(recorder.recording()))).contains("1000 rounds"));
        const ScratchFolder folder;
        QVERIFY(
            errorOf(saveRecording(folder / "game", recorder.recording())).contains("1000 rounds"));
        QVERIFY(std::filesystem::is_empty(folder.path()));
    }

    void aGameOnAMapTooLargeToReadIsNotWritten()
    {
        Recording game = feastGame(3);
        game.setup.map.info.author = std::string(kMaxMapBytes, 'x');
        const ScratchFolder folder;
        QVERIFY(errorOf(saveRecording(folder / "game", game)).contains("1 MiB"));
    }

    void aFileCutAnywhereIsRefused()
    {
        const std::string text = writeRecording(chasedGame(arenaSetup(Mode::Versus), 60));
        for (std::size_t size = 0; size + 1 < text.size(); ++size) {
            QVERIFY(!readRecording(text.substr(0, size)));
            QCOMPARE(recordingFaultOf(text.substr(0, size)), RecordingFault::CutShort);
        }
    }

    void whatThisBuildDoesNotKnowIsNotDamage()
    {
        const auto faultOf = [](const char* from, const char* to) {
            const std::string text = edited(feastGame(3), from, to);
            return readRecording(text) ? std::nullopt : std::optional(recordingFaultOf(text));
        };
        using enum RecordingFault;
        QCOMPARE(faultOf("snakegame 1", "snakegame 4"), NotUnderstood);
        QCOMPARE(faultOf("mode: classic", "mode: tetris"), NotUnderstood);
        QCOMPARE(faultOf("pace: gears", "pace: turbo"), NotUnderstood);
        QCOMPARE(faultOf("drivers: person", "drivers: gamepad"), NotUnderstood);
        QCOMPARE(faultOf("cause: wall", "cause: lava"), NotUnderstood);
        QCOMPARE(faultOf("foods: 1", "foods: 200"), NotUnderstood);
        QCOMPARE(faultOf("Ann", "\xD0\xA1\xC9\xDF"), NotUnderstood);
        QCOMPARE(faultOf("score: 30", "double-points: yes\nscore: 60"), NotUnderstood);

        QCOMPARE(faultOf("score: 30", "score: 60"), Damaged);
        QCOMPARE(faultOf("foods: 1", "foods 1"), Damaged);
        QCOMPARE(faultOf("foods: 1\n", ""), Damaged);
        QCOMPARE(faultOf("\n3U", "\n2U"), Damaged);
        QCOMPARE(faultOf("snakegame 1", "\xFF\xFF"), Damaged);
    }

    void aChangedByteNeverGivesAnotherGame()
    {
        const Recording game = chasedGame(arenaSetup(Mode::Arcade), 60);
        const std::string text = writeRecording(game);
        QRandomGenerator random(1);
        for (std::size_t place = 0; place < text.size(); ++place) {
            std::string changed = text;
            changed[place] = text[random() % text.size()];
            if (const auto read = readRecording(changed)) {
                QCOMPARE(read->outcome, game.outcome);
                QCOMPARE(read->presses, game.presses);
                QCOMPARE(read->setup.rules, game.setup.rules);
                QCOMPARE(read->setup.map.tiles, game.setup.map.tiles);
            }
        }
    }

    void versionOneStillOpens()
    {
        const auto game = readRecording(contentOf(sourcePath("tests/golden/v1.snakegame")));
        QCOMPARE(errorOf(game), "");
        QCOMPARE(game->player, "小蛇");
        QCOMPARE(game->date, kSampleDay + std::chrono::hours(8));
        QCOMPARE(game->setup.map.info.name, "Two rooms");
        QCOMPARE(game->outcome.score, 222);
    }
};

QTEST_APPLESS_MAIN(RecordingTest)
#include "recording_test.moc"
