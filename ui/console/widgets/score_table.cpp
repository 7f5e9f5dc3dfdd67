#include "ui/console/widgets/score_table.h"

#include <algorithm>
#include <functional>
#include <ranges>

namespace snake::console {
namespace {

/// With the gap before it.
int widthOf(ScoreColumn column)
{
    switch (column) {
    case ScoreColumn::Rank: return 5;
    case ScoreColumn::Date: return 18;
    default: return 9;
    }
}

/// What the other columns leave of `width`.
int roomForName(std::span<const ScoreColumn> columns, int width)
{
    int room = width - 1;
    for (const ScoreColumn column : columns) {
        room -= column == ScoreColumn::Name ? 0 : widthOf(column);
    }
    return room;
}

/// The last ones are left out where a name would be cut.
std::span<const ScoreColumn> columnsThatFit(const Canvas& canvas, std::span<const RankedGame> rows,
                                            int width)
{
    constexpr std::size_t kFewestColumns = 3;
    std::span<const ScoreColumn> columns = columnsOf(rows.front().game.mode);
    for (const RankedGame& row : rows) {
        const int name = canvas.columnsOf(row.textIn(ScoreColumn::Name)) + 2;
        while (columns.size() > kFewestColumns && roomForName(columns, width) < name) {
            columns = columns.first(columns.size() - 1);
        }
    }
    return columns;
}

void drawRow(Canvas& canvas, Rect row, std::span<const ScoreColumn> columns,
             const std::function<Text(ScoreColumn)>& textIn, Style style)
{
    canvas.fill(row, U' ', style);
    Rect rest = row;
    for (const ScoreColumn column : columns) {
        const bool isName = column == ScoreColumn::Name;
        const int width = isName ? roomForName(columns, row.width) : widthOf(column);
        const int gap = column == ScoreColumn::Rank ? 0 : 1;
        canvas.write(rest.leftmost(width).after(isName ? 2 : gap), textIn(column), style,
                     isName ? Align::Left : Align::Right);
        rest = rest.after(width);
    }
}

/// Gold, silver and bronze.
Style styleOf(const RankedGame& row)
{
    constexpr std::array kMedals{style::kNotice, style::kStrong, Style{Colour::Yellow}};
    if (!row.hasRank()) {
        return style::kFaint;
    }
    return row.rank <= std::ssize(kMedals) ? kMedals.at(static_cast<std::size_t>(row.rank - 1))
                                           : style::kPlain;
}

} // namespace

void ScoreTable::setRows(std::vector<RankedGame> rows)
{
    m_rows = std::move(rows);
    m_cursor.select(m_cursor.selected(), count());
}

void ScoreTable::select(const std::filesystem::path& file)
{
    const auto found =
        std::ranges::find(m_rows, file, [](const RankedGame& row) { return row.game.file; });
    m_cursor.select(found == m_rows.end() ? 0 : static_cast<int>(found - m_rows.begin()), count());
}

const RankedGame* ScoreTable::selected() const
{
    return m_rows.empty() ? nullptr : &m_rows[m_cursor.index()];
}

void ScoreTable::draw(Canvas& canvas, Rect rect)
{
    const Rect table = rect.leftmost(rect.width - 2);
    const Rect rows = table.below(1);
    const int first = m_cursor.scrollInto(rows.height, count());
    const std::span<const ScoreColumn> columns = columnsThatFit(
        canvas,
        std::span(m_rows) | std::views::drop(first) | std::views::take(std::max(1, rows.height)),
        table.width);
    drawRow(
        canvas, table.row(0), columns, [](ScoreColumn column) { return titleOf(column); },
        style::kFaint);
    for (int index = first; index < std::min(count(), first + rows.height); ++index) {
        const RankedGame& row = m_rows[static_cast<std::size_t>(index)];
        const auto textIn = [&](ScoreColumn column) {
            const bool hangs = column == ScoreColumn::Rank && row.kind == RankedGame::Kind::Race;
            return hangs ? Text("└") : row.textIn(column);
        };
        drawRow(canvas, rows.row(index - first), columns, textIn,
                index == m_cursor.selected() ? style::kSelected : styleOf(row));
    }
    drawScrollMarks(canvas, rect.below(1), first, count());
}

} // namespace snake::console
