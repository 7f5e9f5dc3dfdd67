#pragma once

#include <optional>

namespace snake::qt {

/// Whether the system asks for dark windows; nothing if it does not say.
[[nodiscard]] std::optional<bool> systemPrefersDark();

} // namespace snake::qt
