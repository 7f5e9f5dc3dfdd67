#pragma once

#include "core/flow/page.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/list_cursor.h"

namespace snake::console {

/// Draws a flow::Menu of grids: lines of figures, each with its words above it.
class GridScreen final : public Screen {
public:
    GridScreen(App& app, std::shared_ptr<flow::MenuPage> page)
        : Screen(app)
        , m_page(std::move(page))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    struct Line {
        Text heading; ///< Of the section that starts here, if one does.
        std::span<const flow::Row> cells;
    };

    [[nodiscard]] std::vector<Line> lines() const;
    [[nodiscard]] const flow::Row& selected(std::span<const Line> all) const;

    std::shared_ptr<flow::MenuPage> m_page;
    ListCursor m_cursor;
    std::size_t m_column = 0;
};

} // namespace snake::console
