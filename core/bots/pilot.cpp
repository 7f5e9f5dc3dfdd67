#include "core/bots/pilot.h"

#include "core/bots/autopilot.h"
#include "core/bots/opponents.h"

namespace snake {
namespace {

/// Remembers nothing from one move to the next.
class Opponent final : public Pilot {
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

Heading headingTo(Cell next, const Position& position, const Snake& snake)
{
    const Heading ahead = snake.heading();
    for (const Heading side : {clockwise(ahead), anticlockwise(ahead)}) {
        if (position.board().neighbour(snake.head(), side) == next) {
            return side;
        }
    }
    return ahead;
}

std::unique_ptr<Pilot> makePilot(Driver driver)
{
    switch (driver) {
    case Driver::Person: return nullptr;
    case Driver::Autopilot: return std::make_unique<Autopilot>();
    case Driver::EasyBot: return std::make_unique<Opponent>(easyMove);
    case Driver::NormalBot: return std::make_unique<Opponent>(normalMove);
    case Driver::HardBot: return std::make_unique<Opponent>(hardMove);
    }
    std::unreachable();
}

} // namespace snake
