#include "core/formats/share/envelope.h"

#include "core/model/map.h"
#include "core/text/unicode.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <vector>

namespace snake {
namespace {

constexpr std::string_view kAlphabet =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// A letter stands for six bits, but for the last two, which stand for five: 11110 and 11111.
constexpr unsigned kSixBitLetters = 60;

constexpr std::string_view kCodePrefix = "SnkZ1";
constexpr std::string_view kCodePrefixOfAnyVersion = kCodePrefix.substr(0, kCodePrefix.size() - 1);
constexpr std::size_t kLengthLetters = 5;
constexpr std::size_t kChecksumLetters = 6;
constexpr std::size_t kHeadLetters = kCodePrefix.size() + 1 + kLengthLetters + kChecksumLetters;

/// Longer than the words that people write.
constexpr std::size_t kLongWord = 20;

bool isInAlphabet(char c)
{
    return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

std::string numberInLetters(std::uint64_t number, std::size_t width)
{
    std::string letters;
    for (; letters.size() < width; number /= kAlphabet.size()) {
        letters.insert(letters.begin(), kAlphabet[number % kAlphabet.size()]);
    }
    return letters;
}

std::uint64_t numberFromLetters(std::string_view letters)
{
    std::uint64_t number = 0;
    for (const char letter : letters) {
        number = number * kAlphabet.size() + kAlphabet.find(letter);
    }
    return number;
}

uLong checksumAfter(uLong before, std::string_view letters)
{
    return letters.empty()
               ? before
               : crc32_z(before, reinterpret_cast<const Bytef*>(letters.data()), letters.size());
}

std::string lettersFor(std::string_view bytes)
{
    std::string letters;
    unsigned bits = 0;
    for (int held = 0; held > 0 || !bytes.empty();) {
        if (held < 6 && !bytes.empty()) {
            bits = bits << 8U | static_cast<unsigned char>(bytes.front());
            bytes.remove_prefix(1);
            held += 8;
        }
        const unsigned six = (bits << 6U >> static_cast<unsigned>(held)) % 64;
        letters += kAlphabet[six < kSixBitLetters ? six : (kSixBitLetters + six) / 2];
        held -= six < kSixBitLetters ? 6 : 5;
    }
    return letters;
}

/// Takes the next run of letters and digits off `text`. Empty if there is none.
std::string_view takeWord(std::string_view& text)
{
    const auto begin = std::ranges::find_if(text, isInAlphabet);
    const auto end = std::find_if_not(begin, text.end(), isInAlphabet);
    text = {end, text.end()};
    return {begin, end};
}

/// A line of a chat.
struct ChatLine {
    std::string_view stamp; ///< Up to its last colon that is not inside a time.
    std::string_view said;
};

ChatLine takeChatLine(std::string_view& text)
{
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(text.begin(), end);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    if (!line.contains(':') && !line.contains("：")) {
        return {{}, line};
    }
    std::size_t split = 0;
    for (const std::string_view colon : {": ", ":\u00A0", "："}) {
        split = std::max(split, line.rfind(colon) + 1);
    }
    split = line.ends_with(':') ? line.size() : split;
    return {line.substr(0, split), line.substr(split)};
}

/// Puts codes together from the words that it is given.
class Gatherer {
public:
    explicit Gatherer(std::vector<Envelope>& found) : m_found(found) {}

    /// A word that is not `trusted` counts only if it begins a code, or completes one.
    void add(std::string_view word, bool trusted)
    {
        if (word.starts_with(kCodePrefix)
            || (!isBegun() && word.contains(kCodePrefixOfAnyVersion))) {
            m_head.clear();
            word.remove_prefix(word.find(kCodePrefixOfAnyVersion));
            trusted = true;
        }
        if (m_head.size() < kHeadLetters && trusted) {
            addToHead(word);
        }
        if (m_head.size() == kHeadLetters) {
            addToBody(word, trusted);
        }
    }

    /// What was wrong with the last code that was not whole.
    [[nodiscard]] std::optional<Message> fault() const
    {
        return isBegun() ? message("The code is cut short: its end is missing. If it came in "
                                   "several messages, copy them all.")
                         : m_fault;
    }

private:
    [[nodiscard]] bool isBegun() const { return m_head.size() >= kCodePrefixOfAnyVersion.size(); }

    void addToHead(std::string_view& word)
    {
        for (; !word.empty() && m_head.size() < kHeadLetters; word.remove_prefix(1)) {
            m_head += word.front();
            if (m_head.size() > kCodePrefix.size() || kCodePrefix.starts_with(m_head)) {
                continue;
            }
            if (m_head.size() == kCodePrefix.size()) {
                m_fault = kCodeIsNewer;
            }
            m_head.assign(word.front() == kCodePrefix.front() ? 1 : 0, word.front());
        }
        m_body.clear();
        m_checksum = checksumAfter(0, std::string_view(m_head).substr(0, kCodePrefix.size() + 1));
    }

    void addToBody(std::string_view word, bool trusted)
    {
        const std::string_view numbers = std::string_view(m_head).substr(kCodePrefix.size() + 1);
        const std::size_t missing =
            numberFromLetters(numbers.substr(0, kLengthLetters)) - m_body.size();
        word = word.substr(0, missing);
        const uLong checksum = checksumAfter(m_checksum, word);
        const bool isLast = word.size() == missing;
        if (isLast && checksum == numberFromLetters(numbers.substr(kLengthLetters))) {
            Envelope whole{m_head[kCodePrefix.size()], std::move(m_body.append(word))};
            if (m_found.empty() || (m_found.size() == 1 && m_found.front() != whole)) {
                m_found.push_back(std::move(whole));
            }
            m_head.clear();
        } else if (isLast && trusted) {
            m_fault = kCodeIsDamaged;
            m_head.clear();
        } else if (trusted) {
            m_body += word;
            m_checksum = checksum;
        }
    }

    std::vector<Envelope>& m_found; ///< The first two that differ.
    std::string m_head;
    std::string m_body;
    uLong m_checksum = 0;
    std::optional<Message> m_fault;
};

// Nothing marks a stamp or a friend's words as no part of the code, so there are three guesses, and
// the checksum tells which was right.

/// Trusts all but `[time] sender:`, even where that is wrapped too.
void gatherAllButStamps(std::string_view text, Gatherer& gatherer)
{
    const auto takeThrough = [&text](char last) {
        const std::string_view taken = text.substr(0, text.find(last));
        text.remove_prefix(std::min(taken.size() + 1, text.size()));
        return taken;
    };
    while (!text.empty()) {
        for (std::string_view said = takeThrough('['); !said.empty();) {
            gatherer.add(takeWord(said), true);
        }
        takeThrough(']');
        takeThrough(':');
    }
}

/// Both trust long words. The one for a `wrapped` code also trusts a word that is alone on its
/// line.
void gatherByLines(std::string_view text, Gatherer& wrapped, Gatherer& unwrapped)
{
    while (!text.empty()) {
        auto [stamp, said] = takeChatLine(text);
        while (!stamp.empty()) {
            const std::string_view word = takeWord(stamp);
            wrapped.add(word, false);
            unwrapped.add(word, false);
        }
        const bool mayBeFenceTag = said.starts_with("```") && !said.ends_with('`');
        for (bool isFirst = true; !said.empty(); isFirst = false) {
            const std::string_view word = takeWord(said);
            const bool isAlone = isFirst && std::ranges::none_of(said, isInAlphabet);
            wrapped.add(word, word.size() >= kLongWord || (isAlone && !mayBeFenceTag));
            unwrapped.add(word, word.size() >= kLongWord);
        }
    }
}

/// Whether a word is as long and as mixed as only a piece of a code would be.
bool hasPieceOfCode(std::string_view text)
{
    while (!text.empty()) {
        const std::string_view word = takeWord(text);
        const auto has = [word](Limits range) {
            return std::ranges::any_of(word, [range](char c) { return range.contains(c); });
        };
        if (word.size() >= 3 * kLongWord && has({'0', '9'}) && has({'A', 'Z'}) && has({'a', 'z'})) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string Envelope::contents() const
{
    std::string bytes;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char letter : letters) {
        const auto value = static_cast<unsigned>(kAlphabet.find(letter));
        const unsigned width = value < kSixBitLetters ? 6 : 5;
        bits = bits << width | (value < kSixBitLetters ? value : value - kSixBitLetters / 2);
        held += width;
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

std::string sealed(char label, std::string_view contents)
{
    const std::string start = std::string(kCodePrefix) + label;
    const std::string letters = lettersFor(contents);
    return start + numberInLetters(letters.size(), kLengthLetters)
           + numberInLetters(checksumAfter(checksumAfter(0, start), letters), kChecksumLetters)
           + letters;
}

bool isPlainText(std::string_view text)
{
    constexpr std::array<std::string_view, 4> kFirstWords{"snakemap", "snakepack", "snakegame",
                                                          "snakeresults"};
    for (int rows = 0; !text.empty();) {
        std::string_view said = trimmed(takeChatLine(text).said);
        const auto cells = std::ranges::count(said, '#') + std::ranges::count(said, '.');
        rows = cells > 1 && !said.contains(' ') ? rows + 1 : 0;
        const std::string_view first = takeWord(said);
        const std::string_view version = takeWord(said);
        if (rows == kMapSide.min
            || (said.empty() && version.size() == 1 && version <= "9"
                && std::ranges::count(kFirstWords, asciiLowered(first)) > 0)) {
            return true;
        }
    }
    return false;
}

std::optional<Result<Envelope>> findEnvelope(std::string_view bytes)
{
    const std::string narrowed = isUtf16(bytes) ? decodeText(bytes).utf8 : "";
    const std::string_view text = isUtf16(bytes) ? narrowed : bytes;
    if (isPlainText(text)) {
        return std::nullopt;
    }
    std::vector<Envelope> found;
    std::array guesses{Gatherer(found), Gatherer(found), Gatherer(found)};
    if (text.contains(kCodePrefixOfAnyVersion.back())) { // Its letters may lie far apart.
        gatherByLines(text, guesses[0], guesses[1]);
        gatherAllButStamps(text, guesses[2]);
    }
    if (found.size() > 1) {
        return failure(message("There are several codes here. Take them one at a time."));
    }
    if (!found.empty()) {
        return std::move(found.front());
    }
    for (const Gatherer& guess : guesses) {
        if (const std::optional<Message> fault = guess.fault()) {
            return failure(*fault);
        }
    }
    if (!text.contains('#') && hasPieceOfCode(text)) {
        return failure(message("The code is cut short or damaged: its beginning is missing. If it "
                               "came in several messages, copy them all."));
    }
    return std::nullopt;
}

} // namespace snake
