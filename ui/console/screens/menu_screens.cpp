#include "ui/console/screens/menu_screens.h"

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
    if (isHome() && stroke.key == keyFor('Q')) {
        app().quit();
    } else if (isHome() && stroke.key == Key::Escape) {
        // To Quit, but not for an Esc that is still held from leaving a game.
        const int count = static_cast<int>(rows().size());
        cursor().select(stroke.isFresh() ? count : cursor().selected(), count);
    } else {
        ListScreen::press(stroke);
    }
}

void MenuScreen::refresh()
{
    if (std::exchange(m_generation, menu().generation) == menu().generation) {
        return;
    }
    const std::vector<const screens::Row*> shown = rows();
    if (const auto row = std::ranges::find_if(shown, &screens::Row::isDefault);
        row != shown.end()) {
        cursor().select(static_cast<int>(row - shown.begin()), static_cast<int>(shown.size()));
    }
}

std::vector<const screens::Row*> MenuScreen::rows() const
{
    std::vector<const screens::Row*> shown;
    for (const screens::Section& section : menu().sections) {
        std::ranges::transform(section.rows, std::back_inserter(shown),
                               [](const screens::Row& row) { return &row; });
    }
    return shown;
}

ListScreen::Contents MenuScreen::contents()
{
    Contents page{.title = menu().title, .buttons = menu().buttons};
    // A long title leaves a row of a list too little room for its detail.
    const bool isList = menu().sections.front().style == screens::Section::Style::List;
    for (const screens::Row* row : rows()) {
        page.items.push_back({.label = row->label,
                              .value = row->detail,
                              .choose = row->choose,
                              .help = row->help.empty() && isList ? row->detail : row->help,
                              .buttons = row->buttons});
    }
    page.lines = {page.items.empty() ? menu().whenEmpty : menu().intro};
    return page;
}

} // namespace snake::console
