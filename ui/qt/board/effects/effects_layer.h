#pragma once

#include "core/model/game.h"
#include "core/session/pacer.h"
#include "ui/qt/board/effects/effect.h"
#include "ui/qt/board/layers/cell_layer.h"

#include <vector>

namespace snake::qt {

/// The running effects, and the lasting marks on whatever a snake has hit and on a head that rests.
class EffectsLayer : public CellLayer {
public:
    using Time = Pacer::Clock::time_point;

    /// Ends all effects. The game is not owned; null shows nothing.
    void setGame(const Game* game);

    void start(Effect effect, Time now);

    /// Ends the floating words at the next frame.
    void endWords();

    /// Moves the effects on, and returns the areas of cells that have changed.
    [[nodiscard]] std::vector<QRect> moveOnTo(Time now);
    /// Adds the cells of the marks that may change before the next tick.
    void addAnimatedCells(std::vector<Cell>& cells) const;

    [[nodiscard]] bool isRunning() const { return !m_running.empty(); }

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    struct Running {
        Effect effect;
        Time start;
    };

    const Game* m_game = nullptr;
    std::vector<Running> m_running;
    Time m_now;
};

} // namespace snake::qt
