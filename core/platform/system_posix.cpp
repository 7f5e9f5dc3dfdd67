#include "core/platform/system.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>

#include <pwd.h>
#include <unistd.h>

namespace snake {
namespace {

std::filesystem::path homeFolder()
{
    if (std::string home = environmentVariable("HOME"); !home.empty()) {
        return home;
    }
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : ".";
}

} // namespace

std::vector<std::string> programArguments(int argc, const char* const* argv)
{
    return {argv + std::min(argc, 1), argv + argc};
}

std::string environmentVariable(std::string_view name)
{
    const char* value = std::getenv(std::string(name).c_str());
    return value != nullptr ? value : "";
}

Language systemLanguage()
{
    // As in gettext: the list in LANGUAGE goes before the locale, unless that is the plain C one.
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::string locale = environmentVariable(name); !locale.empty()) {
            const std::string preferred = environmentVariable("LANGUAGE");
            const bool isPlain = locale == "C" || locale == "POSIX";
            return preferredLanguage(preferred.empty() || isPlain ? locale : preferred, ':');
        }
    }
    return Language::English;
}

std::filesystem::path usualDataFolder()
{
    // The XDG specification says to ignore a relative path.
    const std::filesystem::path base = environmentVariable("XDG_DATA_HOME");
    return (base.is_absolute() ? base : homeFolder() / ".local" / "share") / "snake";
}

std::string localTimeText(std::chrono::sys_seconds time)
{
    const std::time_t seconds = time.time_since_epoch().count();
    std::tm parts{};
    std::array<char, 32> text{};
    if (localtime_r(&seconds, &parts) == nullptr) {
        return {};
    }
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &parts)};
}

} // namespace snake
