#pragma once

#include "core/session/display.h"
#include "ui/console/canvas/style.h"

namespace snake::console {

/// ` 10   -0.42  0:12.34`, as wide as the panel, so that such lines make a table.
[[nodiscard]] Text lineOf(const SplitRow& split);

[[nodiscard]] Style styleOf(Standing standing, Style otherwise);

} // namespace snake::console
