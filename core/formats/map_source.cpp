#include "core/formats/map_source.h"

#include "core/text/messages/maps.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake {
namespace {

constexpr std::u32string_view kFence = U"```";

/// Besides spaces: the zero-width space and the byte-order mark, which pasting leaves at the ends
/// of lines, and the end-of-file mark of old Windows programs.
constexpr std::u32string_view kBlanks = U" \t\v\f\u200B\uFEFF\x1A";

constexpr char32_t kFirstFullWidthForm = U'！';
constexpr char32_t kLastFullWidthForm = U'～';

char32_t asAscii(char32_t character)
{
    if (character >= kFirstFullWidthForm && character <= kLastFullWidthForm) {
        return character - kFirstFullWidthForm + U'!';
    }
    switch (character) {
    case U'\u00A0': // The no-break space, with which web pages keep a run of spaces.
    case U'\u3000': return U' ';
    case U'。': return U'.';
    case U'《': return U'<';
    case U'》': return U'>';
    default: return character;
    }
}

char32_t gbkPunctuation(unsigned char lead, unsigned char trail)
{
    if (lead == 0xA3) {
        return kFirstFullWidthForm + (trail - 0xA1U);
    }
    switch (lead * 0x100U + trail) {
    case 0xA1A1: return U'\u3000';
    case 0xA1A3: return U'。';
    case 0xA1B6: return U'《';
    case 0xA1B7: return U'》';
    default: return kReplacementCharacter;
    }
}

std::string lineFromGbk(std::string_view line)
{
    std::u32string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const auto lead = static_cast<unsigned char>(line[i]);
        const auto trail = static_cast<unsigned char>(i + 1 < line.size() ? line[i + 1] : '\0');
        if (lead < 0x80) {
            text += lead;
        } else if (trail < 0xA1) {
            text += kReplacementCharacter;
        } else {
            text += gbkPunctuation(lead, trail);
            ++i;
        }
    }
    return toUtf8(text);
}

/// Notepad on a Chinese system long saved as GBK. Its Chinese characters would need a large table,
/// and are replaced, but a grid or a colon typed in full width needs only a few lines.
std::string withGbkLinesMended(std::string_view bytes)
{
    std::string mended;
    while (!bytes.empty()) {
        const std::size_t end = std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1;
        const std::string_view line = bytes.substr(0, end);
        mended += toUtf8(toUtf32(line)) == line ? std::string(line) : lineFromGbk(line);
        bytes.remove_prefix(end);
    }
    return mended;
}

std::optional<int> firstDamagedLine(std::string_view utf8)
{
    const std::size_t damage = utf8.find(toUtf8(kReplacementCharacter));
    if (damage == std::string_view::npos) {
        return std::nullopt;
    }
    return 1 + static_cast<int>(std::ranges::count(utf8.substr(0, damage), '\n'));
}

} // namespace

SourceLine SourceLine::part(std::size_t offset, std::size_t count) const
{
    const std::u32string_view whole = text.substr(offset, count);
    const std::size_t first = std::min(whole.find_first_not_of(kBlanks), whole.size());
    const std::size_t length = whole.substr(first).find_last_not_of(kBlanks) + 1;
    return {.text = text.substr(offset + first, length),
            .typed = typed.substr(offset + first, length),
            .number = number,
            .firstColumn = firstColumn + static_cast<int>(offset + first)};
}

std::string SourceLine::lowered() const
{
    return asciiLowered(toUtf8(text));
}

bool SourceLine::isFence() const
{
    // A word after the fence names the language of the block.
    const auto isTag = [](char32_t c) {
        return c == U'`' || c == U'~' || (c >= U'a' && c <= U'z');
    };
    return (text.starts_with(kFence) || text.starts_with(U"~~~"))
           && std::ranges::all_of(part(kFence.size()).text, isTag);
}

MapSource::MapSource(std::string_view bytes)
{
    DecodedText decoded = decodeText(bytes);
    if (decoded.hadBadBytes) {
        m_encodingNote = MapNote{msg::maps::kNotUtf8, firstDamagedLine(decoded.utf8)};
        const bool isWideEncoding = bytes.contains('\0');
        if (!isWideEncoding) {
            decoded = decodeText(withGbkLinesMended(bytes));
        }
    }
    m_typed = toUtf32(decoded.utf8);
    // A zero would cut a name short in much of the system, and make the saved file look like
    // UTF-16.
    std::ranges::replace(m_typed, U'\0', kReplacementCharacter);
    m_text = m_typed;
    std::ranges::transform(m_text, m_text.begin(), asAscii);

    int number = 1;
    for (std::size_t begin = 0; begin < m_text.size(); ++number) {
        const std::size_t end = std::min(m_text.find(U'\n', begin), m_text.size());
        const SourceLine line{.text = std::u32string_view(m_text).substr(begin, end - begin),
                              .typed = std::u32string_view(m_typed).substr(begin, end - begin),
                              .number = number};
        addLine(line.part(0));
        begin = end + 1;
    }
}

void MapSource::addLine(SourceLine line)
{
    // Some chats put the fences on the first and the last line of the text itself.
    if (!line.isFence() && line.text.starts_with(kFence)) {
        line = line.part(kFence.size());
    } else if (!line.isFence() && line.text.ends_with(kFence) && !line.text.contains(U':')) {
        line = line.part(0, line.text.size() - kFence.size());
    }
    if (!line.text.empty()) {
        m_lines.push_back(line);
    }
}

} // namespace snake
