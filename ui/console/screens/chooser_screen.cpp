#include "ui/console/screens/chooser_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "ui/console/app.h"
#include "ui/console/board/scene_drawing.h"
#include "ui/console/widgets/page.h"

namespace snake::console {

namespace {

/// The cursor and the box before a name, and a gap after it.
constexpr int kColumnsRoundName = 9;
constexpr int kSentenceRows = 2;
constexpr Size kFigureSize{2 * Illustration::kSize.width + 2, Illustration::kSize.height + 2};

} // namespace

void ChooserScreen::draw(Canvas& canvas)
{
    const flow::Chooser& chooser = m_page->description();
    const std::vector<MenuItem> list = items();
    const int count = static_cast<int>(list.size());
    const bool isOnOption = m_cursor.index() < chooser.options.size();

    std::vector hints{upDownHint(msg::console::kMove),
                      hint(Key::Enter, isOnOption ? Text(message("On or off")) : msg::kStart)};
    addHints(hints, chooser.buttons);
    hints.push_back(hint(Key::Escape, msg::kBack));
    Rect body = drawPage(canvas, chooser.title, hints);

    if (body.height >= count + kFigureSize.height + 3) {
        canvas.write(body.inset(2, 0), chooser.summary, style::kNotice);
        body = body.below(2);
    }
    // Where there is no room for every sentence, that of the selected option goes under the list.
    int nameColumns = 0;
    int sentenceColumns = 0;
    for (const auto& [figure, toggle] : chooser.options) {
        nameColumns = std::max(nameColumns, kColumnsRoundName + canvas.columnsOf(figure.title));
        sentenceColumns = std::max(sentenceColumns, canvas.columnsOf(figure.caption));
    }
    const bool isWide = body.width >= nameColumns + sentenceColumns && body.height >= count;
    const Rect rows = body.topmost(std::min(count, body.height - (isWide ? 0 : kSentenceRows)));
    drawMenu(canvas, rows, list, m_cursor);
    for (int row = 0; isWide && row < std::ssize(chooser.options); ++row) {
        const flow::Chooser::Option& option = chooser.options[static_cast<std::size_t>(row)];
        const Style resting = option.toggle.value ? style::kStrong : style::kFaint;
        canvas.write(rows.row(row).after(nameColumns), option.figure.caption,
                     row == m_cursor.selected() ? style::kSelected : resting);
    }

    if (isOnOption) {
        drawFigure(canvas, body.below(rows.height).inset(2, 0),
                   chooser.options[m_cursor.index()].figure);
    }
}

void ChooserScreen::drawFigure(Canvas& canvas, Rect room, const GuideFigure& figure) const
{
    if (room.height >= kFigureSize.height) {
        room = room.below(room.height > kFigureSize.height ? 1 : 0);
        const Rect frame = room.leftmost(kFigureSize.width).topmost(kFigureSize.height);
        canvas.frame(frame, style::kFaint);
        drawScene(canvas, frame.inset(1, 1).corner(), sceneOf(figure.picture), Scale::Cells,
                  app().look());
        room = room.after(kFigureSize.width + 2).below(1);
        canvas.write(room, figure.title, style::kKey);
        room = room.below(1);
    }
    canvas.writeWrapped(room, figure.caption, style::kPlain);
}

void ChooserScreen::press(const Keystroke& stroke)
{
    if (stroke.key == Key::Escape) {
        app().back();
    } else if (!flow::pressButton(m_page->description().buttons, stroke.key)) {
        pressMenu(stroke, items(), m_cursor);
    }
}

std::vector<MenuItem> ChooserScreen::items() const
{
    const flow::Chooser& chooser = m_page->description();
    std::vector<MenuItem> list;
    list.reserve(chooser.options.size() + 1);
    for (const auto& [figure, toggle] : chooser.options) {
        const auto label = [box = toggle.value ? "[x] " : "[ ] ", name = figure.title](
                               Language language) { return box + name.in(language); };
        list.push_back({.label = Text::renderedBy(label),
                        .choose = std::bind_front(toggle.set, !toggle.value)});
    }
    list.push_back({.label = msg::kStart, .choose = chooser.start});
    return list;
}

} // namespace snake::console
