#pragma once

#include "core/flow/page.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/score_table.h"

#include <memory>

namespace snake::console {

/// Draws a flow::Scoreboard.
class ScoresScreen final : public Screen {
public:
    ScoresScreen(App& app, std::shared_ptr<flow::ScoresPage> page)
        : Screen(app)
        , m_page(std::move(page))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;
    void refresh() override;

private:
    [[nodiscard]] std::vector<flow::Button> buttons();

    std::shared_ptr<flow::ScoresPage> m_page;
    std::filesystem::path m_highlighted;
    ScoreTable m_table;
};

/// Draws a flow::Report.
class ReportScreen final : public Screen {
public:
    ReportScreen(App& app, std::shared_ptr<flow::ReportPage> page)
        : Screen(app)
        , m_page(std::move(page))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    std::shared_ptr<flow::ReportPage> m_page;
    std::size_t m_plot = 0;
};

} // namespace snake::console
