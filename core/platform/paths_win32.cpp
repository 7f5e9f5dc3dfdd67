#include "core/platform/files.h"
#include "core/platform/paths.h"

#include <algorithm>

#include <windows.h>

namespace snake {

std::filesystem::path absolutePath(const std::filesystem::path& path)
{
    const DWORD size = GetFullPathNameW(path.c_str(), 0, nullptr, nullptr);
    std::wstring full(size, L'\0');
    full.resize(GetFullPathNameW(path.c_str(), size, full.data(), nullptr));
    return full.empty() ? path : std::filesystem::path(full);
}

std::filesystem::path resolvedPath(const std::filesystem::path& path)
{
    return absolutePath(path);
}

std::vector<std::string> expandWildcards(const std::string& operand)
{
    // As in Windows' own commands, only the last name is a pattern. With no folder, npos + 1 is 0.
    const std::size_t name = operand.find_last_of("\\/:") + 1;
    if (operand.find_first_of("*?", name) == std::string::npos) {
        return {operand};
    }
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(pathFromUtf8(operand).c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) {
        return {operand};
    }
    std::vector<std::string> files;
    for (bool isFound = true; isFound; isFound = FindNextFileW(search, &found) != FALSE) {
        if (found.cFileName[0] != L'.') {
            files.push_back(operand.substr(0, name) + utf8Of(std::data(found.cFileName)));
        }
    }
    FindClose(search);
    std::ranges::sort(files);
    return files.empty() ? std::vector{operand} : files;
}

} // namespace snake
