#pragma once

#include "core/session/session.h"
#include "ui/console/board/look.h"

namespace snake::console {

/// The heading, the session's figures and its keys. In a single row, as many figures as fit.
void drawPanel(Canvas& canvas, Rect panel, const Text& heading, const Session& session, Look look);

} // namespace snake::console
