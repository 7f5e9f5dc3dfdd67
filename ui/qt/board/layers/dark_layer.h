#pragma once

#include "core/model/twists/dark.h"
#include "ui/qt/board/layers/cell_layer.h"

#include <QColor>

#include <vector>

namespace snake::qt {

[[nodiscard]] QColor nightColour(const Theme& theme);

/// Night over all that is under it, but for pools of soft light. In the course of a tick the old
/// pools fade into the new. The layer is visible only while the game is dark.
class DarkLayer : public GameLayer {
public:
    void followTick() override;
    void addAnimatedCells(std::vector<Cell>& cells) const override;

protected:
    void reset() override;
    void paintCells(const CellCanvas& canvas) override;

private:
    std::vector<Light> m_lights;
    std::vector<Light> m_earlierLights;
};

} // namespace snake::qt
