#pragma once

#include "core/screens/page.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/score_table.h"

#include <memory>

namespace snake::console {

/// Draws a screens::Scoreboard.
class ScoresScreen final : public Screen {
public:
    ScoresScreen(App& app, std::shared_ptr<screens::ScoresPage> page)
        : Screen(app)
        , m_page(std::move(page))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;
    void refresh() override;

private:
    [[nodiscard]] std::vector<screens::Button> buttons();
    void drawGames(Canvas& canvas, Rect room);
    void drawTable(Canvas& canvas, Rect room);

    std::shared_ptr<screens::ScoresPage> m_page;
    std::pair<TableId, std::filesystem::path> m_shown; ///< The game, and its highlighted row.
    ListCursor m_games;
    ScoreTable m_table;
};

/// Draws a screens::Report.
class ReportScreen final : public Screen {
public:
    ReportScreen(App& app, std::shared_ptr<screens::ReportPage> page)
        : Screen(app)
        , m_page(std::move(page))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    std::shared_ptr<screens::ReportPage> m_page;
    std::size_t m_plot = 0;
};

} // namespace snake::console
