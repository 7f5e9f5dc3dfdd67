#include "core/bots/crew.h"

#include <algorithm>

namespace snake {

Crew::Crew(const GameSetup& setup)
{
    std::ranges::transform(setup.drivers, m_pilots.begin(), makePilot);
}

template <typename Keyboard>
void Crew::steer(const Game& game, Keyboard& keyboard)
{
    if (game.isOver() || game.isRoundOver()) {
        return;
    }
    // All choose before any presses, so that no bot sees another's turn coming.
    std::array<std::optional<Heading>, kMaxSnakes> choices;
    for (const Snake& snake : game.position().snakes()) {
        const auto seat = std::to_underlying(snake.id());
        if (m_pilots[seat] && snake.alive() && snake.turns().empty()) {
            choices[seat] = m_pilots[seat]->choose(game.position(), snake.id());
        }
    }
    for (const Snake& snake : game.position().snakes()) {
        const std::optional<Heading> choice = choices[std::to_underlying(snake.id())];
        if (choice && choice != snake.heading()) {
            keyboard.press(inputFor(*choice), snake.id());
        }
    }
}

void Crew::steer(Recorder& recorder)
{
    steer(recorder.game(), recorder);
}

void Crew::steer(Game& game)
{
    steer(game, game);
}

std::span<const Cell> Crew::planOf(SnakeId id) const
{
    const auto& pilot = m_pilots[std::to_underlying(id)];
    return pilot ? pilot->plan() : std::span<const Cell>();
}

} // namespace snake
