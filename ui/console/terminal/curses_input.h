#pragma once

#include "ui/console/terminal/event.h"

#include <variant>

namespace snake::console {

/// The terminal's answer to "where is the cursor?".
struct CursorReport {
    int column = 0; ///< From 0.
};

using CursesInput = std::variant<Event, CursorReport>;

/// Sets ncurses up for readCursesInput().
void prepareCursesInput();

/// The next thing that the terminal has sent, without waiting for one. A sequence that means
/// nothing here is skipped whole, so that it is never taken for Esc and some letters.
[[nodiscard]] std::optional<CursesInput> readCursesInput();

} // namespace snake::console
