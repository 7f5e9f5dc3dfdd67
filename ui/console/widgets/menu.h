#pragma once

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
};

/// Goes `step` on from `current` among `values`, round and round.
template <typename Values, typename Value>
[[nodiscard]] Value cycled(const Values& values, const Value& current, int step)
{
    const auto index = std::ranges::find(values, current) - values.begin();
    const auto count = std::ssize(values);
    return *(values.begin() + (index + count + step) % count);
}

void drawMenu(Canvas& canvas, Rect rect, std::span<const MenuItem> items, ListCursor& cursor);

/// Returns whether the key meant anything to the menu.
bool pressMenu(const Keystroke& stroke, std::span<const MenuItem> items, ListCursor& cursor);

} // namespace snake::console
