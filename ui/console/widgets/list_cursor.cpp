#include "ui/console/widgets/list_cursor.h"

namespace snake::console {

std::optional<Heading> headingOf(const Keystroke& stroke)
{
    constexpr std::array kArrows{Key::Up, Key::Right, Key::Down, Key::Left};
    constexpr std::string_view kLetters = "WDSA";
    for (const Heading heading : kHeadings) {
        const std::size_t index = std::to_underlying(heading);
        if (stroke.key == kArrows[index]
            || (stroke.place ? stroke.place : stroke.key) == keyFor(kLetters[index])) {
            return heading;
        }
    }
    return std::nullopt;
}

bool isChoosing(const Keystroke& stroke)
{
    return stroke.key == Key::Enter || stroke.key == Key::Space;
}

void drawScrollMarks(Canvas& canvas, Rect rows, int first, int count)
{
    if (first > 0) {
        canvas.write(rows.row(0), Text("↑"), style::kKey, Align::Right);
    }
    if (first + rows.height < count) {
        canvas.write(rows.row(-1), Text("↓"), style::kKey, Align::Right);
    }
}

void ListCursor::select(int row, int count)
{
    m_selected = std::clamp(row, 0, std::max(0, count - 1));
}

bool ListCursor::press(const Keystroke& stroke, int count)
{
    const std::optional<Heading> heading = headingOf(stroke);
    if (count > 0 && (heading == Heading::Up || heading == Heading::Down)) {
        select((m_selected + count + (heading == Heading::Up ? -1 : 1)) % count, count);
    } else if (stroke.key == Key::PageUp || stroke.key == Key::PageDown) {
        select(m_selected + (stroke.key == Key::PageUp ? -m_rows : m_rows), count);
    } else if (stroke.key == Key::Home || stroke.key == Key::End) {
        select(stroke.key == Key::Home ? 0 : count, count);
    } else {
        return false;
    }
    return true;
}

int ListCursor::scrollInto(int rows, int count)
{
    m_rows = std::max(1, rows);
    select(m_selected, count);
    m_first = std::clamp(std::min(m_first, count - m_rows), m_selected - m_rows + 1, m_selected);
    m_first = std::max(0, m_first);
    return m_first;
}

} // namespace snake::console
