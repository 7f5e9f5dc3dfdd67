#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The standard streams as UTF-8 with LF, on every platform.
namespace snake {

enum class Stream : std::uint8_t { Output, Error };

/// A Windows console gets wide characters, so its code page does not matter; a pipe or a file gets
/// the bytes as they are. Returns whether all was written.
bool writeTo(Stream stream, std::string_view utf8);

[[nodiscard]] bool isTerminal(Stream stream);

/// All of standard input, or nothing if there is more than `maxBytes`.
[[nodiscard]] std::optional<std::string> readStandardInput(std::size_t maxBytes);

} // namespace snake
