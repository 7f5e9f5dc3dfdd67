#pragma once

#include "core/flow/descriptions.h"
#include "ui/console/widgets/list_cursor.h"

#include <functional>
#include <span>

namespace snake::console {

struct MenuItem {
    Text label;
    Text value;
    std::function<void()> choose;    ///< Enter. If it is left out, Enter adjusts.
    std::function<void(int)> adjust; ///< Left is -1 and Right is 1.
    Text help;
    std::vector<flow::Button> buttons;
};

void drawMenu(Canvas& canvas, Rect rect, std::span<const MenuItem> items, ListCursor& cursor);

/// Returns whether the key meant anything to the menu.
bool pressMenu(const Keystroke& stroke, std::span<const MenuItem> items, ListCursor& cursor);

} // namespace snake::console
