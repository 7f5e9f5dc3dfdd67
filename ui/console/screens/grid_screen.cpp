#include "ui/console/screens/grid_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "ui/console/app.h"
#include "ui/console/widgets/page.h"

#include <algorithm>

namespace snake::console {

std::vector<GridScreen::Line> GridScreen::lines() const
{
    std::vector<Line> all;
    for (const flow::Section& section : m_page->description().sections) {
        Text heading = section.heading;
        for (std::span<const flow::Row> rest = section.rows; !rest.empty();) {
            const std::size_t count = std::min<std::size_t>(rest.size(), flow::kGridColumns);
            all.push_back({std::exchange(heading, {}), rest.first(count)});
            rest = rest.subspan(count);
        }
    }
    return all;
}

const flow::Row& GridScreen::selected(std::span<const Line> all) const
{
    const std::span<const flow::Row> cells = all[std::min(m_cursor.index(), all.size() - 1)].cells;
    return cells[std::min(m_column, cells.size() - 1)];
}

void GridScreen::draw(Canvas& canvas)
{
    constexpr int kLineRows = 3;
    constexpr int kRowsForIntro = 12;
    const flow::Menu& menu = m_page->description();
    const std::vector<Line> all = lines();
    const int count = static_cast<int>(all.size());
    const std::vector<KeyHint> hints{{Text("↑ ↓ ← →"), msg::console::kMove},
                                     hint(Key::Enter, msg::console::kChoose),
                                     hint(Key::Escape, msg::kBack)};
    Rect body = drawPage(canvas, menu.title, hints).inset(1, 0);
    if (body.height >= kRowsForIntro) {
        body = body.below(canvas.writeWrapped(body, menu.intro, style::kPlain) + 1);
    }
    const flow::Row& current = selected(all);
    canvas.write(body.row(-1), current.help, style::kPlain);
    body = body.topmost(body.height - 1);

    const int shown = std::max(1, body.height / kLineRows);
    const int width = (body.width - 1) / flow::kGridColumns;
    m_cursor.select(m_cursor.selected(), count);
    const int first = m_cursor.scrollInto(shown, count);
    drawScrollMarks(canvas, body.topmost(shown * kLineRows), first * kLineRows, count * kLineRows);
    for (int index = first; index < std::min(count, first + shown); ++index) {
        const Line& line = all[static_cast<std::size_t>(index)];
        Rect place = body.below((index - first) * kLineRows);
        canvas.write(place.leftmost(place.width - 2), line.heading, style::kNotice);
        for (const flow::Row& cell : line.cells) {
            const Rect box = place.leftmost(width - 1);
            const Style figure = &cell == &current ? style::kSelected : style::kStrong;
            canvas.write(box.row(1), cell.detail, style::kFaint, Align::Centre);
            canvas.fill(box.row(2), U' ', figure);
            canvas.write(box.row(2), cell.label, figure, Align::Centre);
            place = place.after(width);
        }
    }
}

void GridScreen::press(const Keystroke& stroke)
{
    const std::vector<Line> all = lines();
    const std::optional<Heading> heading = headingOf(stroke);
    if (stroke.key == Key::Escape) {
        app().back();
    } else if (isChoosing(stroke)) {
        std::function(selected(all).choose)();
    } else if (heading == Heading::Left || heading == Heading::Right) {
        const std::size_t count = all[std::min(m_cursor.index(), all.size() - 1)].cells.size();
        m_column =
            (std::min(m_column, count - 1) + (heading == Heading::Left ? count - 1 : 1)) % count;
    } else {
        m_cursor.press(stroke, static_cast<int>(all.size()));
    }
}

} // namespace snake::console
