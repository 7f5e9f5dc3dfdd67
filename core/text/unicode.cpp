#include "core/text/unicode.h"

#include <utf8.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <iterator>
#include <optional>

namespace snake {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kByteOrderMark = 0xFEFF;

std::string wellFormed(std::string_view bytes)
{
    std::string text;
    utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
    return text;
}

template <typename Unit>
std::basic_string<Unit> unitsOf(std::string_view bytes, std::endian order)
{
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t i = 0; Unit& unit : units) {
        std::memcpy(&unit, &bytes[i++ * sizeof unit], sizeof unit);
        unit = order == std::endian::native ? unit : std::byteswap(unit);
    }
    return units;
}

/// Nothing unless `bytes` are in this encoding. It shows in the mark, or else in the zeros beside
/// the first two characters, which are ASCII in nearly every file that the game reads.
template <typename Unit>
std::optional<DecodedText> decodeWide(std::string_view bytes, std::endian order,
                                      std::basic_string<Unit> (*encode)(std::string_view))
{
    const auto start = unitsOf<Unit>(bytes.substr(0, 2 * sizeof(Unit)), order);
    const auto isAscii = [](Unit unit) { return unit > 0 && unit < 0x80; };
    if (!start.starts_with(static_cast<Unit>(kByteOrderMark))
        && std::ranges::count_if(start, isAscii) < 2) {
        return std::nullopt;
    }
    const auto units = unitsOf<Unit>(bytes, order);
    const bool isCut = bytes.size() % sizeof(Unit) != 0;
    const std::string text = toUtf8(units) + (isCut ? toUtf8(kReplacementCharacter) : "");
    return DecodedText{text, encode(text) != units};
}

DecodedText decodeAnyUnicode(std::string_view bytes)
{
    for (const std::endian order : {std::endian::little, std::endian::big}) {
        if (auto text = decodeWide(bytes, order, toUtf32)) {
            return *text;
        }
        if (auto text = decodeWide(bytes, order, toUtf16)) {
            return *text;
        }
    }
    return {wellFormed(bytes), !isUtf8(bytes)};
}

} // namespace

int DecodedText::firstBadLine() const
{
    return lineNumberAt(utf8, utf8.find(toUtf8(kReplacementCharacter)));
}

DecodedText decodeText(std::string_view bytes)
{
    DecodedText decoded = decodeAnyUnicode(bytes);
    std::string& text = decoded.utf8;
    if (const std::string mark = toUtf8(kByteOrderMark); text.starts_with(mark)) {
        text.erase(0, mark.size());
    }
    std::size_t length = 0;
    for (char previous = 0; const char byte : text) {
        if (byte != '\n' || previous != '\r') {
            text[length++] = byte == '\r' ? '\n' : byte;
        }
        previous = byte;
    }
    text.resize(length);
    return decoded;
}

bool isUtf8(std::string_view bytes)
{
    return utf8::is_valid(bytes.begin(), bytes.end());
}

int lineNumberAt(std::string_view text, std::size_t offset)
{
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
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
    return utf8::utf8to32(wellFormed(utf8));
}

std::u16string toUtf16(std::string_view utf8)
{
    return utf8::utf8to16(wellFormed(utf8));
}

std::string toUtf8(std::u32string_view text)
{
    std::string bytes;
    for (const char32_t value : text) {
        const bool isCharacter = value < 0xD800 || (value > 0xDFFF && value <= 0x10FFFF);
        utf8::append(isCharacter ? value : kReplacementCharacter, bytes);
    }
    return bytes;
}

std::string toUtf8(std::u16string_view text)
{
    // utfcpp throws at a lone surrogate, which a file or a name on Windows may hold.
    const auto isLead = [](char16_t unit) { return (unit & 0xFC00U) == 0xD800; };
    const auto isTrail = [](char16_t unit) { return (unit & 0xFC00U) == 0xDC00; };
    std::u16string units(text);
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (isLead(units[i]) && isTrail(units[i + 1])) {
            ++i;
        } else if (isLead(units[i]) || isTrail(units[i])) {
            units[i] = kReplacementCharacter;
        }
    }
    return utf8::utf16to8(units);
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
    std::u32string line = toUtf32(utf8);
    if (line.size() > maxCharacters) {
        line = maxCharacters == 0 ? U"" : line.substr(0, maxCharacters - 1) + U'…';
    }
    std::ranges::replace_if(
        line, [](char32_t c) { return U"\t\n\r\u2028\u2029"sv.contains(c); }, U' ');
    std::ranges::replace_if(line, isControl, kReplacementCharacter);
    return toUtf8(line);
}

} // namespace snake
