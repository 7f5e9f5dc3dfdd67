#pragma once

#include "core/profile/scores/ranked_game.h"
#include "ui/console/widgets/menu.h"

namespace snake::console {

/// The rows of one high-score table, with one selected.
class ScoreTable {
public:
    void setRows(std::vector<RankedGame> rows);
    /// Selects the first row if none has this file.
    void select(const std::filesystem::path& file);

    /// Null if the table is empty.
    [[nodiscard]] const RankedGame* selected() const;

    bool press(const Keystroke& stroke) { return m_cursor.press(stroke, count()); }
    void draw(Canvas& canvas, Rect rect);

private:
    [[nodiscard]] int count() const { return static_cast<int>(m_rows.size()); }

    std::vector<RankedGame> m_rows;
    ListCursor m_cursor;
};

} // namespace snake::console
