#pragma once

#include "ui/cli/command.h"

#include <filesystem>
#include <functional>

namespace snake::cli {

/// Call it before writing over `file`. snake-cli cannot ask whether that was meant, so unless the
/// content `isExpendable` it is copied to `file.bak`, never over another file, with a warning.
[[nodiscard]] Completion backUp(const Call& call, const std::filesystem::path& file,
                                const std::function<bool(std::string_view)>& isExpendable);

} // namespace snake::cli
