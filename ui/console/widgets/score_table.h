#pragma once

#include "core/storage/stored_game.h"
#include "ui/console/widgets/list_cursor.h"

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
    enum class Column : std::uint8_t { Rank, Name, Score, Length, Time, Date };

    struct Row {
        int rank = 0;
        StoredGame game;
    };

    [[nodiscard]] int count() const { return static_cast<int>(m_rows.size()); }
    void sort();

    std::vector<Row> m_rows;
    Column m_order = Column::Rank;
    ListCursor m_cursor;
};

} // namespace snake::console
