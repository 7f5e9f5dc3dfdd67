#include "core/text/unicode.h"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace snake {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kByteOrderMark = 0xFEFF;

/// Nearly all that is read is, and such text needs no decoding.
bool isAscii(std::string_view bytes)
{
    unsigned char bits = 0;
    for (const char byte : bytes) { // With no early exit, it takes many bytes at a time.
        bits |= static_cast<unsigned char>(byte);
    }
    return bits < 0x80;
}

std::string wellFormed(std::string_view bytes)
{
    if (isUtf8(bytes)) {
        return std::string(bytes);
    }
    std::string text;
    utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
    return text;
}

DecodedText decodeUtf16(std::string_view bytes)
{
    const bool isBigEndian = bytes.starts_with('\xFE');
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t at = 0; char16_t& unit : units) {
        const auto first = static_cast<unsigned char>(bytes[at++]);
        const auto second = static_cast<unsigned char>(bytes[at++]);
        unit = static_cast<char16_t>(isBigEndian ? first << 8U | second : second << 8U | first);
    }
    const bool isCut = bytes.size() % 2 != 0;
    const std::string text = toUtf8(units) + (isCut ? toUtf8(kReplacementCharacter) : "");
    return {text, toUtf16(text) != units};
}

} // namespace

int DecodedText::firstBadLine() const
{
    return lineNumberAt(utf8, utf8.find(toUtf8(kReplacementCharacter)));
}

DecodedText decodeText(std::string_view bytes)
{
    DecodedText decoded =
        isUtf16(bytes) ? decodeUtf16(bytes) : DecodedText{wellFormed(bytes), !isUtf8(bytes)};
    std::string& text = decoded.utf8;
    if (const std::string mark = toUtf8(kByteOrderMark); text.starts_with(mark)) {
        text.erase(0, mark.size());
    }
    if (!text.contains('\r')) {
        return decoded;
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
    return isAscii(bytes) || utf8::is_valid(bytes.begin(), bytes.end());
}

bool isUtf16(std::string_view bytes)
{
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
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
    return isAscii(utf8) ? std::u32string(utf8.begin(), utf8.end())
                         : utf8::utf8to32(wellFormed(utf8));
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
