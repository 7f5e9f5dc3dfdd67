#pragma once

#include "ui/qt/board/body_art.h"
#include "ui/qt/board/face_art.h"
#include "ui/qt/board/game_layer.h"
#include "ui/qt/board/sprite_cache.h"

#include <array>
#include <vector>

namespace snake::qt {

/// The snakes of one game, gliding. A frame costs the same at any length: a pattern stays where it
/// was laid, so only the cells near a head or a tail change.
class SnakesItem : public GameLayer {
public:
    void followTick() override;
    void addAnimatedCells(std::vector<Cell>& cells) const override;

protected:
    void reset() override;
    void paintCells(const CellCanvas& canvas) override;

private:
    /// What a head left in a cell.
    struct Trace {
        std::uint32_t serial : 31 = 0; ///< One more than in the cell behind.
        std::uint32_t isFed : 1 = 0;
    };

    [[nodiscard]] Glide glideOf(const Snake& snake, int side) const;
    [[nodiscard]] int indexIn(const Snake& snake, Cell cell) const;
    [[nodiscard]] FaceLook faceOf(const Snake& snake) const;

    void paintPiece(const CellCanvas& canvas, const Snake& snake, int index, Cell cell);
    void paintPortalEnd(const CellCanvas& canvas, BodyPiece piece, Cell cell, BodyPiece::Form form);
    void paintFace(const CellCanvas& canvas, const Snake& snake);
    void paintRiding(const CellCanvas& canvas, const Snake& snake, int index, const QImage& sprite);

    Grid<Trace> m_traces;
    std::array<bool, kMaxSnakes> m_moved{}; ///< In the last tick.
    SpriteCache<BodyPiece> m_pieces;
    SpriteCache<FaceLook> m_faces;
    SpriteCache<NumberLook> m_numbers;
};

} // namespace snake::qt
