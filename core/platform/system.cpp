#include "core/platform/system.h"
#include "core/platform/files.h"

#include <random>

namespace snake {

std::uint64_t randomNumber()
{
    thread_local std::random_device device; // Making one takes far longer than a number.
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

std::filesystem::path dataFolder(std::string_view chosen)
{
    const std::string named =
        chosen.empty() ? environmentVariable("SNAKE_DATA_DIR") : std::string(chosen);
    return absolutePath(named.empty() ? usualDataFolder() : pathFromUtf8(named));
}

} // namespace snake
