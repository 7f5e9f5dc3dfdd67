#pragma once

#include "core/screens/descriptions.h"
#include "ui/console/canvas/canvas.h"
#include "ui/console/terminal/event.h"

#include <functional>
#include <span>

namespace snake::console {

/// The way that an arrow, or one of W A S D, points in a menu.
[[nodiscard]] std::optional<Heading> headingOf(const Keystroke& stroke);

/// Enter or Space.
[[nodiscard]] bool isChoosing(const Keystroke& stroke);

/// Marks the right edge of `rows` where a list of `count` goes on above or below what is shown.
void drawScrollMarks(Canvas& canvas, Rect rows, int first, int count);

/// Which row of a list is selected, and which rows are in sight.
class ListCursor {
public:
    [[nodiscard]] int selected() const { return m_selected; }
    [[nodiscard]] std::size_t index() const { return static_cast<std::size_t>(m_selected); }
    void select(int row, int count);

    /// Returns whether the key was one that moves.
    bool press(const Keystroke& stroke, int count);

    /// Scrolls so that the selected row is among `rows`, and returns the first that is.
    int scrollInto(int rows, int count);

private:
    int m_selected = 0;
    int m_first = 0;
    int m_rows = 1;
};

struct MenuItem {
    Text label;
    Text value;
    std::function<void()> choose;    ///< Enter. If it is left out, Enter adjusts.
    std::function<void(int)> adjust; ///< Left is -1 and Right is 1.
    Text help;
    std::vector<screens::Button> buttons;
    std::optional<Illustration> figure{}; ///< Shown in place of the page's picture.
};

/// `selected` is how it looks if the cursor is on it.
void drawItem(Canvas& canvas, Rect row, const MenuItem& item, std::optional<Style> selected);
void drawMenu(Canvas& canvas, Rect rect, std::span<const MenuItem> items, ListCursor& cursor);

/// Returns whether the key meant anything to the menu.
bool pressMenu(const Keystroke& stroke, std::span<const MenuItem> items, ListCursor& cursor);

} // namespace snake::console
