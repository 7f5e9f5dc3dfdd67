#include "ui/console/screens/menu_screen.h"

#include "core/flow/intake.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/session.h"
#include "ui/console/app.h"
#include "ui/console/widgets/logo.h"
#include "ui/console/widgets/page.h"

#include <utility>

namespace snake::console {

namespace {

Text valueOf(const flow::Row& row)
{
    if (!row.stars) {
        return row.detail;
    }
    return row.detail.empty() ? starsText(*row.stars)
                              : msg::kPair(row.detail, starsText(*row.stars));
}

} // namespace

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
    constexpr int kColumns = 46;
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
    flow::takeInText(app().navigator(), text);
}

void MenuScreen::refresh()
{
    if (std::exchange(m_generation, menu().generation) == menu().generation) {
        return;
    }
    for (m_section = 0; m_section < menu().sections.size(); ++m_section) {
        const std::vector<const flow::Row*> shown = rows();
        if (const auto row = std::ranges::find_if(shown, &flow::Row::isDefault);
            row != shown.end()) {
            cursor().select(static_cast<int>(row - shown.begin()), static_cast<int>(shown.size()));
            return;
        }
    }
    m_section = 0;
}

std::vector<const flow::Row*> MenuScreen::rows() const
{
    std::vector<const flow::Row*> shown;
    for (const flow::Section& section : menu().sections) {
        if (!isPaged() || &section == &menu().sections[m_section]) {
            std::ranges::transform(section.rows, std::back_inserter(shown),
                                   [](const flow::Row& row) { return &row; });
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
    const bool isList = menu().sections.front().style == flow::Section::Style::List;
    for (const flow::Row* row : rows()) {
        page.items.push_back({.label = row->label,
                              .value = valueOf(*row),
                              .choose = row->choose,
                              .help = row->help.empty() && isList ? row->detail : row->help,
                              .buttons = row->buttons});
    }
    page.lines = {page.items.empty() ? menu().whenEmpty : menu().intro};
    if (isPaged()) {
        const flow::Section& section = menu().sections[m_section];
        page.lines = {
            msg::kPair(msg::kOutOf(m_section + 1, menu().sections.size()), section.heading),
            section.note, menu().intro};
        page.hints = {leftRightHint(message("World"))};
    }
    return page;
}

std::optional<Map> MenuScreen::picture()
{
    const std::vector<const flow::Row*> shown = rows();
    if (shown.empty() || !shown[cursor().index()]->picture) {
        return std::nullopt;
    }
    // A broken map keeps the picture's room, so that the list does not jump.
    return shown[cursor().index()]->picture().value_or(Map{.tiles = Tiles({1, 1})});
}

} // namespace snake::console
