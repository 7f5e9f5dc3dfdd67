#include "ui/console/widgets/score_table.h"

#include <algorithm>
#include <functional>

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

/// The name takes what is left. The last columns are left out where it would have no room.
void drawRow(Canvas& canvas, Rect row, std::span<const ScoreColumn> columns,
             const std::function<Text(ScoreColumn)>& textIn, Style style)
{
    constexpr int kNarrowestName = 20;
    constexpr std::size_t kFewestColumns = 3;
    const auto roomForName = [&] {
        int room = row.width - 1;
        for (const ScoreColumn column : columns) {
            room -= column == ScoreColumn::Name ? 0 : widthOf(column);
        }
        return room;
    };
    while (columns.size() > kFewestColumns && roomForName() < kNarrowestName) {
        columns = columns.first(columns.size() - 1);
    }
    canvas.fill(row, U' ', style);
    Rect rest = row;
    for (const ScoreColumn column : columns) {
        const bool isName = column == ScoreColumn::Name;
        const int width = isName ? roomForName() : widthOf(column);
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
    const std::span<const ScoreColumn> columns = columnsOf(m_rows.front().game.mode);
    const Rect table = rect.leftmost(rect.width - 2);
    drawRow(
        canvas, table.row(0), columns, [](ScoreColumn column) { return titleOf(column); },
        style::kFaint);
    const Rect rows = table.below(1);
    const int first = m_cursor.scrollInto(rows.height, count());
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
