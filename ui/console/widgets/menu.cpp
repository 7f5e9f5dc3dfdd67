#include "ui/console/widgets/menu.h"

namespace snake::console {

void drawItem(Canvas& canvas, Rect row, const MenuItem& item, std::optional<Style> selected)
{
    const bool isSelected = selected.has_value();
    const Style label = selected.value_or(style::kPlain);
    const Style restingValue = item.adjust ? style::kStrong : style::kFaint;
    const Style value = selected.value_or(restingValue);
    canvas.fill(row, U' ', label);
    if (isSelected) {
        canvas.put(row.corner(), U'>', label);
    }
    Rect room = row.inset(2, 0);
    constexpr int kValueGap = 2;
    const int valueColumns = std::min(canvas.columnsOf(item.value), room.width / 2);
    const Rect labelRoom =
        room.leftmost(room.width - (valueColumns > 0 ? valueColumns + kValueGap : 0));
    room = room.after(canvas.write(labelRoom, item.label, label) + kValueGap);
    const int columns = canvas.write(room, item.value, value, Align::Right);
    if (isSelected && item.adjust) {
        canvas.put({room.right() - columns - 2, row.y}, U'<', value);
        canvas.put({row.right() - 1, row.y}, U'>', value);
    }
}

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

void drawMenu(Canvas& canvas, Rect rect, std::span<const MenuItem> items, ListCursor& cursor)
{
    const int count = static_cast<int>(items.size());
    const int first = cursor.scrollInto(rect.height, count);
    const Rect rows = rect.leftmost(rect.width - 2);
    for (int index = first; index < std::min(count, first + rect.height); ++index) {
        drawItem(canvas, rows.row(index - first), items[static_cast<std::size_t>(index)],
                 index == cursor.selected() ? std::optional(style::kSelected) : std::nullopt);
    }
    drawScrollMarks(canvas, rect, first, count);
}

bool pressMenu(const Keystroke& stroke, std::span<const MenuItem> items, ListCursor& cursor)
{
    const int count = static_cast<int>(items.size());
    cursor.select(cursor.selected(), count);
    // A button's letter goes first, since some keyboards have it where W A S D would be.
    if (items.empty() || screens::pressButton(items[cursor.index()].buttons, stroke.key)
        || cursor.press(stroke, count)) {
        return !items.empty();
    }
    const MenuItem& item = items[cursor.index()];
    const std::optional<Heading> heading = headingOf(stroke);
    if (isChoosing(stroke) && item.choose) {
        item.choose();
    } else if ((heading || isChoosing(stroke)) && item.adjust) {
        item.adjust(heading == Heading::Left ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

} // namespace snake::console
