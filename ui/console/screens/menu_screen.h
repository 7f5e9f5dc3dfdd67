#pragma once

#include "core/flow/page.h"
#include "ui/console/screens/list_screen.h"

#include <memory>

namespace snake::console {

/// Draws any flow::Menu. Sections that have headings are shown one at a time.
class MenuScreen final : public ListScreen {
public:
    MenuScreen(App& app, std::shared_ptr<flow::MenuPage> page)
        : ListScreen(app)
        , m_page(std::move(page))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;
    void paste(const std::string& text) override;
    void refresh() override;

protected:
    [[nodiscard]] Contents contents() override;

private:
    [[nodiscard]] std::optional<Map> picture() override;

    [[nodiscard]] const flow::Menu& menu() const { return m_page->description(); }
    [[nodiscard]] bool isHome() const { return menu().title.empty(); }
    [[nodiscard]] bool isPaged() const { return !menu().sections.front().heading.empty(); }
    [[nodiscard]] std::vector<const flow::Row*> rows() const;
    void drawHome(Canvas& canvas);

    std::shared_ptr<flow::MenuPage> m_page;
    std::optional<int> m_generation;
    std::size_t m_section = 0;
};

} // namespace snake::console
