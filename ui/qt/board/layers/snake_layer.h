#pragma once

#include "ui/qt/board/layers/cell_layer.h"
#include "ui/qt/board/sprites/body.h"
#include "ui/qt/board/sprites/face.h"
#include "ui/qt/board/sprites/sprite_cache.h"

#include <array>
#include <deque>
#include <vector>

namespace snake::qt {

/// The snakes of one game, gliding. A frame costs the same at any length: a pattern stays where it
/// was laid, so only the cells near a head or a tail change.
class SnakeLayer : public GameLayer {
public:
    void followTick() override;
    void addAnimatedCells(std::vector<Cell>& cells) const override;

protected:
    void reset() override;
    void paintCells(const CellCanvas& canvas) override;

private:
    /// What a head left in one segment.
    struct Trace {
        int toBelow = 0; ///< The segments from it to the next on the same cell; 0 for none.
        bool isFed = false;
        bool isLeap = false; ///< It does not lie next to the segment behind it.
    };

    /// What a view knows of a snake beyond its rules.
    struct Trail {
        enum class Step : std::uint8_t { Stood, Moved, TurnedRound };

        std::deque<Trace> traces;     ///< From the head.
        std::uint32_t headSerial = 0; ///< One more than that of the segment behind.
        Step lastStep = Step::Stood;
    };

    [[nodiscard]] const Trail& trailOf(const Snake& snake) const
    {
        return m_trails[std::to_underlying(snake.id())];
    }
    void retrace(const Snake& snake);
    void trace(const Snake& snake, int index);

    [[nodiscard]] Glide glideOf(const Snake& snake, int side) const;
    [[nodiscard]] FaceLook faceOf(const Snake& snake) const;

    void paintPile(const CellCanvas& canvas, const Snake& snake, int index, int depth);
    void paintPiece(const CellCanvas& canvas, const Snake& snake, int index,
                    BodyPiece::Level level);
    void paintPortalEnd(const CellCanvas& canvas, BodyPiece piece, Cell cell, BodyPiece::Form form);
    void paintMultiplier(const CellCanvas& canvas, Segment segment);
    void paintFace(const CellCanvas& canvas, const Snake& snake);
    void paintRiding(const CellCanvas& canvas, const Snake& snake, int index, const QImage& sprite);

    Grid<std::uint32_t> m_serials; ///< Of the uppermost segment on each cell.
    std::array<Trail, kMaxSnakes> m_trails;
    std::vector<std::pair<Cell, GateLook>> m_gatesToPaint;
    SpriteCache<GateLook> m_gates;
    SpriteCache<BodyPiece> m_pieces;
    SpriteCache<FaceLook> m_faces;
    SpriteCache<NumberLook> m_numbers;
    SpriteCache<MultiplierLook> m_multipliers;
};

} // namespace snake::qt
