#include "core/bots/pilot.h"

namespace snake {
namespace {

/// Goes straight on, and turns only to avoid a crash.
class CautiousPilot final : public Pilot {
public:
    Heading choose(const Position& position, SnakeId id) override
    {
        const Snake& snake = position.snake(id);
        const Heading ahead = snake.heading();
        for (const Heading heading : {ahead, clockwise(ahead), anticlockwise(ahead)}) {
            const auto next = position.board().neighbour(snake.head(), heading);
            if (next && !position.occupant(*next)) {
                return heading;
            }
        }
        return ahead;
    }
};

} // namespace

std::unique_ptr<Pilot> makePilot(Driver driver)
{
    return driver == Driver::Person ? nullptr : std::make_unique<CautiousPilot>();
}

} // namespace snake
