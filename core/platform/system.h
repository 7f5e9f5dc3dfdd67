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

/// The two programs that a person plays.
enum class Edition : std::uint8_t { Desktop, Console };

/// The arguments of main(), less the program's own name. On Windows they come from the wide
/// command line, so a plain main() loses no character.
[[nodiscard]] std::vector<std::string> programArguments(int argc, const char* const* argv);

/// Empty if it is not set.
[[nodiscard]] std::string environmentVariable(std::string_view name);

[[nodiscard]] Language systemLanguage();

/// `$XDG_DATA_HOME/snake` or `%APPDATA%\Snake`. See dataFolder().
[[nodiscard]] std::filesystem::path usualDataFolder();

/// Where scores, maps and settings live: `chosen` (UTF-8, from `--data-dir`) unless it is empty,
/// otherwise `SNAKE_DATA_DIR`, otherwise the platform's usual place. The path is absolute. The
/// folder is made only when something is saved in it.
[[nodiscard]] std::filesystem::path dataFolder(std::string_view chosen = {});

/// Different at every call and in every program: for a seed, or a name that must be unique.
[[nodiscard]] std::uint64_t randomNumber();

/// `YYYY-MM-DD hh:mm` in the player's time zone.
[[nodiscard]] std::string localTimeText(std::chrono::sys_seconds time);

} // namespace snake
