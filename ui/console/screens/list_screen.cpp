#include "ui/console/screens/list_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "ui/console/app.h"
#include "ui/console/board/scene_drawing.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

constexpr int kMenuColumns = 42;
constexpr int kWideMenuColumns = 72;
constexpr int kNarrowestPreview = 16;
constexpr int kHelpRows = 2;
constexpr int kLeastListRows = 4;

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
    if (map && body.width >= kMenuColumns + kNarrowestPreview) {
        drawPreview(canvas, body.after(kMenuColumns), *map, app().look());
    }
    drawMenu(canvas, body.leftmost(map ? kMenuColumns : kWideMenuColumns), list, m_cursor);
}

void ListScreen::press(const Keystroke& stroke)
{
    const Contents page = contents();
    if (stroke.key == Key::Escape) {
        app().back();
    } else if (!flow::pressButton(page.buttons, stroke.key)) {
        pressMenu(stroke, page.items, m_cursor);
    }
}

} // namespace snake::console
