#include "ui/console/screens/menu_screens.h"

#include "core/screens/pages/intake.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/session.h"
#include "ui/console/app.h"
#include "ui/console/board/scene_drawing.h"
#include "ui/console/widgets/calendar.h"
#include "ui/console/widgets/page.h"

#include <algorithm>
#include <utility>

namespace snake::console {
namespace {

constexpr int kMenuColumns = 42;
constexpr int kWideMenuColumns = 72;
constexpr int kNarrowestPreview = 16;
constexpr int kHelpRows = 2;
constexpr int kLeastListRows = 4;
constexpr Size kFigureSize{2 * Illustration::kSize.width + 2, Illustration::kSize.height + 2};

Text valueOf(const screens::Row& row)
{
    if (!row.stars) {
        return row.detail;
    }
    return row.detail.empty() ? starsText(*row.stars)
                              : msg::kPair(row.detail, starsText(*row.stars));
}

} // namespace

void ListScreen::draw(Canvas& canvas)
{
    const Contents page = contents();
    const std::vector<MenuItem>& list = page.items;
    m_cursor.select(m_cursor.selected(), static_cast<int>(list.size()));
    const MenuItem selected = list.empty() ? MenuItem() : list[m_cursor.index()];

    std::vector<KeyHint> hints = page.hints;
    hints.insert(hints.begin(), upDownHint(msg::console::kMove));
    if (selected.adjust) {
        hints.push_back(leftRightHint(message("Change")));
    }
    if (selected.choose) {
        hints.push_back(hint(Key::Enter, msg::console::kChoose));
    }
    addHints(hints, selected.buttons);
    addHints(hints, page.buttons);
    hints.push_back(hint(Key::Escape, msg::kBack));
    Rect body = drawPage(canvas, page.title, hints);

    // The list comes first where there is little room.
    const int top = body.y;
    for (const Text& line : page.lines) {
        const int spare =
            body.height - kHelpRows - std::min(static_cast<int>(list.size()), kLeastListRows);
        body = body.below(canvas.writeWrapped(body.topmost(std::max(0, spare)).inset(2, 0), line,
                                              style::kNotice));
    }
    body = body.below(body.y > top && body.height > kHelpRows + kLeastListRows ? 1 : 0);

    if (std::ranges::any_of(list, [](const MenuItem& item) { return !item.help.empty(); })) {
        const Rect help = body.below(body.height - kHelpRows).inset(2, 0);
        canvas.writeWrapped(help, selected.help, style::kStrong);
        body = body.topmost(body.height - kHelpRows);
    }
    const std::optional<Map> map = picture();
    if (selected.figure && body.width >= kMenuColumns + kFigureSize.width) {
        const Rect frame = body.after(kMenuColumns).centred(kFigureSize);
        canvas.frame(frame, style::kFaint);
        drawScene(canvas, frame.inset(1, 1).corner(), sceneOf(*selected.figure), Scale::Cells,
                  app().look());
    } else if (map && body.width >= kMenuColumns + kNarrowestPreview) {
        drawPreview(canvas, body.after(kMenuColumns), *map, app().look());
    }
    drawMenu(canvas, body.leftmost(map ? kMenuColumns : kWideMenuColumns), list, m_cursor);
    if (page.calendar) {
        drawCalendar(canvas, body.below(static_cast<int>(list.size()) + 1).after(2),
                     *page.calendar);
    }
}

void ListScreen::press(const Keystroke& stroke)
{
    const Contents page = contents();
    if (stroke.key == Key::Escape) {
        app().back();
    } else if (!screens::pressButton(page.buttons, stroke.key)) {
        pressMenu(stroke, page.items, m_cursor);
    }
}

void MenuScreen::draw(Canvas& canvas)
{
    if (isHome()) {
        drawHome(canvas);
    } else {
        ListScreen::draw(canvas);
    }
}

void MenuScreen::drawHome(Canvas& canvas)
{
    namespace words = msg::console;
    constexpr int kColumns = 56;
    const std::vector<MenuItem> list = contents().items;
    const int count = static_cast<int>(list.size());
    cursor().select(cursor().selected(), count);
    std::vector hints{upDownHint(words::kMove), hint(Key::Enter, words::kChoose)};
    addHints(hints, list[cursor().index()].buttons);
    const Rect page = drawFooter(canvas, hints);
    const int logoRows = logoRowsWithin(canvas, {page.width, page.height - count - 2});
    Rect block = page.centred({page.width, logoRows + 2 + count});
    if (logoRows > 0) {
        drawLogo(canvas, block.topmost(logoRows));
        canvas.write(block.row(logoRows), message("console edition"), style::kFaint, Align::Centre);
        block = block.below(logoRows + 2);
    } else {
        canvas.write(block, msg::kSnake, style::kTitle, Align::Centre);
        block = block.below(1);
    }
    drawMenu(canvas, block.after(2).centred({kColumns, block.height}), list, cursor());
}

void MenuScreen::press(const Keystroke& stroke)
{
    const std::optional<Heading> heading = headingOf(stroke);
    if (isHome() && stroke.key == keyFor('Q')) {
        app().quit();
    } else if (isHome() && stroke.key == Key::Escape) {
        // To Quit, but not for an Esc that is still held from leaving a game.
        const int count = static_cast<int>(rows().size());
        cursor().select(stroke.isFresh() ? count : cursor().selected(), count);
    } else if (isPaged() && (heading == Heading::Left || heading == Heading::Right)) {
        const std::size_t count = menu().sections.size();
        m_section = (m_section + (heading == Heading::Left ? count - 1 : 1)) % count;
    } else {
        ListScreen::press(stroke);
    }
}

void MenuScreen::paste(const std::string& text)
{
    screens::takeInText(app().navigator(), text);
}

void MenuScreen::refresh()
{
    if (std::exchange(m_generation, menu().generation) == menu().generation) {
        return;
    }
    for (m_section = 0; m_section < menu().sections.size(); ++m_section) {
        const std::vector<const screens::Row*> shown = rows();
        if (const auto row = std::ranges::find_if(shown, &screens::Row::isDefault);
            row != shown.end()) {
            cursor().select(static_cast<int>(row - shown.begin()), static_cast<int>(shown.size()));
            return;
        }
    }
    m_section = 0;
}

std::vector<const screens::Row*> MenuScreen::rows() const
{
    std::vector<const screens::Row*> shown;
    for (const screens::Section& section : menu().sections) {
        if (!isPaged() || &section == &menu().sections[m_section]) {
            std::ranges::transform(section.rows, std::back_inserter(shown),
                                   [](const screens::Row& row) { return &row; });
        }
    }
    return shown;
}

ListScreen::Contents MenuScreen::contents()
{
    Contents page{.title =
                      menu().tally.empty() ? menu().title : msg::kPair(menu().title, menu().tally),
                  .buttons = menu().buttons};
    // A long title leaves a row of a list too little room for its detail.
    const bool isList = menu().sections.front().style == screens::Section::Style::List;
    for (const screens::Row* row : rows()) {
        page.items.push_back({.label = row->label,
                              .value = valueOf(*row),
                              .choose = row->choose,
                              .help = row->help.empty() && isList ? row->detail : row->help,
                              .buttons = row->buttons});
    }
    page.lines = {page.items.empty() ? menu().whenEmpty : menu().intro};
    if (isPaged()) {
        const screens::Section& section = menu().sections[m_section];
        page.lines = {
            msg::kPair(msg::kOutOf(m_section + 1, menu().sections.size()), section.heading),
            section.note, menu().intro};
        page.hints = {leftRightHint(message("World"))};
    }
    return page;
}

std::optional<Map> MenuScreen::picture()
{
    const std::vector<const screens::Row*> shown = rows();
    if (shown.empty() || !shown[cursor().index()]->picture) {
        return std::nullopt;
    }
    // A broken map keeps the picture's room, so that the list does not jump.
    return shown[cursor().index()]->picture().value_or(Map{.tiles = Tiles({1, 1})});
}

std::vector<GridScreen::Line> GridScreen::lines() const
{
    std::vector<Line> all;
    for (const screens::Section& section : m_page->description().sections) {
        Text heading = section.heading;
        for (std::span<const screens::Row> rest = section.rows; !rest.empty();) {
            const std::size_t count = std::min<std::size_t>(rest.size(), screens::kGridColumns);
            all.push_back({std::exchange(heading, {}), rest.first(count)});
            rest = rest.subspan(count);
        }
    }
    return all;
}

const screens::Row& GridScreen::selected(std::span<const Line> all) const
{
    const std::span<const screens::Row> cells =
        all[std::min(m_cursor.index(), all.size() - 1)].cells;
    return cells[std::min(m_column, cells.size() - 1)];
}

void GridScreen::draw(Canvas& canvas)
{
    constexpr int kLineRows = 3;
    constexpr int kRowsForIntro = 12;
    const screens::Menu& menu = m_page->description();
    const std::vector<Line> all = lines();
    const int count = static_cast<int>(all.size());
    const std::vector<KeyHint> hints{{Text("↑ ↓ ← →"), msg::console::kMove},
                                     hint(Key::Enter, msg::console::kChoose),
                                     hint(Key::Escape, msg::kBack)};
    Rect body = drawPage(canvas, menu.title, hints).inset(1, 0);
    if (body.height >= kRowsForIntro) {
        body = body.below(canvas.writeWrapped(body, menu.intro, style::kPlain) + 1);
    }
    const screens::Row& current = selected(all);
    canvas.write(body.row(-1), current.help, style::kPlain);
    body = body.topmost(body.height - 1);

    const int shown = std::max(1, body.height / kLineRows);
    const int width = (body.width - 1) / screens::kGridColumns;
    m_cursor.select(m_cursor.selected(), count);
    const int first = m_cursor.scrollInto(shown, count);
    drawScrollMarks(canvas, body.topmost(shown * kLineRows), first * kLineRows, count * kLineRows);
    for (int index = first; index < std::min(count, first + shown); ++index) {
        const Line& line = all[static_cast<std::size_t>(index)];
        Rect place = body.below((index - first) * kLineRows);
        canvas.write(place.leftmost(place.width - 2), line.heading, style::kNotice);
        for (const screens::Row& cell : line.cells) {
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
