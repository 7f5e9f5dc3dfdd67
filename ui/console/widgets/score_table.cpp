#include "ui/console/widgets/score_table.h"

#include "core/platform/system.h"
#include "core/storage/player_name.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"

namespace snake::console {
namespace {

constexpr std::size_t kColumnCount = 6;
constexpr std::size_t kName = 1;
constexpr int kNarrowestName = 12;

/// Each with a gap of two before it. The name takes what is left.
constexpr std::array<int, kColumnCount> kWidths{6, 0, 9, 8, 9, 18};

using Texts = std::array<Text, kColumnCount>;

/// Leaves out the last columns where the name would have no room.
void drawRow(Canvas& canvas, Rect row, const Texts& texts, Style style,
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
        canvas.write(row.leftmost(widths[column]).after(2), texts[column],
                     column == marked ? style::kKey : style,
                     column == kName ? Align::Left : Align::Right);
        row = row.after(widths[column]);
    }
}

} // namespace

void ScoreTable::setGames(std::vector<StoredGame> games)
{
    m_rows.clear();
    for (StoredGame& game : games) {
        m_rows.push_back({count() + 1, std::move(game)});
    }
    sort();
    m_cursor.select(m_cursor.selected(), count());
}

void ScoreTable::select(const std::filesystem::path& file)
{
    const auto found =
        std::ranges::find(m_rows, file, [](const Row& row) { return row.game.file; });
    m_cursor.select(found == m_rows.end() ? 0 : static_cast<int>(found - m_rows.begin()), count());
}

const StoredGame* ScoreTable::selected() const
{
    return m_rows.empty() ? nullptr : &m_rows[m_cursor.index()].game;
}

void ScoreTable::sortByNextColumn()
{
    // By score is by rank.
    const int step = m_order == Column::Name ? 2 : 1;
    m_order =
        static_cast<Column>((std::to_underlying(m_order) + step) % static_cast<int>(kColumnCount));
    sort();
    m_cursor.select(0, count());
}

/// Names run from A, and the rest from the largest or the latest.
void ScoreTable::sort()
{
    std::ranges::sort(m_rows, [this](const Row& a, const Row& b) {
        std::strong_ordering order = std::strong_ordering::equal;
        switch (m_order) {
        case Column::Name: order = a.game.player <=> b.game.player; break;
        case Column::Length: order = b.game.outcome.length <=> a.game.outcome.length; break;
        case Column::Time: order = b.game.outcome.elapsed <=> a.game.outcome.elapsed; break;
        case Column::Date: order = b.game.date <=> a.game.date; break;
        case Column::Rank:
        case Column::Score: break;
        }
        return std::is_neq(order) ? std::is_lt(order) : a.rank < b.rank;
    });
}

void ScoreTable::draw(Canvas& canvas, Rect rect)
{
    const Rect table = rect.leftmost(rect.width - 2);
    drawRow(canvas, table.row(0),
            {msg::kRank, msg::kName, msg::kScore, msg::kLength, msg::kTime, msg::kDate},
            style::kFaint, std::to_underlying(m_order));
    const Rect rows = table.below(1);
    const int first = m_cursor.scrollInto(rows.height, count());
    for (int index = first; index < std::min(count(), first + rows.height); ++index) {
        const auto& [rank, game] = m_rows[static_cast<std::size_t>(index)];
        const Style usual = rank <= 3 ? style::kStrong : style::kPlain;
        drawRow(canvas, rows.row(index - first),
                {Text(rank), nameOfPlayer(game.player), Text(game.outcome.score),
                 Text(game.outcome.length), Text(clockText(game.outcome.elapsed)),
                 Text(localTimeText(game.date))},
                index == m_cursor.selected() ? style::kSelected : usual);
    }
    drawScrollMarks(canvas, rect.below(1), first, count());
}

} // namespace snake::console
