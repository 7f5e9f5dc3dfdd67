#pragma once

#include "core/screens/hud/display.h"
#include "core/session/session.h"
#include "ui/console/board/look.h"
#include "ui/console/canvas/style.h"

namespace snake::console {

/// ` 10   -0.42  0:12.34`, as wide as the panel, so that such lines make a table.
[[nodiscard]] Text lineOf(const SplitRow& split);

[[nodiscard]] Style styleOf(Standing standing, Style otherwise);

/// The heading, the session's figures and its keys. In a single row, as many figures as fit.
void drawPanel(Canvas& canvas, Rect panel, const Text& heading, const Session& session,
               const std::vector<KeyHint>& hints, Look look);

} // namespace snake::console
