#pragma once

#include "ui/console/screen.h"
#include "ui/console/widgets/menu.h"

namespace snake::console {

/// A page with a menu, the selected item's help under it, and perhaps a picture beside it.
class MenuScreen : public Screen {
public:
    using Screen::Screen;

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

protected:
    [[nodiscard]] ListCursor& cursor() { return m_cursor; }

private:
    [[nodiscard]] virtual Text title() const = 0;

    /// Asked for at every key and every frame, so it reads no file.
    [[nodiscard]] virtual std::vector<MenuItem> items() = 0;

    /// Besides moving and Esc.
    [[nodiscard]] virtual std::vector<KeyHint> hintsFor(const MenuItem& selected) const;

    /// The map to show beside the menu, if any.
    [[nodiscard]] virtual const Map* preview() { return nullptr; }

    ListCursor m_cursor;
};

} // namespace snake::console
