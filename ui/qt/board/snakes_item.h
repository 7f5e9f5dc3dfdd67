#pragma once

#include "core/model/game.h"
#include "ui/qt/board/body_art.h"
#include "ui/qt/board/cell_item.h"
#include "ui/qt/board/face_art.h"
#include "ui/qt/board/sprite_cache.h"

#include <array>
#include <vector>

namespace snake::qt {

/// The snakes of one game, gliding. A frame costs the same at any length: a pattern stays where it
/// was laid, so only the cells near a head or a tail change.
class SnakesItem : public CellItem {
public:
    /// Starts afresh, standing still. The game is not owned; null shows nothing.
    void setGame(const Game* game);

    /// Takes in that the game has played one ordinary tick.
    void followTick();

    /// How much of the last tick's move is shown, from 0 to 1.
    void setProgress(double progress) { m_progress = progress; }

    /// Adds the cells that gliding or a turn may change.
    void addRestlessCells(std::vector<Cell>& cells) const;

protected:
    void paintCells(const CellCanvas& canvas) override;

private:
    /// What a head left in a cell.
    struct Trace {
        std::uint32_t serial : 31 = 0; ///< One more than in the cell behind.
        std::uint32_t isFed : 1 = 0;
    };

    [[nodiscard]] const Position& position() const { return m_game->position(); }
    [[nodiscard]] Glide glideOf(const Snake& snake, int side) const;
    [[nodiscard]] int indexIn(const Snake& snake, Cell cell) const;
    [[nodiscard]] FaceLook faceOf(const Snake& snake) const;

    void paintPiece(const CellCanvas& canvas, const Snake& snake, int index, Cell cell);
    void paintPortalEnd(const CellCanvas& canvas, BodyPiece piece, Cell cell, BodyPiece::Form form);
    void paintFace(const CellCanvas& canvas, const Snake& snake);
    void paintRiding(const CellCanvas& canvas, const Snake& snake, int index, const QImage& sprite);

    const Game* m_game = nullptr;
    Grid<Trace> m_traces;
    std::array<bool, kMaxSnakes> m_moved{}; ///< In the last tick.
    double m_progress = 1;
    SpriteCache<BodyPiece> m_pieces;
    SpriteCache<FaceLook> m_faces;
    SpriteCache<NumberLook> m_numbers;
};

} // namespace snake::qt
