#include "core/ai/bot_controllers.h"

#include "core/ai/autopilot.h"
#include "core/ai/opponents/opponents.h"

#include <algorithm>

namespace snake {
namespace {

/// Remembers nothing from one move to the next.
class Opponent final : public Bot {
public:
    using Strategy = Heading (*)(const Position&, SnakeId);

    explicit Opponent(Strategy strategy) : m_strategy(strategy) {}

    Heading choose(const Position& position, SnakeId id) override
    {
        return m_strategy(position, id);
    }

private:
    Strategy m_strategy;
};

} // namespace

std::unique_ptr<Bot> makeBot(ControllerKind controller)
{
    switch (controller) {
    case ControllerKind::Person: return nullptr;
    case ControllerKind::Autopilot: return std::make_unique<Autopilot>();
    case ControllerKind::EasyBot: return std::make_unique<Opponent>(easyMove);
    case ControllerKind::NormalBot: return std::make_unique<Opponent>(normalMove);
    case ControllerKind::HardBot: return std::make_unique<Opponent>(hardMove);
    }
    std::unreachable();
}

BotControllers::BotControllers(const GameSetup& setup)
{
    std::ranges::transform(setup.controllers, m_bots.begin(), makeBot);
}

template <typename Keyboard>
void BotControllers::steer(const Game& game, Keyboard& keyboard)
{
    if (game.isOver() || game.isRoundOver()) {
        return;
    }
    // All choose before any presses, so that no bot sees another's turn coming.
    std::array<std::optional<Heading>, kMaxSnakes> choices;
    for (const Snake& snake : game.position().snakes()) {
        const auto seat = std::to_underlying(snake.id());
        if (m_bots[seat] && snake.alive() && snake.turns().empty()) {
            choices[seat] = m_bots[seat]->choose(game.position(), snake.id());
        }
    }
    for (const Snake& snake : game.position().snakes()) {
        const std::optional<Heading> choice = choices[std::to_underlying(snake.id())];
        if (choice && choice != snake.heading()) {
            keyboard.press(inputFor(*choice), snake.id());
        }
    }
}

void BotControllers::steer(Recorder& recorder)
{
    steer(recorder.game(), recorder);
}

void BotControllers::steer(Game& game)
{
    steer(game, game);
}

std::span<const Cell> BotControllers::planOf(SnakeId id) const
{
    const auto& bot = m_bots[std::to_underlying(id)];
    return bot ? bot->plan() : std::span<const Cell>();
}

} // namespace snake
