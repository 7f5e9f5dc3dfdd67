#pragma once

#include <filesystem>

namespace snake::native {

/// The file of the running program, with links followed. Empty if the system will not say.
[[nodiscard]] std::filesystem::path runningProgram();

} // namespace snake::native
