#include "core/formats/share/compression.h"

#include "core/text/unicode.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

namespace snake {
namespace {

/// What is likeliest comes last, where it costs least to point to.
constexpr std::string_view kDictionary =
    "snakeresults 1\nplayer: \npack: \npack-id: \npass: 1 \n"
    "snakegame 1\nplayer: \ndate: 2027-01-01T00:00:00Z\nmode: classic\nmode: arcade\nmode: daily\n"
    "mode: sprint\nmode: versus\nseed-origin: random\npace: steady\nrounds-to-win: 3\n"
    "time-limit-ms: 0000\nstatus: abandoned\nstatus: dead\ncause: wall\ncause: self\nscore: \n"
    "snakegame 2\nplayer: \nmode: campaign\nchallenge: 1\nseed: 1\nseed-origin: chosen\n"
    "pace: gears\nstart-gear: 5\nstart-length: 3\nfoods: 1\nsnakes: 1\ndrivers: person\ngoal: 1\n"
    "status: won\nscore: \nlength: \neaten: \nticks: \nelapsed-ms: \nstate: \nchecksum: \n\n"
    "[map]\nsnakemap 1\nname: Classic\nname-zh: 经典\n\n[inputs]\n[end]\n"
    "chapter-1: The  | \nname-de: \nname-es: \nname-ja: \nname-ru: \nname-zh_TW: \nplayer-start: "
    "2\n"
    " about after again all along also always another are around away back because before behind"
    " between both but can't cannot come corner cross don't down each edge end enough every exit"
    " find first follow from gate get grow have here into it's just keep last leave left long look"
    " make middle more move must narrow never next not nothing now one only open other out over"
    " own portal push right room round same short side so start stay straight take than that"
    " their them then there they this three through time too turn two until up wait watch way"
    " what when where which while will with without yourself. Eat the apple, and the food is in"
    " the arrow box door key plate snake wall of your head to the tail. You \n"
    "小心不要撞到墙，先吃苹果再回来。蛇头和尾巴可以穿过传送门，钥匙打开门，推箱子到出口。"
    "每一个食物都会在这里，记住自己的路。"
    "\n#@.1.2.3.a.b.c.x.y.z.u.d.l.r.o.#\n#.A....B....<....^....v....#\n"
    "################################\n#...>.....*....................#\n#"
    "..............................#\n#....##....###....#....####....#\n"
    "twists: peaceful walls warp poison keys gaps flip dark\nrival-strength: easy normal hard\n"
    "rivals: 1\ngear: 5\ntime-limit: 60\nhint: The \nhint-zh: \n"
    "snakemap 3\nname: \nlength: 2\nfoods: 0\npace: steps\n"
    "rivals-race: yes\nhints: 1\nworld: garden sea stars town pit\n"
    "snakepack 1\nname: My pack\nauthor: \npack-id: \npack-revisions: \n"
    "; start of pack (10 levels)\n\n; end of pack (10 levels)\n\nsnakemap 1\nname: Level 1\n"
    "author: \ngoal: 5\n\nsnakemap 2\nname: The \nname-zh: \ngoal: 10\nseed: 1\nstar-moves: 100 \n"
    "solution: \xFE\n\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\nsnakemap 2\nname: ";

// UTF-8 has none of these three bytes.
constexpr char kEndOfPart = '\xFD';
constexpr char kMovesMark = '\xFE'; ///< Stands among the words for the next line of the moves.
constexpr char kRowMark = '\xFF';   ///< Likewise of the grids.

constexpr std::size_t kShortestMovedLine = 4;
constexpr int kRawDeflate = -MAX_WBITS;

constexpr std::string_view kHeadingLetters = "URDL";
constexpr unsigned kFirstTurnByte = 0x80;

/// Makes one byte of each `7.U` or `7U`. It counts quarter turns, since a snake takes only two.
std::string packedTurns(std::string_view moves)
{
    std::string packed;
    std::size_t heading = 0;
    while (!moves.empty()) {
        const auto digit = static_cast<unsigned>(moves.front() - '0');
        const std::size_t dots = moves.substr(1).starts_with('.') ? 1 : 0;
        const std::size_t next =
            moves.size() > 1 + dots ? kHeadingLetters.find(moves[1 + dots]) : std::string::npos;
        const bool isTurn = digit < 10 && next != std::string::npos;
        packed += isTurn ? static_cast<char>(kFirstTurnByte + std::size_t{digit} * 8 + dots * 4
                                             + (next - std::exchange(heading, next)) % 4)
                         : moves.front();
        moves.remove_prefix(isTurn ? 2 + dots : 1);
    }
    return packed;
}

bool isMoves(std::string_view word)
{
    return word.size() >= kShortestMovedLine
           && word.find_first_of("0123456789") != std::string_view::npos
           && word.find_first_not_of("0123456789.URDL+-bcdef") == std::string_view::npos
           && word.find_first_of(kHeadingLetters) != std::string_view::npos;
}

/// The words, the grids and the moves.
std::array<std::string, 3> partsOf(std::string_view text)
{
    std::string words;
    std::string grids;
    std::string moves;
    while (text.contains('\n')) {
        const std::string_view line = takeLine(text);
        const std::size_t lastWord = line.rfind(' ') + 1;
        if (isMoves(line.substr(lastWord))) {
            words.append(line.substr(0, lastWord)) += kMovesMark;
            moves.append(line.substr(lastWord)) += '\n';
        } else if (lastWord == 0 && line.size() >= kShortestMovedLine && !line.starts_with('[')) {
            words += kRowMark;
            grids.append(line) += '\n';
        } else {
            words.append(line) += '\n';
        }
    }
    return {words.append(text) + kEndOfPart, grids + kEndOfPart, packedTurns(moves)};
}

std::string_view takePart(std::string_view& parts)
{
    const std::string_view part = parts.substr(0, parts.find(kEndOfPart));
    parts.remove_prefix(std::min(part.size() + 1, parts.size()));
    return part;
}

/// Undoes partsOf().
std::expected<std::string, CompressionFault> textOfParts(std::string_view parts,
                                                         std::size_t mostBytes)
{
    const std::string_view words = takePart(parts);
    std::string_view grids = takePart(parts);
    std::string_view moves = parts;
    std::string text;
    unsigned heading = 0;
    const auto addMoves = [&](std::string_view line) {
        for (; !line.empty() && text.size() <= mostBytes; line.remove_prefix(1)) {
            const unsigned byte = static_cast<unsigned char>(line.front());
            if (byte < kFirstTurnByte) {
                text += line.front();
                continue;
            }
            heading = (heading + byte) % 4;
            text += static_cast<char>('0' + (byte - kFirstTurnByte) / 8);
            text.append(byte / 4 % 2, '.') += kHeadingLetters[heading];
        }
    };
    for (const char character : words) {
        if (character == kRowMark) {
            text.append(takeLine(grids));
        } else if (character == kMovesMark) {
            addMoves(takeLine(moves));
        }
        text += character == kRowMark || character == kMovesMark ? '\n' : character;
        if (text.size() > mostBytes) {
            return std::unexpected(CompressionFault::TooLarge);
        }
    }
    if (!grids.empty() || !moves.empty()) {
        return std::unexpected(CompressionFault::Damaged);
    }
    return text;
}

using ZlibEnder = std::unique_ptr<z_stream, decltype(&inflateEnd)>;
using ZlibBuffer = std::array<Bytef, 16'384>;

const Bytef* zlibBytes(std::string_view text)
{
    return reinterpret_cast<const Bytef*>(text.data());
}

/// Runs `step`, which is deflate() or inflate(), once, and gives what it wrote.
std::string pump(z_stream& stream, const auto& step)
{
    ZlibBuffer buffer{};
    stream.next_out = buffer.data();
    stream.avail_out = static_cast<uInt>(buffer.size());
    step();
    return {buffer.begin(), buffer.end() - stream.avail_out};
}

/// Adds what `bytes` hold to `output`, if there is one.
std::optional<CompressionFault> inflateWithin(std::string_view bytes, std::size_t mostBytes,
                                              std::string* output)
{
    z_stream stream{};
    if (inflateInit2(&stream, kRawDeflate) != Z_OK) {
        throw std::bad_alloc();
    }
    const ZlibEnder ender(&stream, inflateEnd);
    int status = inflateSetDictionary(&stream, zlibBytes(kDictionary), kDictionary.size());
    stream.next_in = zlibBytes(bytes);
    stream.avail_in = static_cast<uInt>(bytes.size());
    while (status == Z_OK) {
        const std::string piece = pump(stream, [&] { status = inflate(&stream, Z_NO_FLUSH); });
        if (stream.total_out > mostBytes) {
            return CompressionFault::TooLarge;
        }
        if (output != nullptr) {
            output->append(piece);
        }
    }
    return status == Z_STREAM_END && stream.avail_in == 0
               ? std::nullopt
               : std::optional(CompressionFault::Damaged);
}

} // namespace

std::string compressed(std::string_view utf8)
{
    z_stream stream{};
    // Z_FILTERED passes over short matches, which among moves cost more than they save.
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kRawDeflate, MAX_MEM_LEVEL,
                     Z_FILTERED)
        != Z_OK) {
        throw std::bad_alloc();
    }
    const ZlibEnder ender(&stream, deflateEnd);
    deflateSetDictionary(&stream, zlibBytes(kDictionary), kDictionary.size());
    std::string bytes;
    const std::array parts = partsOf(utf8);
    for (const std::string& part : parts) {
        stream.next_in = zlibBytes(part);
        stream.avail_in = static_cast<uInt>(part.size());
        const int flush = &part == &parts.back() ? Z_FINISH : Z_BLOCK;
        for (bool isFull = true; isFull; isFull = stream.avail_out == 0) {
            bytes += pump(stream, [&] { deflate(&stream, flush); });
        }
    }
    return bytes;
}

std::expected<std::string, CompressionFault> decompressed(std::string_view bytes,
                                                          std::size_t mostBytes)
{
    const std::size_t withMarks = mostBytes + mostBytes / kShortestMovedLine;
    // A dry run first, so that one that is past the limit takes no memory.
    if (const auto fault = inflateWithin(bytes, withMarks, nullptr)) {
        return std::unexpected(*fault);
    }
    std::string parts;
    std::ignore = inflateWithin(bytes, withMarks, &parts);
    return textOfParts(parts, mostBytes);
}

} // namespace snake
