#include "ui/console/screens/score_screens.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/session.h"
#include "ui/console/app.h"
#include "ui/console/widgets/menu.h"
#include "ui/console/widgets/page.h"

#include <utility>

namespace snake::console {
namespace {

/// Returns the rows that they took.
int drawFigures(Canvas& canvas, Rect room, std::span<const Statistics::Figure> figures)
{
    int rows = 0;
    for (const auto& [label, value] : figures) {
        const Rect row = room.below(rows++);
        const int taken = canvas.write(row, value, style::kStrong, Align::Right);
        canvas.write(row.leftmost(row.width - taken - 1), label, style::kPlain);
    }
    return rows;
}

/// A bar for each of the latest games that fit, half a row at a time.
void drawPlot(Canvas& canvas, Rect room, const screens::Report::Plot& shown)
{
    std::span<const Statistics::Score> scores = shown.scores;
    const Rect plot = room.below(1);
    if (plot.height < 2) {
        return;
    }
    scores = scores.last(std::min(scores.size(), static_cast<std::size_t>(plot.width)));
    const Points best = std::ranges::max(scores, {}, &Statistics::Score::points).points;
    canvas.write(
        room, msg::kPair(msg::kPair(msg::kScoresOverTime, shown.title), message("up to %1")(best)),
        style::kFaint);

    const int pitch = std::clamp(plot.width / static_cast<int>(scores.size()), 1, 3);
    int x = plot.x;
    for (const Statistics::Score& score : scores) {
        const auto halves = static_cast<int>(
            std::max<Points>(1, score.points * plot.height * 2 / std::max<Points>(1, best)));
        const int width = std::max(1, pitch - 1);
        const Style style = score.points == best ? style::kNotice : style::kAccent;
        canvas.fill({x, plot.bottom() - (halves + 1) / 2, width, 1}, U'▄', style);
        canvas.fill({x, plot.bottom() - halves / 2, width, halves / 2}, U'█', style);
        x += pitch;
    }
}

} // namespace

void ScoresScreen::refresh()
{
    const screens::Scoreboard& board = m_page->description();
    m_table.setGames(board.games);
    if (std::exchange(m_highlighted, board.highlighted) != board.highlighted) {
        m_table.select(board.highlighted);
    }
}

std::vector<screens::Button> ScoresScreen::buttons()
{
    const screens::Scoreboard& board = m_page->description();
    std::vector<screens::Button> all;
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
    const screens::Scoreboard& board = m_page->description();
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
    const screens::Choice& tables = board.tables;
    const int place = canvas.write(heading, msg::kOutOf(tables.current + 1, tables.options.size()),
                                   style::kFaint, Align::Right);
    canvas.write(heading.leftmost(heading.width - place - 2), tables.options[tables.current],
                 style::kNotice);
    m_table.draw(canvas, body.below(isLow ? 1 : 2));
}

void ScoresScreen::press(const Keystroke& stroke)
{
    const std::optional<Heading> heading = headingOf(stroke);
    const screens::Choice tables = m_page->description().tables;
    if (screens::pressButton(buttons(), isChoosing(stroke) ? Key::Enter : stroke.key)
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

void ReportScreen::draw(Canvas& canvas)
{
    const auto& [statistics, plots] = m_page->description();
    std::vector<KeyHint> hints(plots.size() > 1 ? 1 : 0, leftRightHint(msg::kMode));
    hints.push_back(hint(Key::Escape, msg::kBack));
    const Rect body = drawPage(canvas, msg::kStatistics, hints).inset(1, 0);
    std::vector<Statistics::Figure> endings;
    endings.reserve(statistics.endings.size());
    for (const auto& [label, games] : statistics.endings) {
        endings.push_back({label, Text(games)});
    }
    const int gap = body.width / 12;
    const int half = (body.width - gap) / 2;
    const int rows = std::max(drawFigures(canvas, body.leftmost(half), statistics.figures()),
                              drawFigures(canvas, body.after(half + gap), endings));
    if (!plots.empty()) {
        drawPlot(canvas, body.below(rows + 1), plots[m_plot % plots.size()]);
    }
}

void ReportScreen::press(const Keystroke& stroke)
{
    const std::optional<Heading> heading = headingOf(stroke);
    if (stroke.key == Key::Escape || isChoosing(stroke)) {
        app().back();
    } else if (heading) {
        m_plot += heading == Heading::Left ? m_page->description().plots.size() - 1 : 1;
    }
}

} // namespace snake::console
