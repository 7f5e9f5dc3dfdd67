#pragma once

#include "core/screens/hud/display.h"
#include "core/session/pacer.h"
#include "ui/qt/board/layers/cell_layer.h"
#include "ui/qt/theme/theme.h"

#include <QRect>

#include <optional>

class QPainter;

namespace snake::qt {

/// The show that a feat earns, over the whole board.
struct Celebration {
    Feat feat = Feat::NewBest;
    int stars = 0;               ///< For Feat::Stars.
    Medal medal = Medal::Bronze; ///< For Feat::Medal.

    [[nodiscard]] double seconds() const { return feat == Feat::Finale ? 6 : 1.9; }
};

/// Draws the moment `seconds` after the start, or with no time only the still emblem. The painter's
/// unit is the cell, and `view` is the cells in sight.
void paintCelebration(QPainter& painter, Celebration celebration, std::optional<double> seconds,
                      const QRect& view, const Theme& theme);

/// The celebration of a feat. The layer is visible for as long as one runs.
class CelebrationLayer : public CellLayer {
public:
    using Time = Pacer::Clock::time_point;

    CelebrationLayer() { hide(); }

    void start(Celebration celebration, Time now);
    /// `view` is the cells in sight.
    void moveOnTo(Time now, const QRect& view);

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    Celebration m_celebration;
    Time m_start;
    std::optional<double> m_seconds; ///< Nothing while motion is reduced.
    QRect m_view;
};

} // namespace snake::qt
