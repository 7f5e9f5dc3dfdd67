#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace snake {

[[nodiscard]] std::chrono::sys_seconds currentTime();

/// In UTC.
[[nodiscard]] std::chrono::sys_days today();

/// `2026-12-25`.
[[nodiscard]] std::string isoDate(std::chrono::sys_days date);
[[nodiscard]] std::optional<std::chrono::sys_days> parseIsoDate(std::string_view text);

/// `2026-12-25T08:00:00Z`.
[[nodiscard]] std::string isoTime(std::chrono::sys_seconds time);
[[nodiscard]] std::optional<std::chrono::sys_seconds> parseIsoTime(std::string_view text);

} // namespace snake
