#include "core/formats/map/map_source.h"

#include "core/formats/text_reader.h"
#include "core/text/messages/common.h"
#include "core/text/messages/maps.h"
#include "core/text/unicode.h"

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

} // namespace

Text MapNote::located(std::string_view file) const
{
    Text place(safeLine(namesFile ? "" : file));
    if (line) {
        const Text within = column ? snake::message("line %1, column %2")(*line, *column)
                                   : snake::message("line %1")(*line);
        place = place.empty() ? within : snake::message("%1, %2")(place, within);
    }
    return place.empty() ? message : msg::kInFile(place, message);
}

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
    m_typed = toUtf32(decoded.utf8);
    // A zero would cut a name short in much of the system. No editor writes one in UTF-8.
    if (m_typed.contains(U'\0')) {
        std::ranges::replace(m_typed, U'\0', kReplacementCharacter);
        decoded = {toUtf8(m_typed), true};
    }
    if (decoded.hadBadBytes) {
        m_encodingNote = MapNote{msg::maps::kNotUtf8, decoded.firstBadLine()};
    }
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
