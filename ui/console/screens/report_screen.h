#pragma once

#include "core/flow/page.h"
#include "ui/console/screen.h"

#include <memory>

namespace snake::console {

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
