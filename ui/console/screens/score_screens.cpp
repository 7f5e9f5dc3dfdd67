#include "ui/console/screens/score_screens.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/session.h"
#include "ui/console/app.h"
#include "ui/console/board/scene_drawing.h"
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

void drawWays(Canvas& canvas, Rect row, const screens::Shelf& ways)
{
    for (const screens::Shelf::Option& way : ways.options) {
        const Style style = way.isChosen ? style::kField : style::kFaint;
        const Rect tab = row.leftmost(canvas.columnsOf(way.name) + 2);
        canvas.fill(tab, U' ', style);
        canvas.write(tab, way.name, style, Align::Centre);
        row = row.after(tab.width + 1);
    }
}

void chooseNext(const screens::Shelf& ways)
{
    const auto next = std::ranges::find_if(ways.options, &screens::Shelf::Option::isChosen) + 1;
    std::function((next == ways.options.end() ? ways.options.front() : *next).choose)();
}

} // namespace

void ScoresScreen::refresh()
{
    const screens::Scoreboard& board = m_page->description();
    m_table.setRows(board.rows);
    const std::pair shown(board.games.empty() ? TableId() : board.games[board.current]->ranking,
                          board.highlighted);
    if (std::exchange(m_shown, shown) != shown) {
        m_table.select(board.highlighted);
    }
}

std::vector<screens::Button> ScoresScreen::buttons()
{
    const screens::Scoreboard& board = m_page->description();
    std::vector<screens::Button> all;
    if (const RankedGame* row = m_table.selected()) {
        for (const auto& [label, key, act] : board.rowButtons) {
            all.push_back({label, key, std::bind_front(act, row->game)});
        }
    }
    all.insert(all.end(), board.gameButtons.begin(), board.gameButtons.end());
    all.insert(all.end(), board.buttons.begin(), board.buttons.end());
    return all;
}

void ScoresScreen::draw(Canvas& canvas)
{
    // In fewer rows than this, the table needs them more than the hints for the rarer keys do.
    constexpr int kRowsForAllHints = 16;
    constexpr std::size_t kMainHints = 3;
    constexpr int kColumnsForGames = 70;
    constexpr int kGamesWidth = 27;
    const bool isLow = canvas.area().height < kRowsForAllHints;
    const screens::Scoreboard& board = m_page->description();
    std::vector<KeyHint> hints(board.games.empty() ? 0 : 1, leftRightHint(msg::kTable));
    hints.push_back(hint(Key::Tab, board.ways.label));
    addHints(hints, buttons());
    hints.resize(isLow ? std::min(hints.size(), kMainHints) : hints.size());
    hints.push_back(hint(Key::Escape, msg::kBack));
    Rect body = drawPage(canvas, msg::kHighScores, hints).inset(1, 0);
    if (!isLow || board.rows.empty()) {
        drawWays(canvas, body.row(0), board.ways);
        body = body.below(2);
    }
    if (board.rows.empty()) {
        canvas.writeWrapped(body, board.whenEmpty, style::kPlain);
        return;
    }
    if (body.width >= kColumnsForGames) {
        drawGames(canvas, body.leftmost(kGamesWidth));
        body = body.after(kGamesWidth + 1);
    }
    drawTable(canvas, body);
}

/// The games round the one that is shown, over its picture.
void ScoresScreen::drawGames(Canvas& canvas, Rect room)
{
    const screens::Scoreboard& board = m_page->description();
    const int count = static_cast<int>(board.games.size());
    const Rect list = room.topmost(std::min(count, room.height / 2));
    m_games.select(static_cast<int>(board.current), count);
    const int first = m_games.scrollInto(list.height, count);
    const auto inSight = board.games | std::views::drop(first) | std::views::take(list.height);
    for (int index = first; index < std::min(count, first + list.height); ++index) {
        const ScoredGame& game = *board.games[static_cast<std::size_t>(index)];
        const Rect row = list.row(index - first).leftmost(list.width - 2);
        const Style style = index == m_games.selected() ? style::kField : style::kPlain;
        canvas.fill(row, U' ', style);
        // The rules tell apart the games on one board.
        const bool hasNamesake =
            std::ranges::count(inSight, game.caption.name,
                               [](const auto& other) { return other->caption.name; })
            > 1;
        const Text& name = hasNamesake ? game.caption.detail : game.caption.name;
        const Rect rest = row.after(canvas.write(row, name, style) + 1);
        if (game.best && canvas.columnsOf(shortResultOf(*game.best)) <= rest.width) {
            canvas.write(rest, shortResultOf(*game.best), style, Align::Right);
        }
    }
    drawScrollMarks(canvas, list, first, count);
    if (const std::optional<GameSetup> setup = board.setupOf(*board.games[board.current])) {
        drawPreview(canvas, room.below(list.height + 1).leftmost(room.width - 2), setup->map,
                    app().look());
    }
}

void ScoresScreen::drawTable(Canvas& canvas, Rect room)
{
    constexpr int kRowsForFoot = 8;
    const screens::Scoreboard& board = m_page->description();
    const Text title = msg::kPair(board.caption.name, board.caption.detail);
    const Rect heading = room.topmost(room.height >= kRowsForFoot ? 2 : 1).after(1);
    room = room.below(canvas.writeWrapped(heading, title, style::kTitle));
    if (room.height >= kRowsForFoot) { // For what a narrow table leaves out.
        const RankedGame& row = *m_table.selected();
        canvas.write(room.row(-1).leftmost(room.width - 3),
                     msg::kPair(row.textIn(ScoreColumn::Time), row.textIn(ScoreColumn::Date)),
                     style::kFaint, Align::Right);
        room = room.topmost(room.height - 1);
    }
    m_table.draw(canvas, room);
}

void ScoresScreen::press(const Keystroke& stroke)
{
    const std::optional<Heading> heading = headingOf(stroke);
    if (screens::pressButton(buttons(), isChoosing(stroke) ? Key::Enter : stroke.key)
        || m_table.press(stroke)) {
        return;
    }
    const screens::Scoreboard& board = m_page->description();
    if (stroke.key == Key::Escape) {
        app().back();
    } else if (stroke.key == Key::Tab) {
        chooseNext(board.ways);
    } else if (const std::size_t count = board.games.size(); heading && count > 0) {
        const std::size_t step = heading == Heading::Left ? count - 1 : 1;
        std::function(board.choose)(*board.games[(board.current + step) % count]);
    }
}

void ReportScreen::draw(Canvas& canvas)
{
    const auto& [title, statistics, plots] = m_page->description();
    std::vector<KeyHint> hints(plots.size() > 1 ? 1 : 0, leftRightHint(msg::kMode));
    hints.push_back(hint(Key::Escape, msg::kBack));
    const Rect body = drawPage(canvas, title, hints).inset(1, 0);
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
