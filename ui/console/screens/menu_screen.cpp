#include "ui/console/screens/menu_screen.h"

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

} // namespace

void MenuScreen::draw(Canvas& canvas)
{
    const std::vector<MenuItem> list = items();
    m_cursor.select(m_cursor.selected(), static_cast<int>(list.size()));
    const MenuItem selected = list.empty() ? MenuItem() : list[m_cursor.index()];

    std::vector<KeyHint> hints = hintsFor(selected);
    hints.insert(hints.begin(), upDownHint(msg::console::kMove));
    hints.push_back(hint(Key::Escape, msg::kBack));
    Rect body = drawPage(canvas, title(), hints);

    if (std::ranges::any_of(list, [](const MenuItem& item) { return !item.help.empty(); })) {
        const Rect help = body.below(body.height - kHelpRows).inset(2, 0);
        canvas.writeWrapped(help, selected.help, style::kStrong);
        body = body.topmost(body.height - kHelpRows);
    }
    const Map* map = preview();
    if (map != nullptr && body.width >= kMenuColumns + kNarrowestPreview) {
        drawPreview(canvas, body.after(kMenuColumns), *map, app().look());
    }
    drawMenu(canvas, body.leftmost(map != nullptr ? kMenuColumns : kWideMenuColumns), list,
             m_cursor);
}

void MenuScreen::press(const Keystroke& stroke)
{
    if (!pressMenu(stroke, items(), m_cursor) && stroke.key == Key::Escape) {
        app().close();
    }
}

std::vector<KeyHint> MenuScreen::hintsFor(const MenuItem& selected) const
{
    std::vector<KeyHint> hints;
    if (selected.adjust) {
        hints.push_back(leftRightHint(msg::console::kChange));
    }
    if (selected.choose) {
        hints.push_back(hint(Key::Enter, msg::console::kChoose));
    }
    return hints;
}

} // namespace snake::console
