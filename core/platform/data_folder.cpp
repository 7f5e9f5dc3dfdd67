#include "core/platform/data_folder.h"

#include "core/platform/files.h"
#include "core/platform/paths.h"
#include "core/platform/system.h"

namespace snake {

std::filesystem::path dataFolder(std::string_view chosen)
{
    const std::string named =
        chosen.empty() ? environmentVariable("SNAKE_DATA_DIR") : std::string(chosen);
    return absolutePath(named.empty() ? usualDataFolder() : pathFromUtf8(named));
}

} // namespace snake
