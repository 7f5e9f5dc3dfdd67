#include "core/bots/pilot.h"

#include "core/bots/forager.h"

namespace snake {

std::unique_ptr<Pilot> makePilot(Driver driver)
{
    return driver == Driver::Person ? nullptr : std::make_unique<Forager>();
}

} // namespace snake
