#pragma once

#include <filesystem>
#include <string_view>

namespace snake::test {

/// A file of the checkout, such as `tests/golden/v1.snakemap`.
[[nodiscard]] std::filesystem::path sourcePath(std::string_view relative);

} // namespace snake::test
