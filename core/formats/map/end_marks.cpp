#include "core/formats/map/end_marks.h"

#include "core/text/messages/maps.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

namespace snake {

bool EndMarks::isMark(const SourceLine& line) const
{
    return markIn(line, "start") || markIn(line, "end");
}

void EndMarks::read(const SourceLine& line)
{
    if (const std::optional<Mark> start = markIn(line, "start")) {
        m_start = start;
    } else if (const std::optional<Mark> end = markIn(line, "end")) {
        m_end = end;
    }
}

std::optional<MapNote> EndMarks::missingPart(int count, bool isSigned) const
{
    if (m_start && !m_end) {
        return MapNote{
            message("The text is cut short: its last part is missing, up to the line "
                    "“%1”. Ask for all of it, or for the file.")(line("end", m_start->count))};
    }
    if (m_end && !m_start && !isSigned) {
        return MapNote{msg::maps::kFirstPartMissing};
    }
    if (const std::optional<Mark> mark = m_start ? m_start : m_end; mark && count < mark->count) {
        return MapNote{
            message("A part is missing: this line counts %1, and the text has %2. If "
                    "you took some out yourself, correct the number.")(mark->count, count),
            mark->line};
    }
    return std::nullopt;
}

std::string EndMarks::line(std::string_view which, int count) const
{
    return "; " + std::string(which) + " of " + std::string(m_whole) + " (" + std::to_string(count)
           + ' ' + std::string(m_unit) + (count == 1 ? ")" : "s)");
}

std::optional<EndMarks::Mark> EndMarks::markIn(const SourceLine& line, std::string_view which) const
{
    if (!line.text.starts_with(U';') || !line.text.ends_with(U')')) {
        return std::nullopt;
    }
    const std::string words = line.part(1).lowered();
    const std::string opening = std::string(which) + " of " + std::string(m_whole) + " (";
    if (!words.starts_with(opening)) {
        return std::nullopt;
    }
    const std::string_view rest = std::string_view(words).substr(opening.size());
    return parseNumber<int>(rest.substr(0, rest.find(' '))).transform([&](int count) {
        return Mark{count, line.number};
    });
}

bool hasLoneFence(std::string_view bytes)
{
    if (!bytes.contains('`')) {
        return false;
    }
    // After a colon it may be a part of a name, so both ways of counting must agree.
    int all = 0;
    int beforeColons = 0;
    const std::string text = decodeText(bytes).utf8;
    for (const std::string_view line : linesOf(text)) {
        const std::size_t colon = line.find(':');
        for (std::size_t at = line.find("```"); at != std::string_view::npos;
             at = line.find("```", line.find_first_not_of('`', at))) {
            ++all;
            beforeColons += at < colon ? 1 : 0;
        }
    }
    return all % 2 == 1 && beforeColons % 2 == 1;
}

} // namespace snake
