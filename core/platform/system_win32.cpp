#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/text/unicode.h"

#include <array>
#include <ctime>

#include <windows.h>

#include <shellapi.h>

namespace snake {
namespace {

std::string narrowed(std::wstring_view wide)
{
    return toUtf8(std::u16string(wide.begin(), wide.end()));
}

} // namespace

std::vector<std::string> programArguments(int /*argc*/, const char* const* /*argv*/)
{
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; wide != nullptr && i < count; ++i) {
        arguments.push_back(narrowed(wide[i]));
    }
    LocalFree(static_cast<HLOCAL>(wide));
    return arguments;
}

std::string environmentVariable(std::string_view name)
{
    const std::wstring wideName(name.begin(), name.end());
    const DWORD size = GetEnvironmentVariableW(wideName.c_str(), nullptr, 0);
    std::wstring value(size, L'\0');
    value.resize(GetEnvironmentVariableW(wideName.c_str(), value.data(), size));
    return narrowed(value);
}

Language systemLanguage()
{
    ULONG count = 0;
    ULONG size = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring names(size, L'\0');
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size);
    return preferredLanguage(narrowed(names), '\0');
}

std::filesystem::path usualDataFolder()
{
    return pathFromUtf8(environmentVariable("APPDATA")) / "Snake";
}

std::string localTimeText(std::chrono::sys_seconds time)
{
    const std::time_t seconds = time.time_since_epoch().count();
    std::tm parts{};
    std::array<char, 32> text{};
    if (localtime_s(&parts, &seconds) != 0) {
        return {};
    }
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &parts)};
}

} // namespace snake
