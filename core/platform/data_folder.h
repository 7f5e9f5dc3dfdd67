#pragma once

#include <filesystem>
#include <string_view>

namespace snake {

/// Where scores, maps and settings live: `chosen` (UTF-8, from `--data-dir`) unless it is empty,
/// otherwise `SNAKE_DATA_DIR`, otherwise the platform's usual place. The path is absolute. The
/// folder is made only when something is saved in it.
[[nodiscard]] std::filesystem::path dataFolder(std::string_view chosen = {});

} // namespace snake
