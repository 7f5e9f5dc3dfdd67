#pragma once

#include "core/storage/score_tables.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/score_table.h"

namespace snake::console {

/// The high-score tables, and all that can be done with a row.
class ScoresScreen final : public Screen {
public:
    explicit ScoresScreen(App& app);

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;
    void refresh() override;

private:
    [[nodiscard]] const ScoreTables& scores() const;
    [[nodiscard]] std::vector<KeyHint> hints() const;
    void show(const TableId& table);
    void turnTable(int step);
    void pressOnRow(Key key, const StoredGame& row);
    void watch(const StoredGame& row);
    void exportTo(const StoredGame& row, const std::filesystem::path& file);
    void importFrom(const std::string& path);
    void finish(const Result<>& done);

    std::vector<TableInfo> m_tables;
    std::size_t m_shown = 0;
    ScoreTable m_table;
};

} // namespace snake::console
