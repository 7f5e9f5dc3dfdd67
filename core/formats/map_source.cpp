#include "core/formats/map_source.h"

#include "core/formats/text_reader.h"

#include <algorithm>

namespace snake {
namespace {

/// readText() leaves the invisible ones in a line with a colon, and a map's values have none.
constexpr std::u32string_view kBlanks = U" \t\v\f\u200B\uFEFF\x1A";

constexpr char32_t kFirstFullWidthForm = U'！';
constexpr char32_t kLastFullWidthForm = U'～';

char32_t asAscii(char32_t character)
{
    if (character >= kFirstFullWidthForm && character <= kLastFullWidthForm) {
        return character - kFirstFullWidthForm + U'!';
    }
    switch (character) {
    case U'\u00A0':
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
        mended += isUtf8(line) ? std::string(line) : lineFromGbk(line);
        bytes.remove_prefix(end);
    }
    return mended;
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

MapSource::MapSource(std::string_view bytes)
{
    DecodedText decoded = readText(bytes);
    if (decoded.hadBadBytes) {
        m_encodingNote = MapNote{message("This line is not UTF-8, so some of its text may be "
                                         "wrong. Save the file as UTF-8."),
                                 decoded.firstBadLine()};
        const bool isWideEncoding = bytes.contains('\0');
        if (!isWideEncoding) {
            decoded = readText(withGbkLinesMended(bytes));
        }
    }
    m_typed = toUtf32(decoded.utf8);
    // A zero would cut a name short in much of the system, and make the saved file look like
    // UTF-16.
    std::ranges::replace(m_typed, U'\0', kReplacementCharacter);
    m_text = m_typed;
    std::ranges::transform(m_text, m_text.begin(), asAscii);

    for (std::size_t begin = 0; begin < m_text.size(); begin = m_lineEnds.back() + 1) {
        m_lineEnds.push_back(std::min(m_text.find(U'\n', begin), m_text.size()));
        const SourceLine line = wholeLine(static_cast<int>(m_lineEnds.size())).part(0);
        if (!line.text.empty()) {
            m_lines.push_back(line);
        }
    }
}

SourceLine MapSource::wholeLine(int number) const
{
    if (number < 1 || number > std::ssize(m_lineEnds)) {
        return {.number = number};
    }
    const auto index = static_cast<std::size_t>(number - 1);
    const std::size_t begin = index == 0 ? 0 : m_lineEnds[index - 1] + 1;
    return {.text = std::u32string_view(m_text).substr(begin, m_lineEnds[index] - begin),
            .typed = std::u32string_view(m_typed).substr(begin, m_lineEnds[index] - begin),
            .number = number};
}

} // namespace snake
