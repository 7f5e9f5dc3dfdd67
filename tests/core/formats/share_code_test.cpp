#include "core/formats/recording/recording_format.h"
#include "core/formats/share/compression.h"
#include "core/formats/share/envelope.h"
#include "tests/support/code_sizes.h"
#include "tests/support/sample_games.h"
#include "tests/support/sample_packs.h"
#include "tests/support/scratch_folder.h"

#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace snake;
using namespace snake::test;

namespace {

/// Seeded, and the same on every platform.
class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    std::size_t below(std::size_t bound) { return m_engine() % bound; }

    std::string oneOf(const std::vector<std::string>& choices)
    {
        return choices[below(choices.size())];
    }

private:
    std::mt19937 m_engine;
};

std::string wrapped(std::string_view text, std::size_t width, std::string_view lineEnd)
{
    std::string lines;
    for (std::size_t at = 0; at < text.size(); at += width) {
        lines.append(at > 0 ? lineEnd : "").append(text.substr(at, width));
    }
    return lines;
}

/// Split into stamped messages, wrapped, and put among other words in a fence or a reply.
std::string throughAChat(const std::string& code, Dice& dice)
{
    const std::string stamp =
        dice.oneOf({"[02/01/2027, 13:05:11] maker: ", "02/01/2027, 13:05 - Ann 2: ",
                    "[1/2/27, 1:05:11 PM] R2D2: ", "maker, [02.01.2027 13:05]\n",
                    "maker — Today at 13:05\n", "[13:05] 青竹：", ""});
    const std::string lineEnd = dice.oneOf({"\n", "\r\n", "\n> ", " \n>> "});
    const std::size_t width = 1 + dice.below(dice.below(2) == 0 ? 12 : 5'000);
    std::string chat = dice.oneOf({"", "Try this one: it has 3 stars...\n", "```text\n", "给你\n"});
    for (std::size_t at = 0; at < code.size();) {
        const std::size_t length = 1 + dice.below(code.size());
        chat += (at > 0 ? "\n" : "") + stamp + wrapped(code.substr(at, length), width, lineEnd);
        at += length;
    }
    return chat + dice.oneOf({"", "\n", "\n```\n", " have fun: bye", ". Level 2 is hard\nAnn\n"});
}

Map anyMap(Dice& dice)
{
    const auto anyName = [&] {
        return dice.oneOf({"蛇", "SnkZ1M", "12.U", "a: b", "%1", "x"})
               + std::to_string(dice.below(99));
    };
    const auto anySide = [&] { return static_cast<int>(4 + dice.below(30)); };
    Map map = emptyField({anySide(), anySide()});
    for (const Cell cell : map.tiles.cells()) {
        if (map.tiles[cell] == Tile::floor() && dice.below(6) == 0) {
            map.tiles[cell] = *Tile::fromSymbol(dice.oneOf({"#", "#", "*"}).front());
        }
    }
    map.info = {.name = anyName(), .author = anyName(), .goal = 1, .seed = Seed{dice.below(999)}};
    for (std::size_t turns = dice.below(60); turns > 0; --turns) {
        map.info.solution +=
            std::to_string(dice.below(25)) + dice.oneOf({".U", ".R", ".D", ".L", ".+"});
    }
    return map;
}

struct Shared {
    std::string code;
    std::function<Result<bool>(std::string_view)> comesBackFrom;
};

template <typename Value>
Shared shared(std::string code, Value value, auto read)
{
    return {std::move(code), [value = std::move(value), read](std::string_view chat) {
                const Result<Value> back = read(chat);
                return back ? Result<bool>(*back == value) : failure(back.error());
            }};
}

/// A map, a pack or a recording.
Shared anythingShared(Dice& dice)
{
    const Map map = anyMap(dice);
    const std::size_t kind = dice.below(3);
    if (kind == 0) {
        return shared(writeCode(CodeKind::Map, writeMap(map)), map,
                      [](std::string_view chat) { return readMap(chat).result(); });
    }
    if (kind == 1) {
        const Pack pack = forSharing({{.name = map.info.name}, {map, anyMap(dice), anyMap(dice)}});
        return shared(writeCode(CodeKind::Pack, writePack(pack)), pack,
                      [](std::string_view chat) { return readPack(chat).result(); });
    }
    GameSetup setup{.map = map, .rules = presetOf(Mode::Classic).rules, .seed = *map.info.seed};
    const Recording game = chasedGame(std::move(setup), 200);
    return shared(writeCode(CodeKind::Recording, writeRecording(game)), game, readRecording);
}

std::string refusalOf(std::string_view chat)
{
    return errorOf(readPack(chat).result());
}

const std::string kThreeRoomsCode =
    "SnkZ1P0002Y4HQ8TcmWoC47110ohFYk5kUpbtqlFLEx6up0rKV2DgMx1xp57SOwfW2OroyxumKCL4UVFPsyyR5q0vD"
    "JBFIuk72uCparEJyN0hN72ASyo0epnp9J2DDCX3zPXR1Z3J6QIH4ywzW31pfnO8eEP4P8uDQYxd6dW3zm4300";

} // namespace

class ShareCodeTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSharedComesBackExactlyThroughAChat()
    {
        for (unsigned seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            const Shared sent = anythingShared(dice);
            QVERIFY(QRegularExpression("^SnkZ1[A-Za-z0-9]+$").match(sent.code.c_str()).hasMatch());
            for (int trip = 0; trip < 10; ++trip) {
                const std::string chat = throughAChat(sent.code, dice);
                QVERIFY2(sent.comesBackFrom(chat) == true, chat.c_str());
            }
        }
    }

    void anyCutOrChangedLetterIsRefused()
    {
        for (unsigned seed = 0; seed < 6; ++seed) {
            Dice dice(seed);
            const auto [code, comesBackFrom] = anythingShared(dice);
            for (std::size_t at = 0; at < code.size(); ++at) {
                std::string changed = code;
                while (changed == code) {
                    changed[at] = code[dice.below(code.size())];
                }
                const std::string lacking = std::string(code).erase(at, 1 + dice.below(40));
                for (const std::string& broken :
                     {changed, lacking, code.substr(0, at), code.substr(at + 1)}) {
                    const std::string chat = "Look: " + wrapped(broken, 1 + dice.below(90), "\n");
                    QVERIFY2(!comesBackFrom(chat), chat.c_str());
                }
            }
        }
    }

    void aMailMayWrapTheStampsToo()
    {
        const std::string chat =
            wrapped("[02/01/2027, 13:05:11] maker: " + kThreeRoomsCode.substr(0, 99)
                        + "[02/01/2027, 13:05:12] maker: " + kThreeRoomsCode.substr(99),
                    7, "\n> ");
        QCOMPARE(refusalOf(chat), "");
    }

    // Codes stay in chats for years. If this fails, mend the reader, and never the code.
    void aCodeOfVersionOneStillOpens()
    {
        QCOMPARE(readCode(kThreeRoomsCode, CodeKind::Pack).value().value_or(""), threeRooms());
    }

    void aRefusalNamesItsCause()
    {
        const std::string& code = kThreeRoomsCode;
        QVERIFY(refusalOf(code.substr(0, 100)).contains("its end is missing"));
        QVERIFY(refusalOf(code.substr(100)).contains("its beginning is missing"));
        QVERIFY(refusalOf(std::string(code).replace(50, 2, "00")).contains("is damaged"));
        QVERIFY(refusalOf(std::string(code).replace(4, 1, "2")).contains("newer Snake"));
        QVERIFY(refusalOf(sealed('P', "not deflate")).contains("is damaged"));
        QVERIFY(refusalOf(writeCode(CodeKind::Pack, code)).contains("is damaged"));
        QVERIFY(errorOf(readRecording(code)).contains("code of a pack"));
        QVERIFY(errorOf(readMap(code).result()).contains("code of a pack"));
        const std::string other = writeCode(CodeKind::Map, laneLevel("Other", 1));
        QVERIFY(refusalOf(code + "\n" + other).contains("several codes"));
    }

    void aCodeThatIsQuotedOrSentAgainCountsOnce()
    {
        QCOMPARE(refusalOf("> " + kThreeRoomsCode + "\n\n" + kThreeRoomsCode), "");
        QCOMPARE(refusalOf(kThreeRoomsCode.substr(0, 80) + "\nOops\n" + kThreeRoomsCode), "");
    }

    void aCodeInAPlainMapIsOnlyText()
    {
        const std::string code = writeCode(CodeKind::Map, laneLevel("Other", 1));
        QCOMPARE(readMap(laneLevel("Mine", 1, "hint: " + code + "\n")).map->info.name, "Mine");
        QCOMPARE(readMap("; from " + code + "\n#####\n#.>.#\n#...#\n#####\n").map->size().width, 5);
    }

    void eachKindIsHeldToTheLimitOfItsFiles()
    {
        const auto padded = [](std::string text, std::size_t size) {
            text.resize(size, '\n');
            return text;
        };
        const std::string level = laneLevel("Big", 1);
        QVERIFY(
            readCode(writeCode(CodeKind::Map, padded(level, kMaxMapBytes)), CodeKind::Map).value());
        QVERIFY(refusalOf(writeCode(CodeKind::Map, padded(level, kMaxMapBytes + 1)))
                    .contains("limit of 1 MiB"));
        const std::string blanks(2 * kMaxRecordingBytes, ' ');
        QVERIFY(errorOf(readRecording(sealed('G', compressed("snakegame 1\n" + blanks))))
                    .contains("limit of 8 MiB"));
    }

    void levelsFitInAChatsMessage()
    {
        const CodeSizes sizes = measureCodeSizes();
        QCOMPARE_LE(sizes.oneLevel, 400U);
        QCOMPARE_LE(sizes.tenLevels, 1'900U); // Which leaves room for the line above it.
        QCOMPARE_LE(sizes.eightTwists, 4'000U);
    }
};

QTEST_GUILESS_MAIN(ShareCodeTest)
#include "share_code_test.moc"
