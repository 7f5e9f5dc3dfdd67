#include "ui/console/widgets/menu.h"

namespace snake::console {
namespace {

void drawItem(Canvas& canvas, Rect row, const MenuItem& item, bool isSelected)
{
    const Style label = isSelected ? style::kSelected : style::kPlain;
    const Style restingValue = item.adjust ? style::kStrong : style::kFaint;
    const Style value = isSelected ? style::kSelected : restingValue;
    canvas.fill(row, U' ', label);
    if (isSelected) {
        canvas.put(row.corner(), U'>', label);
    }
    Rect room = row.inset(2, 0);
    const int valueColumns = std::min(canvas.columnsOf(item.value), room.width / 3);
    room =
        room.after(canvas.write(room.leftmost(room.width - valueColumns), item.label, label) + 2);
    const int columns = canvas.write(room, item.value, value, Align::Right);
    if (isSelected && item.adjust) {
        canvas.put({room.right() - columns - 2, row.y}, U'<', value);
        canvas.put({row.right() - 1, row.y}, U'>', value);
    }
}

} // namespace

void drawMenu(Canvas& canvas, Rect rect, std::span<const MenuItem> items, ListCursor& cursor)
{
    const int count = static_cast<int>(items.size());
    const int first = cursor.scrollInto(rect.height, count);
    const Rect rows = rect.leftmost(rect.width - 2);
    for (int index = first; index < std::min(count, first + rect.height); ++index) {
        drawItem(canvas, rows.row(index - first), items[static_cast<std::size_t>(index)],
                 index == cursor.selected());
    }
    drawScrollMarks(canvas, rect, first, count);
}

bool pressMenu(const Keystroke& stroke, std::span<const MenuItem> items, ListCursor& cursor)
{
    const int count = static_cast<int>(items.size());
    cursor.select(cursor.selected(), count);
    // A button's letter goes first, since some keyboards have it where W A S D would be.
    if (items.empty() || flow::pressButton(items[cursor.index()].buttons, stroke.key)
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
