#pragma once

#include "core/model/map.h"
#include "core/session/display.h"
#include "ui/console/screen.h"
#include "ui/console/widgets/menu.h"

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
        std::vector<flow::Button> buttons{};
    };

    [[nodiscard]] ListCursor& cursor() { return m_cursor; }

    /// Asked for at every key and every frame, so it reads no file.
    [[nodiscard]] virtual Contents contents() = 0;

private:
    /// The map to show beside the list, if any.
    [[nodiscard]] virtual std::optional<Map> picture() { return std::nullopt; }

    ListCursor m_cursor;
};

} // namespace snake::console
