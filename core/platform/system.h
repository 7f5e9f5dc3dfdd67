#pragma once

#include "core/text/language.h"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// What the program asks of the system that it runs on. All text is UTF-8.
namespace snake {

/// The arguments of main(), less the program's own name. On Windows they come from the wide
/// command line, so a plain main() loses no character.
[[nodiscard]] std::vector<std::string> programArguments(int argc, const char* const* argv);

/// Empty if it is not set.
[[nodiscard]] std::string environmentVariable(std::string_view name);

[[nodiscard]] Language systemLanguage();

/// `$XDG_DATA_HOME/snake` or `%APPDATA%\Snake`. See dataFolder().
[[nodiscard]] std::filesystem::path usualDataFolder();

/// Different at every call and in every program: for a seed, or a name that must be unique.
[[nodiscard]] std::uint64_t randomNumber();

/// `YYYY-MM-DD hh:mm` in the player's time zone.
[[nodiscard]] std::string localTimeText(std::chrono::sys_seconds time);

} // namespace snake
