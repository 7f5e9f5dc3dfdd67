#pragma once

#include "core/storage/table_id.h"

#include <filesystem>

/// How often each sprint has been tried. The count is the name of an empty file,
/// `attempts/TABLE_COUNT`, so counting one more is a rename, and there is nothing to damage.
namespace snake {

[[nodiscard]] int attemptsAt(const std::filesystem::path& dataFolder, const TableId& table);

[[nodiscard]] Result<> countAttempt(const std::filesystem::path& dataFolder, const TableId& table);

} // namespace snake
