#pragma once

#include "core/screens/hud/display.h"
#include "core/session/session.h"
#include "ui/console/board/game_layout.h"
#include "ui/console/widgets/card.h"

namespace snake::console {

/// A session's banner as the lines of a card.
[[nodiscard]] Card cardOf(const std::optional<Banner>& banner);

/// Draws a game being played or watched. It remembers only which part of a large map it showed.
class SessionView {
public:
    /// `card` goes under the board, or else takes room from the panel. Only a result that fits
    /// nowhere else covers the board.
    void draw(Canvas& canvas, const Session& session, const Text& heading, const Card& card,
              const std::vector<KeyHint>& hints, Look look);

private:
    Cell m_viewCorner;
};

} // namespace snake::console
