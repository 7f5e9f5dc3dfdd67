#pragma once

#include "core/model/map.h"
#include "core/screens/hud/display.h"
#include "core/screens/page.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/menu.h"

#include <memory>
#include <vector>

namespace snake::console {

/// A page with a list, the selected item's help under it, and perhaps a picture beside it.
class ListScreen : public Screen {
public:
    using Screen::Screen;

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

protected:
    struct Contents {
        Text title;
        std::vector<MenuItem> items{};
        std::vector<Text> lines{};    ///< Above the list.
        std::vector<KeyHint> hints{}; ///< Besides those of the selected item.
        std::vector<screens::Button> buttons{};
        std::optional<screens::Calendar> calendar{}; ///< Under the list.
    };

    [[nodiscard]] ListCursor& cursor() { return m_cursor; }

    /// Asked for at every key and every frame, so it reads no file.
    [[nodiscard]] virtual Contents contents() = 0;

private:
    /// The map to show beside the list, if any.
    [[nodiscard]] virtual std::optional<Map> picture() { return std::nullopt; }

    ListCursor m_cursor;
};

/// Draws any screens::Menu.
class MenuScreen final : public ListScreen {
public:
    MenuScreen(App& app, std::shared_ptr<screens::MenuPage> page)
        : ListScreen(app)
        , m_page(std::move(page))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;
    void refresh() override;

protected:
    [[nodiscard]] Contents contents() override;

private:
    [[nodiscard]] const screens::Menu& menu() const { return m_page->description(); }
    [[nodiscard]] bool isHome() const { return menu().title.empty(); }
    [[nodiscard]] std::vector<const screens::Row*> rows() const;
    void drawHome(Canvas& canvas);

    std::shared_ptr<screens::MenuPage> m_page;
    std::optional<int> m_generation;
};

} // namespace snake::console
