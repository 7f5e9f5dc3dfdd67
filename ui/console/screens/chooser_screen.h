#pragma once

#include "core/flow/twist_chooser.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/menu.h"

#include <memory>

namespace snake::console {

/// Draws any flow::Chooser: a list of boxes to tick, and the picture of the selected one.
class ChooserScreen final : public Screen {
public:
    ChooserScreen(App& app, std::shared_ptr<flow::ChooserPage> page)
        : Screen(app)
        , m_page(std::move(page))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    /// The options, and then Start.
    [[nodiscard]] std::vector<MenuItem> items() const;
    void drawFigure(Canvas& canvas, Rect room, const GuideFigure& figure) const;

    std::shared_ptr<flow::ChooserPage> m_page;
    ListCursor m_cursor;
};

} // namespace snake::console
