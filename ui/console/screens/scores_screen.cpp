#include "ui/console/screens/scores_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/session.h"
#include "ui/console/app.h"
#include "ui/console/widgets/page.h"

#include <utility>

namespace snake::console {

void ScoresScreen::refresh()
{
    const flow::Scoreboard& board = m_page->description();
    m_table.setGames(board.games);
    if (std::exchange(m_highlighted, board.highlighted) != board.highlighted) {
        m_table.select(board.highlighted);
    }
}

std::vector<flow::Button> ScoresScreen::buttons()
{
    const flow::Scoreboard& board = m_page->description();
    std::vector<flow::Button> all;
    if (const StoredGame* game = m_table.selected()) {
        for (const auto& [label, key, act] : board.rowButtons) {
            all.push_back({label, key, std::bind_front(act, *game)});
        }
        all.push_back({message("Sort"), keyFor('O'), [this] { m_table.sortByNextColumn(); }});
    }
    all.insert(all.end(), board.buttons.begin(), board.buttons.end());
    return all;
}

void ScoresScreen::draw(Canvas& canvas)
{
    // In fewer rows than this, the table needs them more than the hints for the rarer keys do.
    constexpr int kRowsForAllHints = 16;
    constexpr std::size_t kMainHints = 3;
    const bool isLow = canvas.area().height < kRowsForAllHints;
    const flow::Scoreboard& board = m_page->description();
    std::vector<KeyHint> hints(board.games.empty() ? 0 : 1, leftRightHint(msg::kTable));
    addHints(hints, buttons());
    hints.resize(isLow ? std::min(hints.size(), kMainHints) : hints.size());
    hints.push_back(hint(Key::Escape, msg::kBack));
    const Rect body = drawPage(canvas, msg::kHighScores, hints);
    const Rect heading = body.inset(2, 0);
    if (board.games.empty()) {
        canvas.writeWrapped(heading, board.whenEmpty, style::kPlain);
        return;
    }
    const flow::Choice& tables = board.tables;
    const int place = canvas.write(heading, msg::kOutOf(tables.current + 1, tables.options.size()),
                                   style::kFaint, Align::Right);
    canvas.write(heading.leftmost(heading.width - place - 2), tables.options[tables.current],
                 style::kNotice);
    m_table.draw(canvas, body.below(isLow ? 1 : 2));
}

void ScoresScreen::press(const Keystroke& stroke)
{
    const std::optional<Heading> heading = headingOf(stroke);
    const flow::Choice tables = m_page->description().tables;
    if (flow::pressButton(buttons(), isChoosing(stroke) ? Key::Enter : stroke.key)
        || m_table.press(stroke)) {
        return;
    }
    if (stroke.key == Key::Escape) {
        app().back();
    } else if (const std::size_t count = tables.options.size(); heading && count > 0) {
        tables.set((tables.current + (heading == Heading::Left ? count - 1 : 1)) % count);
        m_table.select({});
    }
}

} // namespace snake::console
