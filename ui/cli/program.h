#pragma once

#include "core/options/exit_status.h"

#include <span>
#include <string>

namespace snake::cli {

/// All of snake-cli; see docs/reference/cli.md. `arguments` are UTF-8, without the program's name.
[[nodiscard]] ExitStatus runProgram(std::span<const std::string> arguments);

} // namespace snake::cli
