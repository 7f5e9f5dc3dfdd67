#include "ui/console/widgets/panel.h"

#include "core/profile/scores/table_id.h"
#include "core/screens/hud/panel.h"
#include "core/text/names.h"
#include "ui/console/widgets/calendar.h"
#include "ui/console/widgets/page.h"

#include <algorithm>
#include <ranges>

namespace snake::console {
namespace {

using Field = PanelRow::Field;

constexpr int kHeadingRows = 3;

/// Draws what the row is about as it looks on the board, and returns the columns that it took.
int drawSample(Canvas& canvas, Cell at, const PanelRow& row, const Game& game, Look look)
{
    if (row.snake) {
        const std::uint8_t id = std::to_underlying(*row.snake);
        const Piece::Kind head =
            game.snake(*row.snake).alive() ? Piece::Kind::Head : Piece::Kind::Crash;
        drawPiece(canvas, at, {Piece::Kind::Body, id, true}, look);
        drawPiece(canvas, {at.x + 2, at.y}, {head, id, true}, look);
        return 5;
    }
    if (row.medal) {
        return drawMedal(canvas, at, *row.medal) + 1;
    }
    if (const auto& bonus = game.position().bonus(); bonus && row.field == Field::Bonus) {
        drawPiece(canvas, at, itemPiece(bonus->kind), look);
        return 3;
    }
    return 0;
}

Style styleOfValue(const PanelRow& row)
{
    if (row.isOut) {
        return style::kFaint;
    }
    if (row.isUrgent) {
        return {Colour::BrightRed};
    }
    return row.isLarge ? style::kNotice : styleOf(row.standing, style::kStrong);
}

bool hasBar(const PanelRow& row)
{
    return row.meter && !row.snake;
}

void drawFigures(Canvas& canvas, Rect room, const Session& session, Look look)
{
    const std::vector<PanelRow> rows = panelOf(session);
    // Once a sprint is over, its splits are on the card.
    const auto splits =
        session.phase() == Phase::Over ? std::vector<SplitRow>() : splitsOf(session);
    const bool showsBars =
        std::ssize(rows) + std::ssize(splits) + std::ranges::count_if(rows, hasBar) <= room.height;
    for (const PanelRow& row : rows) {
        if (room.height == 0) {
            return;
        }
        const int value = canvas.write(room, row.value, styleOfValue(row), Align::Right);
        const int sample = drawSample(canvas, room.corner(), row, session.game(), look);
        canvas.write(room.leftmost(room.width - value - 1).after(sample), row.label,
                     row.isOut ? style::kFaint : style::kPlain);
        room = room.below(1);
        if (showsBars && hasBar(row)) {
            drawBar(canvas, room.row(0), *row.meter);
            room = room.below(1);
        }
    }
    for (const SplitRow& split : splits | std::views::take(room.height)) {
        canvas.write(room, lineOf(split),
                     styleOf(split.standing, split.isReached ? style::kStrong : style::kFaint),
                     Align::Right);
        room = room.below(1);
    }
}

void drawStrip(Canvas& canvas, Rect strip, const Session& session, Look look)
{
    std::vector<PanelRow> rows = panelOf(session);
    // What is running out matters more than what can be read off the board.
    std::ranges::stable_partition(rows, [](const PanelRow& row) {
        return row.field == Field::Score || row.field == Field::Player || row.field == Field::Bonus
               || row.field == Field::Stopwatch || row.field == Field::Lead
               || row.field == Field::Goal || row.field == Field::StarLimit
               || row.field == Field::Medal || (row.field == Field::Time && row.meter);
    });
    for (const PanelRow& row : rows) {
        const int label = row.snake ? 5 : canvas.columnsOf(row.label) + 1;
        if (label + canvas.columnsOf(row.value) > strip.width) {
            return;
        }
        if (row.snake) {
            drawSample(canvas, strip.corner(), row, session.game(), look);
        } else {
            canvas.write(strip, row.label, style::kPlain);
        }
        strip =
            strip.after(label + canvas.write(strip.after(label), row.value, style::kStrong) + 2);
    }
}

} // namespace

Text lineOf(const SplitRow& split)
{
    const auto padded = [](const std::string& figure, std::size_t columns) {
        return std::string(columns - std::min(columns, figure.size()), ' ') + figure;
    };
    // Figures are the same in every language.
    return Text(padded(std::to_string(split.foods), 3) + padded(split.lead.in(Language::English), 8)
                + padded(split.time.empty() ? "-" : split.time.in(Language::English), 9));
}

Style styleOf(Standing standing, Style otherwise)
{
    if (standing == Standing::Ahead || standing == Standing::Behind) {
        return {standing == Standing::Ahead ? Colour::BrightGreen : Colour::BrightRed};
    }
    return otherwise;
}

void drawPanel(Canvas& canvas, Rect panel, const Text& heading, const Session& session,
               const std::vector<KeyHint>& hints, Look look)
{
    if (panel.height == 1) {
        drawStrip(canvas, panel, session, look);
        return;
    }
    canvas.write(panel.row(0), heading, style::kTitle);
    if (const Text map = nameOfBoard(session.game().setup()); map != heading) {
        canvas.write(panel.row(1), map, style::kFaint);
    }
    if (const Twists twists = session.game().rules().twists; !twists.empty()) {
        panel = panel.below(canvas.writeWrapped(panel.below(2), nameOf(twists), style::kNotice));
    }
    canvas.fill(panel.below(2).topmost(1), U'─', style::kFaint);

    const Rect body = panel.below(kHeadingRows);
    const int figures = static_cast<int>(panelOf(session).size());
    const int keyRows =
        hints.empty() ? 0
                      : std::clamp(body.height - figures, 0, static_cast<int>(hints.size()) + 1);
    drawFigures(canvas, body.topmost(body.height - keyRows), session, look);

    const Rect keys = body.below(body.height - keyRows);
    canvas.fill(keys.topmost(std::min(1, keyRows)), U'─', style::kFaint);
    for (int row = 1; row < keyRows; ++row) {
        const KeyHint& hint = hints[static_cast<std::size_t>(row - 1)];
        const int action = canvas.write(keys.row(row), hint.action, style::kFaint, Align::Right);
        canvas.write(keys.row(row).leftmost(keys.width - action - 1), hint.keys, style::kKey);
    }
}

} // namespace snake::console
