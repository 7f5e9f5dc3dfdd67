#pragma once

#include "core/ai/bot.h"
#include "core/ai/search/routes.h"
#include "core/model/random.h"

#include <vector>

namespace snake {

/// Takes the shortest way to the food if the snake can get away afterwards. Otherwise it plays for
/// time, by another way round each time, until its body lies better. It needs no lanes and no
/// cycle, so it works on any map and with any twist, but it seldom fills the board.
///
/// When food has been out of safe reach for a very long time it takes the food anyway, so that the
/// game ends.
class GreedyBot final : public Bot {
public:
    /// The snake has gone `movesSinceMeal` without food.
    explicit GreedyBot(int movesSinceMeal = 0) : m_movesSinceMeal(movesSinceMeal) {}
    [[nodiscard]] Heading choose(const Position& position, SnakeId id) override;
    [[nodiscard]] std::span<const Cell> plan() const override;

private:
    void replan(const Position& position, SnakeId id);
    void replanWithTwists(const Position& position);
    void follow(Route route);
    [[nodiscard]] SearchOrder nextSearchOrder();

    Route m_route;
    std::vector<Cell> m_cells; ///< Of the route.
    std::size_t m_taken = 0;   ///< Steps of the route.
    std::size_t m_nextReplan = 0;
    int m_length = 0;
    int m_movesSinceMeal;     ///< Moves since the length changed.
    Random m_random{Seed{0}}; ///< Nothing to do with the game's seed.
};

/// Whether a twist is in force that the bots which fill the board cannot cope with.
[[nodiscard]] bool needsTwistPlanner(const Position& position, SnakeId id);

/// The cells that the first snake should pass next, nearest first, from any position.
///
/// It begins with the turns already queued. It leads to food if the snake can get out again after
/// eating; otherwise it is the way to stay alive longest. Empty if the next move is fatal.
[[nodiscard]] std::vector<Cell> hintFor(const Position& position);

} // namespace snake
