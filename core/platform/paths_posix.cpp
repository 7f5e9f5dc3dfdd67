#include "core/platform/paths.h"

namespace snake {

std::filesystem::path absolutePath(const std::filesystem::path& path)
{
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(path, error);
    return error ? path : absolute;
}

std::filesystem::path resolvedPath(const std::filesystem::path& path)
{
    std::error_code error;
    const std::filesystem::path resolved =
        std::filesystem::weakly_canonical(absolutePath(path), error);
    return error ? path : resolved;
}

std::vector<std::string> expandWildcards(const std::string& operand)
{
    return {operand};
}

} // namespace snake
