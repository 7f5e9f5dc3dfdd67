#include "ui/console/widgets/score_table.h"
#include <algorithm>
#include <functional>

namespace snake::console {
namespace {

constexpr std::size_t kColumnCount = kScoreColumns.size();
constexpr std::size_t kName = std::to_underlying(ScoreColumn::Name);
constexpr int kNarrowestName = 12;

/// Each with a gap of two before it. The name takes what is left.
constexpr std::array<int, kColumnCount> kWidths{6, 0, 9, 8, 9, 18};

/// Leaves out the last columns where the name would have no room.
void drawRow(Canvas& canvas, Rect row, const std::function<Text(ScoreColumn)>& textIn, Style style,
             std::optional<std::size_t> marked = {})
{
    std::array widths = kWidths;
    widths[kName] = row.width - 1;
    for (std::size_t column = 0; column < kColumnCount; ++column) {
        if (column > kName + 1 && widths[kName] - kWidths[column] < kNarrowestName) {
            widths[column] = 0;
        }
        widths[kName] -= column == kName ? 0 : widths[column];
    }
    canvas.fill(row, U' ', style);
    for (std::size_t column = 0; column < kColumnCount; ++column) {
        canvas.write(row.leftmost(widths[column]).after(2), textIn(kScoreColumns[column]),
                     column == marked ? style::kKey : style,
                     column == kName ? Align::Left : Align::Right);
        row = row.after(widths[column]);
    }
}

} // namespace

void ScoreTable::setGames(std::vector<StoredGame> games)
{
    m_rows = withRanks(std::move(games));
    sort();
    m_cursor.select(m_cursor.selected(), count());
}

void ScoreTable::select(const std::filesystem::path& file)
{
    const auto found =
        std::ranges::find(m_rows, file, [](const RankedGame& row) { return row.game.file; });
    m_cursor.select(found == m_rows.end() ? 0 : static_cast<int>(found - m_rows.begin()), count());
}

const StoredGame* ScoreTable::selected() const
{
    return m_rows.empty() ? nullptr : &m_rows[m_cursor.index()].game;
}

void ScoreTable::sortByNextColumn()
{
    // By the column after the name is by rank.
    const std::size_t step = m_order == ScoreColumn::Name ? 2 : 1;
    m_order = kScoreColumns[(std::to_underlying(m_order) + step) % kColumnCount];
    sort();
    m_cursor.select(0, count());
}

ScoreColumn ScoreTable::columnFor(ScoreColumn usual) const
{
    return m_rows.empty() ? usual : columnsOf(m_rows.front().game.mode)[std::to_underlying(usual)];
}

/// Ranks and names rise, and the rest run from the largest or the latest.
void ScoreTable::sort()
{
    const ScoreColumn column = columnFor(m_order);
    const bool rises = column == ScoreColumn::Rank || column == ScoreColumn::Name;
    std::ranges::sort(m_rows, [&](const RankedGame& a, const RankedGame& b) {
        const auto order = rises ? compareIn(column, a, b) : compareIn(column, b, a);
        return std::is_neq(order) ? std::is_lt(order) : a.rank < b.rank;
    });
}

void ScoreTable::draw(Canvas& canvas, Rect rect)
{
    const Rect table = rect.leftmost(rect.width - 2);
    drawRow(
        canvas, table.row(0), [this](ScoreColumn column) { return titleOf(columnFor(column)); },
        style::kFaint, std::to_underlying(m_order));
    const Rect rows = table.below(1);
    const int first = m_cursor.scrollInto(rows.height, count());
    for (int index = first; index < std::min(count(), first + rows.height); ++index) {
        const RankedGame& row = m_rows[static_cast<std::size_t>(index)];
        const Style usual = row.rank <= 3 ? style::kStrong : style::kPlain;
        drawRow(
            canvas, rows.row(index - first),
            [&](ScoreColumn column) { return row.textIn(columnFor(column)); },
            index == m_cursor.selected() ? style::kSelected : usual);
    }
    drawScrollMarks(canvas, rect.below(1), first, count());
}

} // namespace snake::console
