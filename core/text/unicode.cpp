#include "core/text/unicode.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace snake {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kByteOrderMark = 0xFEFF;
constexpr char32_t kHighSurrogates = 0xD800;
constexpr char32_t kLowSurrogates = 0xDC00;
constexpr char32_t kSurrogateBlock = 0x400;
constexpr char32_t kFirstPaired = 0x10000;

struct Encoding {
    std::size_t unitSize = 1;
    bool bigEndian = false;
};

/// A character taken off the front of some text, or nothing if what was taken is malformed.
using Taken = std::optional<char32_t>;

Taken ifCharacter(char32_t value)
{
    const bool isSurrogate = value >= kHighSurrogates && value < kLowSurrogates + kSurrogateBlock;
    return isSurrogate || value > 0x10FFFF ? std::nullopt : Taken(value);
}

Taken takeUtf8(std::string_view& bytes)
{
    const auto lead = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC2 || lead > 0xF4) {
        return std::nullopt;
    }
    const unsigned following = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    char32_t value = lead & (0x3FU >> following);
    for (unsigned i = 0; i < following; ++i, bytes.remove_prefix(1)) {
        if (bytes.empty() || (static_cast<std::uint8_t>(bytes.front()) & 0xC0U) != 0x80) {
            return std::nullopt;
        }
        value = value << 6U | (static_cast<std::uint8_t>(bytes.front()) & 0x3FU);
    }
    constexpr std::array<char32_t, 4> kSmallest{0, 0x80, 0x800, kFirstPaired};
    return value < kSmallest[following] ? std::nullopt : ifCharacter(value);
}

Taken joined(char32_t high, char32_t low)
{
    high -= kHighSurrogates;
    low -= kLowSurrogates;
    return high < kSurrogateBlock && low < kSurrogateBlock
               ? Taken(kFirstPaired + high * kSurrogateBlock + low)
               : std::nullopt;
}

char32_t firstUnit(std::string_view bytes, Encoding encoding)
{
    char32_t unit = 0;
    for (std::size_t i = 0; i < encoding.unitSize; ++i) {
        const char byte = bytes[encoding.bigEndian ? i : encoding.unitSize - 1 - i];
        unit = unit << 8U | static_cast<std::uint8_t>(byte);
    }
    return unit;
}

Taken take(std::string_view& bytes, Encoding encoding)
{
    if (encoding.unitSize == 1) {
        return takeUtf8(bytes);
    }
    if (bytes.size() < encoding.unitSize) {
        bytes = {};
        return std::nullopt;
    }
    const char32_t unit = firstUnit(bytes, encoding);
    bytes.remove_prefix(encoding.unitSize);
    if (encoding.unitSize == 2 && bytes.size() >= 2) {
        if (const Taken pair = joined(unit, firstUnit(bytes, encoding))) {
            bytes.remove_prefix(2);
            return pair;
        }
    }
    return ifCharacter(unit);
}

/// A wide encoding shows in its mark, or else in the zeros beside its first two characters, which
/// are ASCII in nearly every file that the game reads.
Encoding encodingOf(std::string_view bytes)
{
    for (const Encoding wide : {Encoding{4, false}, {4, true}, {2, false}, {2, true}}) {
        const auto isAsciiAt = [&](std::size_t index) {
            const std::size_t offset = index * wide.unitSize;
            return bytes.size() >= offset + wide.unitSize
                   && firstUnit(bytes.substr(offset), wide) - 1 < 0x7F;
        };
        const bool isMarked =
            bytes.size() >= wide.unitSize && firstUnit(bytes, wide) == kByteOrderMark;
        if (isMarked || (isAsciiAt(0) && isAsciiAt(1))) {
            return wide;
        }
    }
    return {};
}

void append(std::string& utf8, char32_t character)
{
    const char32_t value = ifCharacter(character).value_or(kReplacementCharacter);
    if (value < 0x80) {
        utf8 += static_cast<char>(value);
        return;
    }
    unsigned following = 1U + (value >= 0x800 ? 1U : 0U) + (value >= kFirstPaired ? 1U : 0U);
    utf8 += static_cast<char>(0xFF80U >> following | value >> (6 * following));
    while (following-- > 0) {
        utf8 += static_cast<char>(0x80U | (value >> (6 * following) & 0x3FU));
    }
}

} // namespace

DecodedText decodeText(std::string_view bytes)
{
    const Encoding encoding = encodingOf(bytes);
    DecodedText text;
    text.utf8.reserve(bytes.size());
    char32_t previous = 0;
    while (!bytes.empty()) {
        const Taken taken = take(bytes, encoding);
        const char32_t character = taken.value_or(kReplacementCharacter);
        text.hadBadBytes = text.hadBadBytes || !taken;
        const bool isMark = character == kByteOrderMark && text.utf8.empty();
        if (!isMark && (character != '\n' || previous != '\r')) {
            append(text.utf8, character == '\r' ? U'\n' : character);
        }
        previous = character;
    }
    return text;
}

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(takeLine(text));
    }
    return lines;
}

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view trimmed(std::string_view text)
{
    constexpr auto kWhiteSpace = " \t\n\v\f\r"sv;
    text.remove_prefix(std::min(text.find_first_not_of(kWhiteSpace), text.size()));
    return text.substr(0, text.find_last_not_of(kWhiteSpace) + 1);
}

std::string asciiLowered(std::string_view text)
{
    std::string lowered(text);
    for (char& character : lowered) {
        if (character >= 'A' && character <= 'Z') {
            character = static_cast<char>(character - 'A' + 'a');
        }
    }
    return lowered;
}

std::u32string toUtf32(std::string_view utf8)
{
    std::u32string text;
    while (!utf8.empty()) {
        text += takeUtf8(utf8).value_or(kReplacementCharacter);
    }
    return text;
}

std::u16string toUtf16(std::string_view utf8)
{
    std::u16string text;
    for (const char32_t character : toUtf32(utf8)) {
        if (character < kFirstPaired) {
            text += static_cast<char16_t>(character);
        } else {
            const char32_t offset = character - kFirstPaired;
            text += static_cast<char16_t>(kHighSurrogates + offset / kSurrogateBlock);
            text += static_cast<char16_t>(kLowSurrogates + offset % kSurrogateBlock);
        }
    }
    return text;
}

std::string toUtf8(std::u32string_view text)
{
    std::string utf8;
    for (const char32_t character : text) {
        append(utf8, character);
    }
    return utf8;
}

std::string toUtf8(std::u16string_view text)
{
    std::string utf8;
    while (!text.empty()) {
        const Taken pair = text.size() >= 2 ? joined(text[0], text[1]) : std::nullopt;
        append(utf8, pair.value_or(text[0]));
        text.remove_prefix(pair ? 2 : 1);
    }
    return utf8;
}

std::string toUtf8(char32_t character)
{
    return toUtf8(std::u32string_view(&character, 1));
}

bool isControl(char32_t character)
{
    const auto within = [character](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    // The last two are the line separators, and the overrides of the direction of writing.
    return within(0, 0x1F) || within(0x7F, 0x9F) || within(0x2028, 0x202E)
           || within(0x2066, 0x2069);
}

std::string safeLine(std::string_view utf8, std::size_t maxCharacters)
{
    std::u32string line;
    while (!utf8.empty() && line.size() < maxCharacters) {
        const char32_t character = takeUtf8(utf8).value_or(kReplacementCharacter);
        if (U"\t\n\r\u2028\u2029"sv.contains(character)) {
            line += U' ';
        } else {
            line += isControl(character) ? kReplacementCharacter : character;
        }
    }
    if (!utf8.empty() && !line.empty()) {
        line.back() = U'…';
    }
    return toUtf8(line);
}

} // namespace snake
