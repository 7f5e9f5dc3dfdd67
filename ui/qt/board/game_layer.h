#pragma once

#include "core/model/game.h"
#include "ui/qt/board/cell_item.h"

#include <vector>

namespace snake::qt {

/// A layer of a game that moves in the course of each tick.
class GameLayer : public CellItem {
public:
    /// Starts afresh, standing still. The game is not owned; null shows nothing.
    void setGame(const Game* game)
    {
        m_game = game;
        setSize(game != nullptr ? position().board().size() : Size());
        reset();
    }

    /// Takes in that the game has played one ordinary tick.
    virtual void followTick() = 0;

    /// How much of the last tick is shown, from 0 to 1.
    void setProgress(double progress) { m_progress = progress; }

    /// Adds the cells that may change before the next tick.
    virtual void addAnimatedCells(std::vector<Cell>& cells) const = 0;

protected:
    virtual void reset() = 0;

    [[nodiscard]] const Game* game() const { return m_game; }
    [[nodiscard]] const Position& position() const { return m_game->position(); }
    [[nodiscard]] double progress() const { return m_progress; }

private:
    const Game* m_game = nullptr;
    double m_progress = 1;
};

} // namespace snake::qt
