#include "core/platform/system.h"

#include <random>

namespace snake {

std::uint64_t randomNumber()
{
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

} // namespace snake
