#include "core/platform/data_folder.h"

#include "core/platform/files.h"
#include "core/platform/system.h"

namespace snake {

std::filesystem::path dataFolder(std::string_view chosen)
{
    const std::string named =
        chosen.empty() ? environmentVariable("SNAKE_DATA_DIR") : std::string(chosen);
    const std::filesystem::path folder = named.empty() ? usualDataFolder() : pathFromUtf8(named);
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(folder, error);
    return error ? folder : absolute;
}

} // namespace snake
