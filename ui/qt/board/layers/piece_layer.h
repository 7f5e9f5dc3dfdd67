#pragma once

#include "ui/qt/board/layers/cell_layer.h"
#include "ui/qt/board/sprites/pieces.h"
#include "ui/qt/board/sprites/sprite_cache.h"

#include <optional>
#include <vector>

namespace snake::qt {

/// A level's exits and a puzzle's pieces. In the course of a tick a plate goes down, its doors
/// slide open, a key dwindles and a box slides.
class PieceLayer : public GameLayer {
public:
    void followTick() override;
    void addAnimatedCells(std::vector<Cell>& cells) const override;

protected:
    void reset() override;
    void paintCells(const CellCanvas& canvas) override;

private:
    struct Slide {
        Cell from;
        Cell to;
        Heading heading = Heading::Right;
    };

    void paintSlide(const CellCanvas& canvas, Slide slide);
    void paintLook(const CellCanvas& canvas, const PieceLook& look, QPointF corner);

    std::vector<Cell> m_changing;
    std::optional<Slide> m_slide;
    SpriteCache<PieceLook> m_sprites;
};

/// Lies on the snake, and marks the plates, doors and arrows that its body covers.
class CoveredPieceLayer : public GameLayer {
public:
    void followTick() override {}
    void addAnimatedCells(std::vector<Cell>& /*cells*/) const override {}

protected:
    void reset() override;
    void paintCells(const CellCanvas& canvas) override;

private:
    SpriteCache<PieceLook> m_sprites;
};

} // namespace snake::qt
