#pragma once

#include <string>
#include <string_view>

namespace snake {

/// A file name, less its extension, that is close to `title` and legal on every platform: never
/// empty, hidden, too long or a device such as `con`, and with no separator. UTF-8.
[[nodiscard]] std::string fileStemFor(std::string_view title);

} // namespace snake
