#pragma once

#include "core/profile/scores/ranked_game.h"
#include "ui/console/widgets/menu.h"

namespace snake::console {

/// The rows of one high-score table, sorted by any column, with one selected.
class ScoreTable {
public:
    /// `games` are in order of rank.
    void setGames(std::vector<StoredGame> games);
    void select(const std::filesystem::path& file);

    /// Null if the table is empty.
    [[nodiscard]] const StoredGame* selected() const;

    void sortByNextColumn();
    bool press(const Keystroke& stroke) { return m_cursor.press(stroke, count()); }
    void draw(Canvas& canvas, Rect rect);

private:
    [[nodiscard]] int count() const { return static_cast<int>(m_rows.size()); }
    /// What stands in the place of `usual`, one of kScoreColumns, in this table.
    [[nodiscard]] ScoreColumn columnFor(ScoreColumn usual) const;
    void sort();

    std::vector<RankedGame> m_rows;
    ScoreColumn m_order = ScoreColumn::Rank;
    ListCursor m_cursor;
};

} // namespace snake::console
