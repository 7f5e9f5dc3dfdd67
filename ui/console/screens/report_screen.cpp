#include "ui/console/screens/report_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "ui/console/app.h"
#include "ui/console/widgets/list_cursor.h"
#include "ui/console/widgets/page.h"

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
void drawPlot(Canvas& canvas, Rect room, const flow::Report::Plot& shown)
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
