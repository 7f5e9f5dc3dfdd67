#pragma once

#include "core/text/text.h"

#include <cstddef>
#include <string>
#include <string_view>

namespace snake {

/// In characters.
inline constexpr std::size_t kMaxPlayerName = 24;

/// What is kept of a typed name: one line of at most kMaxPlayerName, with no space at either end.
[[nodiscard]] std::string tidyPlayerName(std::string_view typed);

/// A stored name for showing: tidied, or "Player" if it is empty. It may still look like markup.
[[nodiscard]] Text nameOfPlayer(std::string_view player);

} // namespace snake
